"""The board as an element tree. The build makes the first paint with this code too."""

from view.geometry import CELL, Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from view.entry import MoveEntry


class Picture:
    """What is on the board at this instant, which in mid-move is no position of the game."""

    def __init__(self, board: "Any") -> None:
        self.fen: str = board["fen"]
        self.grid = Grid(board)
        self.pieces = self.grid.pieces(self.fen)
        self.last = board["last"]
        self.jumped: list[int] = []
        self.moving = 0
        self.held = 0


def board_layers(board: "Any", picture: Picture, entry: "MoveEntry", focus: int) -> "list[Any]":
    grid = picture.grid
    reading_order = grid.reading_order()
    squares = [_square(each, grid, picture, entry, each == focus) for each in reading_order]
    # The last move's marks would be taken for part of an error that is being pointed out.
    pointing = any(kind == "bad" for _, kind in board["arrows"])
    return [
        _layer("trail", [] if pointing else _trail(picture.last, grid)),
        ["g", {"key": "squares"}, squares],
        _layer("pieces", _pieces(picture, grid)),
        _layer("numbers", [_number(each, grid) for each in reading_order]),
        _layer("prompts", [] if picture.moving else _prompts(entry, picture, grid)),
        _layer("advice", [] if picture.moving else _advice(board, grid, entry.path)),
    ]


def diagram(attributes: "Any") -> "Any":
    """A still board, for the `diagram` elements in the app's trees."""
    board = attributes["board"]
    grid = Grid(board)
    pieces = grid.pieces(board["fen"])
    turned = "matrix(-1 0 0 1 800 0)" if grid.mirrored else ""
    layers = [["use", {"href": "#squares", "transform": turned}, []]]
    layers += [_piece(square, pieces[square], grid) for square in sorted(pieces)]
    view_box = " ".join([str(CELL * each) for each in board["crop"]])
    own = {"class": "diagram", "viewBox": view_box, "role": "img"}
    own["aria-label"] = attributes["label"]
    return ["svg", own, layers + _advice(board, grid, [])]


def _layer(name: str, children: "list[Any]") -> "Any":
    return ["g", {"key": name, "class": name, "aria-hidden": "true"}, children]


def _placed(square: int, grid: Grid) -> str:
    x, y = grid.centre(square)
    return f"translate({x} {y})"


def _symbol(name: str, square: int, grid: Grid, kind: str = "") -> "Any":
    shape = ["use", {"href": "#" + name}, []]
    own = {"key": f"{name}{square}", "class": f"{name} {kind}", "data-at": str(square)}
    own["transform"] = _placed(square, grid)
    return ["g", own, [shape]]


def _piece(square: int, piece: str, grid: Grid, state: str = "") -> "Any":
    shape = "king" if piece[1:] else "man"
    return _symbol(shape, square, grid, f"piece side-{piece[0]} {state}")


def _pieces(picture: Picture, grid: Grid) -> "list[Any]":
    drawn = []
    # Later elements are painted on top, so the piece in motion comes last.
    for square in sorted(picture.pieces, key=lambda each: 33 if each == picture.moving else each):
        states = {"jumped": square in picture.jumped, "ghost": square == picture.held}
        states["moving"] = square == picture.moving
        state = " ".join(sorted([name for name in states if states[name]]))
        drawn.append(_piece(square, picture.pieces[square], grid, state))
    return drawn


def _square(square: int, grid: Grid, picture: Picture, entry: "MoveEntry", focus: bool) -> "Any":
    column, row = grid.cell(square)
    piece = picture.pieces.get(square)
    name = grid.name(square)
    label = f"Square {name}, "
    if piece:
        label += entry.preferences["names"][piece[0]] + (" king" if piece[1:] else " man")
        label += ", jumped" if square in picture.jumped else ""
    else:
        label += "empty"
    if entry.path:
        if square == entry.path[-1]:
            label += ", picked up"
        elif square in entry.landings():
            label += ", move here"
    else:
        for move in entry.moves:
            if move["path"][0] == square:
                label += ", can jump" if move["captured"] else ", can move"
                break
    own = {"key": str(square), "data-square": name, "role": "button", "aria-label": label}
    own.update({"x": str(column * CELL), "y": str(row * CELL), "width": "100", "height": "100"})
    own["tabindex"] = "0" if focus else "-1"
    return ["rect", own, []]


def _number(square: int, grid: Grid) -> "Any":
    column, row = grid.cell(square)
    own = {"x": str(column * CELL + 3), "y": str(row * CELL + 18)}
    # A fixed width keeps the number in its corner, clear of the piece, whatever the font.
    name = grid.name(square)
    own.update({"textLength": str(11 * len(name)), "lengthAdjust": "spacingAndGlyphs"})
    return ["text", own, [name]]


def _trail(move: "Any", grid: Grid) -> "list[Any]":
    if not move:
        return []
    marks = [_symbol("visited", square, grid) for square in sorted(set(move["path"]))]
    return marks + [_symbol("captured", square, grid) for square in move["captured"]]


def _prompts(entry: "MoveEntry", picture: Picture, grid: Grid) -> "list[Any]":
    if not entry.path:
        if entry.wanted:
            pieces = [_symbol("picked", square, grid) for square in entry.candidates()]
            return [_symbol("target", entry.wanted, grid)] + pieces
        return [_symbol("due", square, grid) for square in entry.due]
    landings, made = entry.landings(), len(entry.path)
    marks = [_symbol("target", square, grid) for square in landings]
    if made == 1:
        others = [square for square in entry.due if square != entry.path[0]]
        marks += [_symbol("due", square, grid) for square in others]
    later = {square for move in entry.options() for square in move["path"][made + 1 :]}
    marks += [_symbol("onward", each, grid) for each in sorted(later) if each not in landings]
    marks.append(_symbol("picked", entry.path[-1], grid))
    if picture.held:
        held = _piece(picture.held, picture.pieces[picture.held], grid, "held")
        held[1]["key"] = "held"
        marks.append(held)
    return marks


def _heading(start: tuple[int, int], end: tuple[int, int]) -> tuple[float, float]:
    """A step towards `end` that is as long as the diagonal step (1, 1)."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = ((across * across + down * down) / 2) ** 0.5
    return across / steps, down / steps


def _advice(board: "Any", grid: Grid, picked: "list[int]") -> "list[Any]":
    marks, hands = [], []
    for square, kind in board["marks"]:
        if kind == "hand":
            hands += [] if square in picked else [_hand([square], grid)]
        else:
            marks.append(_symbol("mark-" + kind.split()[0], square, grid, kind))
    for path, kind in board["arrows"]:
        if kind == "hand":
            # Once the piece is picked up, the hand shows the next tap.
            begun = picked and path[: len(picked)] == picked
            rest = path[len(picked) : len(picked) + 1] if begun else path
            hands += [_hand(rest, grid)] if rest else []
        points = [grid.centre(square) for square in path]
        (x, y), (across, down) = points[0], _heading(points[0], points[1])
        start = x + 27 * across, y + 27 * down  # Clear of the piece that moves.
        (x, y), (across, down) = points[-1], _heading(points[-2], points[-1])
        shaft = [start] + points[1:-1] + [(x - 22 * across, y - 22 * down)]
        head = [
            (x - back * across - aside * down, y - back * down + aside * across)
            for back, aside in ((-4, 0), (22, 16), (22, -16))
        ]
        shapes = [
            [tag, {"points": " ".join([f"{x:.0f},{y:.0f}" for x, y in corners])}, []]
            for tag, corners in (("polyline", shaft), ("polygon", head))
        ]
        marks.append(["g", {"class": "arrow " + kind}, shapes])
    return marks + hands


def _hand(path: "list[int]", grid: Grid) -> "Any":
    """A hand that taps one square, or slides from the first through the rest."""
    x, y = grid.centre(path[0])
    steps = [f"{there[0] - x} {there[1] - y}" for there in map(grid.centre, path)]
    hand = _symbol("mark-hand", path[0], grid, "sliding" if path[1:] else "")
    if path[1:]:
        hand[2][0][1]["style"] = "offset-path:path('M" + " ".join(steps) + "')"
    return hand
