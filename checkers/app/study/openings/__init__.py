"""The openings and ballots, and training in them."""
