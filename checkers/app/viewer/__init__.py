"""The one viewer of any game, study or position, and its panels."""
