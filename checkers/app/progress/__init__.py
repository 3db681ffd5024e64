"""What the player has achieved: crowns, records and a rating."""
