"""Games with distant friends, live or by link."""
