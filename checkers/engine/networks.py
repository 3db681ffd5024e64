"""Which network judges which rules. A family is the rules whose men and kings move alike."""

from array import array

from checkers.data import path
from checkers.engine import datafile
from checkers.rules import AMERICAN, RULE_SETS, Rules

# Each family's network is trained under the rules that stand for it here.
FAMILIES = (
    AMERICAN,
    RULE_SETS["russian"],
    RULE_SETS["spanish"],
    RULE_SETS["italian"],
    AMERICAN.with_house_rules(men_jump_backward=True),
)


def family_of(rules: Rules) -> Rules:
    moving = rules.men_jump_backward, rules.kings_fly
    alike = [each for each in FAMILIES if (each.men_jump_backward, each.kings_fly) == moving]
    return next((each for each in alike if each.men_take_kings == rules.men_take_kings), alike[0])


def network_name(rules: Rules) -> str:
    """Its file within `checkers.data`."""
    family = family_of(rules)
    return "weights.bin" if family == AMERICAN else f"on_use/network-{family}.bin"


def require_network(rules: Rules) -> None:
    """Fetch the network if the device lacks it. Raises `DownloadError` if that cannot be done."""
    path(network_name(rules))


def read_network(rules: Rules = AMERICAN) -> "array[int]":
    """The weights for an `Evaluator`. Raises `DownloadError`, or `DataError` for a damaged file."""
    return datafile.read_weights(path(network_name(rules)))
