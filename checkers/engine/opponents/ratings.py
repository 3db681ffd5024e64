"""Written by `python -m checkers.tools.round_robin`."""

RATINGS = {
    "pip": 350,
    "nibbles": 510,
    "shelly": 640,
    "easy": 800,
    "dash": 990,
    "puddle": 1140,
    "normal": 1310,
    "bandit": 1470,
    "bamboo": 1650,
    "hard": 1880,
    "rusty": 2050,
    "pebble": 2250,
    "luna": 2430,
    "tembo": 2680,
    "rex": 2910,
    "sharp": 3020,
}
