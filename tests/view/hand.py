"""A hand at a board with no browser. It runs on MicroPython too."""

from view.board import BoardView

PREFERENCES = {
    "names": {"B": "Black", "W": "Red"},
    "pace": 1,
    "tap_every_landing": False,
    "tap_destination": True,
    "confirm_moves": False,
}


class Hand:
    """Stands in for the `Surface`, and notes what the board does."""

    def __init__(self, board, **preferences):
        self.sent, self.refusals, self.slides, self.said = [], [], [], []
        self.flown, self.crowned, self.wished = [], [], []
        self.now, self.asking, self.layers, self.fen = 10_000, False, [], board["fen"]
        self.preferences = dict(PREFERENCES)
        self.preferences.update(preferences)
        screen = {"board": board, "preferences": self.preferences}
        self.view = BoardView(
            self,
            screen,
            lambda _, path: self.sent.append(path),
            self.sent.append,
            self.wished.append,
        )
        self.view.draw()

    def draw(self, layers, fen, mirrored):
        self.layers, self.fen = layers, fen

    def slide(self, start, end, length, leap):
        if length:
            self.slides.append((self._square(start), self._square(end)))

    def capture(self, pieces, by_bottom, pace):
        self.flown.append(([self._square(point) for point, _ in pieces], by_bottom))

    def crown(self, point):
        self.crowned.append(self._square(point))

    def _square(self, point):
        return self.view.picture.grid.square_at(*point)

    def refuse(self, text, pulse):
        self.refusals.append((text, pulse))

    def ask_to_confirm(self, asking):
        self.asking = asking

    def prompt(self, text):
        self.prompted = text

    def announce(self, text):
        self.said.append(text)

    def set_timer(self, milliseconds):
        self.timer = milliseconds

    def sound(self, name):
        pass

    def hide_refusal(self):
        pass

    def wait(self):
        while self.view.timeline.busy:
            self.view.timeline.resume()
        return self

    def tap(self, *squares, pause=200):
        for square in squares:
            self.now += pause
            if self.view.press(square, self.now):
                self.view.release("tap", square, self.now)
        return self

    def drag(self, origin, destination):
        pressed = self.view.press(origin, self.now)
        if pressed == "tap":
            self.view.release("swipe", origin, self.now)
        elif pressed == "hold":
            self.view.lift()
            self.view.release("drop", destination, self.now)
        return self

    def receive(self, board, motion=(), replay=False):
        screen = {"board": board, "preferences": self.preferences}
        self.view.timeline.add(self.view.lead_up(screen, motion, replay))
        self.view.timeline.add(self._show(board))
        return self

    def _show(self, board):
        self.view.show(board)
        yield 0

    def marked(self, kind):
        """The squares that carry a mark or a piece of that class."""
        shapes = [shape[1] for layer in self.layers for shape in layer[2]]
        return sorted(
            [int(each["data-at"]) for each in shapes if kind in each.get("class", "").split()]
        )
