"""What can be looked up: imported games, studies and the opening book."""
