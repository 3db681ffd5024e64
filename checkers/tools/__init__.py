"""Offline programs: matches, benchmarks and the makers of `checkers/data`."""
