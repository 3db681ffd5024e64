"""The lessons on playing well."""

from checkers.coach.lessons import Exercise, Lesson, Turn

_STAYING_SAFE = (
    Exercise(
        "B:W19,29:B10",
        (
            Turn(
                "Look before you move. One step lets {W} jump you. Take the safe one.",
                "10-14",
                wrong="Oops! There {W} can jump you. Go the other way.",
            ),
        ),
        "Before every move, ask: can I be jumped there?",
    ),
    Exercise(
        "B:W19,24,28:B4,6,15",
        (
            Turn(
                "{W} wants to jump your marked man. Move it away, or fill the square behind it.",
                "6-10 15-18",
                wrong="{W} can still jump it. Move it away, or put a friend behind it.",
                marks=(15,),
            ),
        ),
        "Your man is safe now.",
    ),
)

_TWO_FOR_ONE = (
    Exercise(
        "B:W21,23,24,29:B6,10,15,16",
        (
            Turn("Here is a trick. Give a man away, so that {W} must jump.", "15-19", guided=True),
            Turn("Now {W}’s men are lined up for you. Jump!"),
        ),
        "You gave one and took two. That is a two-for-one.",
    ),
    Exercise(
        "B:W22,24,30:B6,10,15",
        (
            Turn(
                "Your turn to find it. Which man can you give away, to take two back?",
                "15-18",
                wrong="That does not get you two. Make {W} jump to where you can double jump.",
            ),
            Turn("Yes! Now take two."),
        ),
        "Look for this trick in every game. The puzzles have lots more.",
    ),
)

_BACK_ROW = (
    Exercise(
        "B:W11,20:B2,3,4,18",
        (
            Turn(
                "{W} wants a king. Keep your three guards on the back row. Move the other man.",
                "18-22 18-23",
                reply="11-7",
                wrong="That man is a guard. Leave it at home, and move the man out in front.",
                marks=(2, 3, 4),
            ),
            Turn("{W} is trying to get in. Jump it!"),
        ),
        "With your guards at home, it is hard for {W} to get a king.",
    ),
    Exercise(
        "B:W21,24,26,27:B1,2,3,4",
        (
            Turn(
                "When a guard has to leave, keep the two marked ones. Move one of the others.",
                "2-6 2-7 4-8",
                wrong="Keep the two marked men at home. Move one of the others.",
                marks=(1, 3),
            ),
        ),
        "Those two watch all four squares in front of your back row. They are called the bridge.",
    ),
)

_TRADING = (
    Exercise(
        "B:W20,29:B2,7,11",
        (
            Turn(
                "You have three men and {W} has two. When you are ahead, trade! Follow the arrow.",
                "11-16",
                guided=True,
            ),
            Turn("Now jump back."),
        ),
        "Two against one is much easier to win than three against two.",
    ),
    Exercise(
        "B:WK5,K20:BK6,K18,K23",
        (
            Turn(
                "You are a king ahead. Find the move that makes {W} trade.",
                "6-9",
                wrong="That is not a trade. Let {W} jump one king, where you can jump back.",
            ),
            Turn("Yes! Now jump back."),
        ),
        "Trade when you are ahead. When you are behind, keep your pieces.",
    ),
)

_KING_TRICKS = (
    Exercise(
        "B:W14,15:B4,K23",
        (
            Turn(
                "A man cannot jump backwards. Bring your king up behind both men at once.",
                "23-18",
                reply="14-10",
                wrong="Find the square that touches both of {W}’s men from behind.",
            ),
            Turn("Only one could get away. Take the other."),
        ),
        "Attacking two pieces at once is called a fork.",
    ),
    Exercise(
        "B:WK11,K18:B1,K10",
        (
            Turn(
                "Step right between {W}’s two kings. They will have nowhere to land.",
                "10-15",
                reply="18-23",
                wrong="Find the empty square right between the two kings.",
            ),
            Turn("One king ran away. Take the other."),
        ),
        "Players call this trick the breeches, an old word for trousers.",
    ),
)

TRICKS = (
    Lesson("staying-safe", "Staying safe", "Look before you move", _STAYING_SAFE),
    Lesson("two-for-one", "The two-for-one", "Give one to take two", _TWO_FOR_ONE),
    Lesson("back-row", "The back row", "Keep kings out", _BACK_ROW),
    Lesson("trading", "Trade when ahead", "Make your lead count", _TRADING),
    Lesson("king-tricks", "King tricks", "Attack two pieces at once", _KING_TRICKS),
)
