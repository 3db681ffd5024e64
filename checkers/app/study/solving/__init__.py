"""Exercises made from the library: its problems, and guessing a game's moves."""
