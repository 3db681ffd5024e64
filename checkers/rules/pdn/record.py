"""A recorded game: its tags, and a tree of moves with their comments."""

from collections.abc import Iterator, Mapping

from checkers.rules.errors import IllegalMoveError
from checkers.rules.game import Game, Outcome
from checkers.rules.moves import Move
from checkers.rules.notation import parse_move
from checkers.rules.pdn.notes import Shape
from checkers.rules.position import START, Position
from checkers.rules.rulesets import AMERICAN, Rules

UNFINISHED = "*"


def result_of(outcome: Outcome | None, rules: Rules = AMERICAN) -> str:
    """PDN's word for an outcome. `1-0` is a win for the side that moves first."""
    if outcome is None:
        return UNFINISHED
    return {rules.first: "1-0", rules.first.other: "0-1", None: "1/2-1/2"}[outcome.winner]


def move_number(ply: int) -> str:
    """`3.` or `3...` for the move made at `ply`, where a game's first move is made at ply 0."""
    return f"{ply // 2 + 1}{'...' if ply % 2 else '.'}"


class Node:
    """A position in a record. The first of `children` is the main line, the rest variations.

    `move` led here from `parent`; both are None at the root. `mark` is such as `!?`, `glyphs` are
    PDN's `$` numbers, and `comment` follows the move. `preface` comes before it, where a variation
    has just opened or closed, and `postscript` after the variations that end a line. `shapes` are
    the arrows and marked squares drawn on this position, and `commands` such as `[%clk 0:03:01]`.
    """

    __slots__ = (
        "children",
        "commands",
        "comment",
        "glyphs",
        "mark",
        "move",
        "parent",
        "ply",
        "position",
        "postscript",
        "preface",
        "shapes",
    )

    def __init__(
        self, position: Position, parent: "Node | None" = None, move: Move | None = None
    ) -> None:
        self.position = position
        self.parent = parent
        self.move = move
        self.ply: int = parent.ply + 1 if parent else int(position.turn is not position.rules.first)
        self.children: list[Node] = []
        self.mark = self.comment = self.preface = self.postscript = ""
        self.commands: tuple[str, ...] = ()
        self.glyphs: tuple[int, ...] = ()
        self.shapes: tuple[Shape, ...] = ()

    def play(self, move: Move | str) -> "Node":
        """The child for `move`, added last if it is new. Raises a `RulesError` if it is illegal."""
        if isinstance(move, str):
            move = parse_move(self.position, move)
        elif move not in self.position.legal_moves():
            raise IllegalMoveError(f"{move} is not a legal move in {self.position.fen()}.")
        for child in self.children:
            if child.move == move:
                return child
        self.children.append(Node(self.position.play(move), self, move))
        return self.children[-1]

    def main_line(self) -> Iterator["Node"]:
        """The nodes that follow this one, leaving out variations."""
        node = self
        while node.children:
            node = node.children[0]
            yield node

    def path(self) -> list["Node"]:
        """The nodes from the first move to this one."""
        nodes, node = [], self
        while node.parent:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    def game(self) -> Game:
        """The game that leads here. It may have passed a draw, as games over the board do."""
        game = Game(self._root().position)
        for node in self.path():
            assert node.move
            game.play(node.move, past_draws=True)
        return game

    def _root(self) -> "Node":
        node = self
        while node.parent:
            node = node.parent
        return node


class Record:
    """A game with its notes. `tags` lacks `FEN`, `GameType` and house rules, which `root` has."""

    def __init__(self, start: Position = START, tags: Mapping[str, str] | None = None) -> None:
        self.root = Node(start)
        self.tags = dict(tags or {})

    @classmethod
    def from_game(cls, game: Game, tags: Mapping[str, str] | None = None) -> "Record":
        """A record of `game`, whose outcome gives the `Result` unless `tags` has one."""
        record = cls(game.start, {"Result": result_of(game.outcome(), game.rules), **(tags or {})})
        node = record.root
        for move in game.moves:
            node = node.play(move)
        return record

    def end(self) -> Node:
        """The last node of the main line."""
        return [self.root, *self.root.main_line()][-1]

    def game(self) -> Game:
        """The main line as a game."""
        return self.end().game()
