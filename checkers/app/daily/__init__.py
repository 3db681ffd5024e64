"""The Daily Opening's screens. Its rules are in `checkers.daily`."""
