"""The coach's work on the player's own games: reviews, and the drills made from them."""
