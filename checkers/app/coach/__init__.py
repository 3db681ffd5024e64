"""The coach's screens: the hint, the review, puzzles and lessons."""
