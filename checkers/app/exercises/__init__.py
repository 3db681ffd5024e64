"""Asking the player for a move, and judging it."""
