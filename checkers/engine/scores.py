"""The scale of scores, which are for the side to move, and the other constants of the search.

`scores.pxd` repeats these for the compiled modules.
"""

# Winning in `n` plies scores `WIN - n`, which is always above `PROVEN`.
WIN = 30000
PROVEN = 29000
INFINITE = 31000
# A database win of unknown length scores `KNOWN_WIN` plus the evaluation: always above `DECIDED`.
KNOWN_WIN = 10000
DECIDED = 5000
MAX_EVALUATION = 2500
# What the databases give for a position that they do not hold.
UNKNOWN = 32000

# What a stored score says of the true one.
AT_LEAST = 1
AT_MOST = 2
EXACT = 3

MAX_PLY = 120
QUIET_PLY_LIMIT = 80

ALL_BITS = 0xFFFFFFFFFFFFFFFF
MIX_A = 0x9E3779B97F4A7C15
MIX_B = 0xC2B2AE3D27D4EB4F
MIX_C = 0xD6E8FEB86659FD93
