from itertools import pairwise

from view.clack import SAMPLES_A_SECOND, clack


def test_a_clack_is_sudden_bright_and_soon_over():
    samples, millisecond = clack(), SAMPLES_A_SECOND // 1000
    loudness = [abs(each) for each in samples]
    assert 990 <= max(loudness[: 10 * millisecond]) == max(loudness) <= 1000
    assert max(loudness[40 * millisecond :]) < 50 and loudness[-1] < 5
    first = samples[: 20 * millisecond]
    hertz = sum((a < 0) != (b < 0) for a, b in pairwise(first)) / 2 / 0.02
    assert 700 < hertz < 2500, "a phone's speaker gives little below this"
