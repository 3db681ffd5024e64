"""Makes `checkers/data/dailies.json` from the rules and the daily's opponent, with no engine."""
