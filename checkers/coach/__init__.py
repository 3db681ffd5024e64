"""The coach: hints, game review, puzzles and lessons. See docs/coach.md."""
