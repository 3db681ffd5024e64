"""The lessons on winning a won ending."""

from checkers.coach.lessons import Exercise, Lesson, Turn


def _shown(say: str, answer: str, reply: str = "") -> Turn:
    return Turn(say, answer, reply, guided=True)


_TWO_KINGS = (
    Exercise(
        "B:WK5:BK6,K10",
        (
            _shown("{W} hides in a corner with two squares. Step in, to push it out.", "6-1"),
            _shown("It had to come out. Take the square it left.", "1-5", "9-13"),
            _shown("Now bring your other king up the middle.", "10-15", "13-17"),
            _shown("Keep it by the edge. Come closer.", "15-18", "17-13"),
            _shown("Now shut the door.", "18-22", "13-9"),
            Turn("It had no safe square left. Jump!"),
        ),
        "Push the king out of the double corner, then trap it on the edge.",
    ),
    Exercise(
        "B:WK28:BK23,K27",
        (
            Turn(
                "Now win by yourself, in the other corner. Press Hint if you get stuck.",
                wrong="That lets {W} get away with a draw. Keep both of your kings safe.",
            ),
        ),
        "Now you can finish a game with two kings against one.",
        played_out=True,
    ),
)

_FIRST_POSITION = (
    Exercise(
        "B:WK5,21:BK6,K10",
        (
            _shown("This famous ending has three steps. First, push the king out.", "6-1", "5-9"),
            _shown("Go round the outside, and leave {W} short of good moves.", "10-15", "21-17"),
            _shown("The man has come forward. Chase it.", "15-18", "17-13"),
        ),
        "The man is on the edge now, where it gets in its own king’s way.",
    ),
    Exercise(
        "B:WK9,13:BK1,K18",
        (
            _shown("Step two: part the king from its man. Wait behind them.", "18-22", "9-14"),
            _shown("The king has left the corner. Block the way back.", "1-6", "14-17"),
            _shown("Careful, your king is attacked. Step to the middle.", "22-18", "17-21"),
            _shown("Stand between the king and its man.", "18-14", "21-25"),
        ),
        "The king is cut off, and the man cannot move without being jumped.",
    ),
    Exercise(
        "B:WK25,13:BK6,K14",
        (
            _shown(
                "Step three: one king keeps watch, and the other goes hunting.", "6-10", "25-21"
            ),
            _shown("Keep going.", "10-15", "21-25"),
            _shown("Closer.", "15-18", "25-21"),
            Turn(
                "Now find the move that leaves {W} nothing safe to do.",
                "18-22",
                "21-17",
                wrong="Not quite. Stand two squares from the king, so that it cannot step away.",
            ),
            Turn("Every move gives you a jump. Take it!"),
        ),
        "Two against one, and you know how to win that.",
    ),
)

ENDINGS = (
    Lesson("two-kings", "Two kings against one", "Catch the last king", _TWO_KINGS),
    Lesson("first-position", "First Position", "The most famous ending", _FIRST_POSITION),
)
