"""Builds and serves the static site. None of this reaches the browser."""
