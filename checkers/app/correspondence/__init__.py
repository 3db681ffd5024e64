"""Carrying a game between two friends, by link and through relays. See docs/friends.md."""
