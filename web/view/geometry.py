"""Where squares are, and what they are called. The board is 800 units wide."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CELL = 100
LIGHT_SQUARE = 0
OFF_BOARD = -1


class Grid:
    """How a board lies. Square 1 is at the top unless it is `flipped`.

    A `mirrored` board has its dark corners on the players' right. The app numbers the squares alike
    under all rules, and sends the `names` by which the player knows them, if those differ.
    """

    def __init__(self, board: "Any") -> None:
        self.flipped: bool = board["flipped"]
        self.mirrored: bool = board.get("mirrored", False)
        self._names = board.get("names")

    def name(self, square: int) -> str:
        return str(self._names[square - 1] if self._names else square)

    def named(self, name: str) -> int:
        return int(self._names.index(name) + 1 if self._names else name)

    def pieces(self, fen: str) -> dict[int, str]:
        """Those of one of the app's FENs: "B" or "W" for a man, "BK" or "WK" for a king."""
        pieces = {}
        for field in fen.split(":")[1:]:
            for item in field[1:].split(","):
                if item:
                    king = "K" if item[0] == "K" else ""
                    pieces[self.named(item[len(king) :])] = field[0] + king
        return pieces

    def reading_order(self) -> list[int]:
        return [self._square(row, place) for row in range(8) for place in range(4)]

    def cell(self, square: int) -> tuple[int, int]:
        """The column and row of a square on the screen."""
        row, place = divmod(32 - square if self.flipped else square - 1, 4)
        column = 2 * place + 1 - row % 2
        return 7 - column if self.mirrored else column, row

    def centre(self, square: int) -> tuple[int, int]:
        column, row = self.cell(square)
        return column * CELL + CELL // 2, row * CELL + CELL // 2

    def square_at(self, x: float, y: float) -> int:
        if not (0 <= x < 8 * CELL and 0 <= y < 8 * CELL):
            return OFF_BOARD
        column, row = int(x // CELL), int(y // CELL)
        square = self._square(row, column // 2)
        return square if self.cell(square) == (column, row) else LIGHT_SQUARE

    def neighbour(self, square: int, key: str) -> int:
        """Where an arrow key leads. The dark squares count as eight rows of four."""
        column, row = self.cell(square)
        row += {"ArrowUp": -1, "ArrowDown": 1}.get(key, 0)
        place = column // 2 + {"ArrowLeft": -1, "ArrowRight": 1, "Home": -3, "End": 3}.get(key, 0)
        return self._square(min(max(row, 0), 7), min(max(place, 0), 3))

    def _square(self, row: int, place: int) -> int:
        index = 4 * row + (3 - place if self.mirrored else place)
        return 32 - index if self.flipped else index + 1
