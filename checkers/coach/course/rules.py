"""The lessons that teach the rules. After these, the pupil can play a game."""

from functools import partial

from checkers.coach.lessons import Beat, Chapter, Point, Script, Turn, lesson, scene

_rule = partial(scene, Point.RULE)

_FIRST_STEPS = lesson(
    "first-steps",
    "First steps",
    "How a piece moves",
    _rule(
        "B:W29:B11",
        Beat(
            "This piece is yours. It steps forward on a slant, along the dark squares.",
            "11-15",
            (11,),
        ),
        Beat("Then {W} has a turn.", "29-25"),
        Beat("You could go to either of these dark squares next.", "", (18, 19)),
    ),
    Script(
        "B:W29:B10",
        (
            Turn("Tap your piece, and then tap where it should go.", reply="29-25", guided=True),
            Turn("Move again. Go one step forward, on the dark squares."),
        ),
        "One step forward, on a slant. A piece like this is called a man.",
    ),
    Script(
        "B:W32:B13",
        (Turn("A man on the edge has only one way to go. Move it.", guided=True),),
        "Men never move backward, so think before you step.",
    ),
    Script(
        "B:W21-32:B1-12",
        (Turn("A game starts like this. Move one of your men from the front row."),),
        "That is how every game begins.",
    ),
)

_JUMPING = lesson(
    "jumping",
    "Jumping",
    "How to capture",
    _rule(
        "B:W18,32:B14",
        Beat("Your man touches {W}’s man, and the square behind it is empty.", "", (23,)),
        Beat("So you can jump over it.", "14x23"),
        Beat("A piece that is jumped leaves the board."),
    ),
    Script(
        "B:W15,29:B10",
        (Turn("Your turn. Jump over {W}’s man, to the empty square behind it.", guided=True),),
        "You captured it.",
    ),
    Script(
        "B:W14,15,17:B10",
        (Turn("You need an empty square to land on. Only one jump works here. Find it."),),
        "The other man was safe, because it had a friend right behind it.",
    ),
    Script(
        "B:W11,18,32:B15",
        (Turn("A man jumps forward only. You touch two men here. Take the one in front."),),
        "The man behind you was safe from your man.",
    ),
)

_YOU_MUST_JUMP = lesson(
    "must-jump",
    "You must jump",
    "The rule that surprises people",
    _rule(
        "W:W23,29,32:B1,4,15",
        Beat("{W} steps right in front of your man.", "23-19"),
        Beat("When you can jump, you have to jump. No other move is allowed.", "15x24"),
        Beat("So each turn, first look for a piece of yours that touches one of {W}’s."),
    ),
    Script(
        "B:W19,29,30:B1,6,10",
        (
            Turn(
                "{W} has to jump too. Step in front of {W}’s man, and see.",
                "10-15",
                wrong="This time, follow the hand.",
                guided=True,
            ),
            Turn("{W} had to take your man. Now take one in return!"),
        ),
        "You each took one piece. That is called a trade.",
    ),
    Script(
        "B:W14,16,29:B9,12",
        (Turn("Two of your men can jump. You must take one of the jumps, but you choose which."),),
        "You may choose a jump. You just can’t skip jumping.",
    ),
    Script(
        "B:W18,29,32:B1,4,12,14",
        (Turn("Only one move is allowed here. Find it."),),
        "The gold ring always shows you which piece has to jump.",
    ),
)

_DOUBLE_JUMPS = lesson(
    "double-jumps",
    "Double jumps",
    "Take several at once",
    _rule(
        "B:W14,22,32:B9",
        Beat("You will land here. Look around before you stop.", "", (18,)),
        Beat("From there you can jump again, so you keep going and take two.", "9x18x25"),
        Beat("Two in one turn. That is a double jump."),
    ),
    Script(
        "B:W15,23,29:B10",
        (Turn("Your turn. Take two men.", guided=True),),
        "Each time you land, look for another jump.",
    ),
    Script(
        "B:W7,15,23,29:B3",
        (Turn("Jumps can zigzag. Take three men in one turn."),),
        "A triple jump!",
    ),
    Script(
        "B:W14,15,23,29:B10",
        (
            Turn(
                "When there are two ways to jump, you choose. Which way takes more?",
                "10x19x26",
                wrong="That way takes only one. Try the other way.",
            ),
        ),
        "Always look at every jump before you choose.",
    ),
)

_KINGS = lesson(
    "kings",
    "Kings",
    "Reach the far row",
    _rule(
        "B:W17:B27",
        Beat("A man that gets to the far row becomes a king.", "27-31 17-13", (29, 30, 31, 32)),
        Beat("A king wears a crown, and can move backward too.", "31-26"),
        Beat("From here it could step to any of these four squares.", "", (22, 23, 30, 31)),
    ),
    Script(
        "B:W20:B26",
        (
            Turn("Your turn. Take the last step, and get a king.", reply="20-16", guided=True),
            Turn("You have a king! Bring it back one step."),
        ),
        "A king goes forward or backward, one step at a time.",
    ),
    Script(
        "B:W13,18,19:BK22",
        (Turn("A king can jump backward and forward. Take two men.", guided=True),),
        "Kings are strong. Try to get one in every game.",
    ),
    Script(
        "B:WK14,29:B10",
        (Turn("A king is not safe from a man. Jump {W}’s king!"),),
        "Any piece can capture a king.",
    ),
)

_CROWNING = lesson(
    "crowning",
    "Getting crowned",
    "Where a jump has to stop",
    _rule(
        "B:W16,26,27:B24",
        Beat("You can jump into the far row, and be crowned there.", "24x31"),
        Beat("But a new king has to stop, even with a man to jump. {W} moves.", "16-11", (26,)),
        Beat("On your next turn, the king jumps back out.", "31x22"),
        Beat("Getting crowned always ends your turn."),
    ),
    Script(
        "B:W20,26:B22",
        (Turn("Your turn. Jump, and get your king.", guided=True),),
        "A capture and a king in one turn.",
    ),
    Script(
        "B:W12,26,27:B22",
        (
            Turn("Jump in, and see your man stop.", reply="12-8"),
            Turn("Your turn ended when you were crowned. Now jump back out."),
        ),
        "A new king has to wait one turn before it can jump again.",
    ),
    Script(
        "B:W12,26,27:BK22",
        (Turn("This piece is a king already, so it does not stop. Take two men."),),
        "Only a man has to stop on the far row.",
    ),
)

_WINNING = lesson(
    "winning",
    "How to win",
    "Take them all, or block them",
    _rule(
        "B:W19:B6,15",
        Beat("There are two ways to win. One is to take the last piece.", "15x24"),
        Beat("{W} has no pieces left, so you win."),
    ),
    _rule(
        "B:W21:B13,14",
        Beat("The other is to block. This man has only one square to go to.", "13-17", (17,)),
        Beat("It can’t step, and it can’t jump. {W} cannot move, so you win.", "", (21,)),
    ),
    Script(
        "B:W18:B7,14",
        (Turn("Your turn. Take the last piece.", guided=True),),
        "{W} has no pieces left, so you win.",
    ),
    Script(
        "B:W29:B21,22",
        (
            Turn(
                "Block the man in the corner. Leave it nowhere to land, too.",
                "21-25",
                wrong="{W} can still move.",
                marks=(25,),
            ),
        ),
        "{W} cannot move, so you win.",
    ),
    Script(
        "B:W14,15,22,23:BK10",
        (Turn("Win the game in one turn. Take four men!"),),
        "All gone. You win!",
    ),
)

RULES = Chapter(
    "rules",
    "The rules",
    "Everything you need for your first game",
    (_FIRST_STEPS, _JUMPING, _YOU_MUST_JUMP, _DOUBLE_JUMPS, _KINGS, _CROWNING, _WINNING),
    opponent="pip",
    rating=800,
)


def _asked(fen: str, say: str, answer: str, wrong: str, praise: str) -> Script:
    return Script(fen, (Turn(say, answer, wrong=wrong),), praise)


# The puzzles all ask for more than the rules.
RULES_TEST = (
    _asked("B:W13,21:B2,28", "Get a king.", "28-32", "That man is not crowned.", "A king!"),
    _asked(
        "B:W15,16,24,29:B1,11",
        "Take as many men as you can.",
        "11x20x27",
        "That way takes only one.",
        "A double jump.",
    ),
    _asked(
        "B:W7,15,23,29:B1,K18",
        "Your king has a choice. Take two men.",
        "18x11x2",
        "That way takes only one.",
        "A king jumps backward too.",
    ),
    _asked(
        "B:W20:B11,12",
        "Win without jumping. Leave {W} no move.",
        "12-16",
        "{W} can still move.",
        "{W} cannot move, so you win.",
    ),
)
