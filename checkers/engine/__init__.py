"""The computer player and analyst. The names exported here are public; see docs/python-api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from checkers.engine.levels import Level
from checkers.engine.scores import DECIDED, PROVEN, WIN
from checkers.rules import Result

# The rest are imported on first use, since a browser is slow to link the compiled search.
if TYPE_CHECKING:
    from checkers.engine.deepening import Analysis, Line
    from checkers.engine.endgames import Verdict, probe
    from checkers.engine.player import Engine
else:
    _MODULE_OF = {
        **dict.fromkeys(("Analysis", "Line"), "deepening"),
        **dict.fromkeys(("Verdict", "probe"), "endgames"),
        "Engine": "player",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_MODULE_OF})


__all__ = [
    "DECIDED",
    "PROVEN",
    "WIN",
    "Analysis",
    "Engine",
    "Level",
    "Line",
    "Result",
    "Verdict",
    "probe",
]
