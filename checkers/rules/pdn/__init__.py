"""Portable Draughts Notation. The names exported here are public; see docs/python-api.md."""

from checkers.rules.pdn.errors import PdnError
from checkers.rules.pdn.index import Entry, fitting_rules, scan
from checkers.rules.pdn.record import Node, Record
from checkers.rules.pdn.writer import write

__all__ = ["Entry", "Node", "PdnError", "Record", "fitting_rules", "scan", "write"]
