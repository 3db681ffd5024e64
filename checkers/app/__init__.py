"""The whole game as events in and screens out, with no browser in it. See docs/architecture.md."""
