"""The computer player and analyst. The names exported here are public; see docs/engine.md."""

from checkers.engine.deepening import Analysis, Line
from checkers.engine.endgames import Result, Verdict, probe
from checkers.engine.levels import Level
from checkers.engine.player import Engine
from checkers.engine.scores import DECIDED, PROVEN, WIN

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
