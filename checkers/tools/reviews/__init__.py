"""Fits and checks the game review: `python -m checkers.tools.reviews`."""
