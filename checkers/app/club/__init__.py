"""For club players: move lists, analysis, ballots, PDN, and games by link. See docs/club.md."""
