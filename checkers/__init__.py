"""American checkers: the rules, an engine, and the game that runs on them in a browser."""
