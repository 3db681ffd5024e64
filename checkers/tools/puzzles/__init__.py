"""Mines the puzzles that ship: `python -m checkers.tools.puzzles`."""
