"""The sound of a wooden piece set down on a wooden board, worked out sample by sample."""

from math import cos, exp, pi, sin

SAMPLES_A_SECOND = 22050
_LENGTH = 0.08
# Struck wood rings briefly at pitches that are no multiples of each other. The low ones are the
# board's and the high ones the piece's. Each has its hertz, seconds to fade, and strength.
_RINGS = (
    (235, 0.014, 0.5),
    (610, 0.011, 0.7),
    (1130, 0.009, 1.0),
    (1790, 0.006, 0.8),
    (2870, 0.0035, 0.6),
    (4650, 0.0018, 0.5),
)
# A piece meets the board edge first, and then falls flat.
_SECOND_TOUCH, _FIRST_STRENGTH = 0.007, 0.45


def clack() -> list[int]:
    """Samples from -1000 to 1000."""
    knock = [0.0] * int(_LENGTH * SAMPLES_A_SECOND)
    for hertz, fade, strength in _RINGS:
        # Each sample of a fading wave follows from the two before it, which is quicker than `sin`.
        step, kept = 2 * pi * hertz / SAMPLES_A_SECOND, exp(-1 / (fade * SAMPLES_A_SECOND))
        near, far = 2 * kept * cos(step), kept * kept
        last, sample = 0.0, strength * sin(step)
        for index in range(min(len(knock), int(6 * fade * SAMPLES_A_SECOND))):
            knock[index] += sample
            last, sample = sample, near * sample - far * last
    flat = [0.0] * int(_SECOND_TOUCH * SAMPLES_A_SECOND) + knock
    both = [_FIRST_STRENGTH * knock[index] + flat[index] for index in range(len(knock))]
    scale = 1000 / max(max(both), -min(both))
    return [int(each * scale) for each in both]
