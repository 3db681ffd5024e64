"""Where squares are. The board is 800 units wide, and square 1 is at the top unless flipped."""

CELL = 100
LIGHT_SQUARE = 0
OFF_BOARD = -1


def cell(square: int, flipped: bool) -> tuple[int, int]:
    """The column and row of a square on the screen."""
    row, place = divmod(32 - square if flipped else square - 1, 4)
    return 2 * place + 1 - row % 2, row


def centre(square: int, flipped: bool) -> tuple[int, int]:
    column, row = cell(square, flipped)
    return column * CELL + CELL // 2, row * CELL + CELL // 2


def square_at(x: float, y: float, flipped: bool) -> int:
    if not (0 <= x < 8 * CELL and 0 <= y < 8 * CELL):
        return OFF_BOARD
    column, row = int(x // CELL), int(y // CELL)
    if (column + row) % 2 == 0:
        return LIGHT_SQUARE
    index = 4 * row + column // 2
    return 32 - index if flipped else index + 1


def neighbour(square: int, key: str, flipped: bool) -> int:
    """Where an arrow key leads. The dark squares count as eight rows of four."""
    row, place = divmod(32 - square if flipped else square - 1, 4)
    row += {"ArrowUp": -1, "ArrowDown": 1}.get(key, 0)
    place += {"ArrowLeft": -1, "ArrowRight": 1, "Home": -3, "End": 3}.get(key, 0)
    index = 4 * min(max(row, 0), 7) + min(max(place, 0), 3)
    return 32 - index if flipped else index + 1


def read_pieces(fen: str) -> dict[int, str]:
    """The pieces of one of the app's FENs: "B" or "W" for a man, "BK" or "WK" for a king."""
    pieces = {}
    for field in fen.split(":")[1:]:
        for item in field[1:].split(","):
            if item:
                pieces[int(item.lstrip("K"))] = field[0] + ("K" if item[0] == "K" else "")
    return pieces
