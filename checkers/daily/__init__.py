"""The Daily Opening: one challenge a day, the same for everyone. See docs/daily.md."""
