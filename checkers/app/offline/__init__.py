"""Keeping the game on the device: installing it, and the optional download."""
