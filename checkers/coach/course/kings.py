"""The lessons on getting kings, using them and trapping them."""

from functools import partial

from checkers.coach.ideas import Idea
from checkers.coach.lessons import Beat, Chapter, Finish, PlayedOut, Point, lesson, scene, script

_example = partial(scene, Point.GAIN)
_gain = partial(script, Point.GAIN, wrong="List {W}’s moves, and cover every safe one.")

_RACE = lesson(
    "race",
    "The race to crown",
    "Get there first",
    scene(
        Point.KING,
        "B:W17,29:B4,19",
        Beat("Count your steps to the far row: three.", "", (24, 27, 32)),
        Beat("Count {W}’s: four. You will be first.", "", (14, 10, 6, 2)),
        Beat("Now find the guard, and pick a way that it can’t reach.", "19-24 17-14", (29,)),
        Beat("A man that nothing can stop is called a runaway.", "24-27 14-10"),
        Beat("Crown it.", "27-32"),
        Beat("Count the steps, and check the guards, before you run."),
    ),
    script(
        Point.KING,
        "B:W21,30:B6,23",
        "23-27 21-17 27-31|27-32",
        "Your front man is two steps from a crown. Go where the marked guard can’t reach.",
        "One more step.",
        marks=(30,),
        wrong="Go around the guard, not toward it.",
        praise="You went around the guard.",
    ),
    PlayedOut(
        "B:W16,22:B14,20",
        "Both sides have a runaway. Count the steps, and get your king.",
        "The first king gets to attack first.",
        Finish.CROWN,
    ),
    PlayedOut(
        "B:W16,29:B17,21",
        "Get a king past the guard, without falling behind.",
        "Two men can get past one guard.",
        Finish.CROWN,
    ),
    idea=Idea.RACE_TO_CROWN,
)

_BACK_ROW = lesson(
    "back-row",
    "The back row",
    "Keep kings out",
    _example(
        "W:W10,28:B1,3,18",
        Beat("{W} can only be crowned on your back row. These two men guard it.", "", (1, 3)),
        Beat("A man that steps here gets jumped, on either side.", "", (6, 7)),
        Beat("Say {W} tries it.", "10-6"),
        Beat("Your guard jumps.", "1x10"),
        Beat("Those two guards are called the bridge. Move them last."),
    ),
    scene(
        Point.KING,
        "B:W26,30,31:B19,22,23",
        Beat("To break {W}’s back row, find the guard that stops your jump.", "", (30,)),
        Beat("Pull it out with a gift.", "22-25"),
        Beat("{W} has to jump.", "30x21"),
        Beat("You jump in where it stood.", "23x30"),
        Beat("One for one, and you have the only king."),
    ),
    script(
        Point.ADVICE,
        "B:W11,20:B2,3,4,18",
        "18-22|18-23 11-7 2x11|3x10",
        "{W} wants a king. Make a move that keeps your marked guards at home.",
        "{W} is trying to get in. Jump it!",
        marks=(2, 3, 4),
        wrong="That man is a guard. Leave it at home.",
        praise="With your guards at home, it is hard for {W} to get a king.",
    ),
    script(
        Point.ADVICE,
        "B:W21,24,26,27:B1,2,3,4",
        "2-6|2-7|4-8",
        "Now a guard has to leave. Keep the two that make the bridge.",
        wrong="That man is half of the bridge.",
        praise="Between them, those two stop any man that comes alone.",
    ),
    script(
        Point.KING,
        "B:W19,25,29,30:B7,21,22,24",
        "22-26 30x23 21x30",
        "Break {W}’s back row, and get a king in two moves.",
        wrong="Which guard stops your jump? Pull it out.",
        praise="The guard had to leave, and you took its place.",
    ),
    idea=Idea.BACK_ROW,
)

_FORK = lesson(
    "king-tricks",
    "The fork",
    "Attack two pieces at once",
    _example(
        "B:W18,19:B1,K27",
        Beat("Look for two {W} pieces that touch the same empty square.", "", (18, 19, 23)),
        Beat(
            "Men can’t jump backward, so your king is safe there. Attack both.", "27-23", (18, 19)
        ),
        Beat("Whatever {W} moves, you get a jump.", "19-16"),
        Beat("Take the one that stayed.", "23x14"),
        Beat("Attacking two pieces at once is called a fork."),
    ),
    _gain(
        "B:W14,15:B4,K23",
        "23-18 14-10 18x11",
        "Which square touches both marked men from behind?",
        "Only one could get away. Take the other.",
        marks=(14, 15),
        wrong="That does not attack both men.",
        praise="Two men side by side are asking for it.",
    ),
    _gain(
        "B:W17,18:B12,K25",
        "25-22 17-13 22x15",
        "Find the fork.",
        "Take the one that stayed.",
        wrong="That does not attack both men.",
        praise="A king behind the lines is very dangerous.",
    ),
    _gain(
        "B:W6,7:B14,K15",
        "15-10 6-1 10x3",
        "Both men are about to be crowned. Make sure that only one is.",
        "Take the one that stayed.",
        wrong="That does not attack both men.",
        praise="Just in time.",
    ),
    idea=Idea.FORK,
)

_BREECHES = lesson(
    "breeches",
    "The breeches",
    "Step between two pieces",
    _example(
        "B:WK14,K23:BK22,K30",
        Beat(
            "Look for two {W} pieces on a slant, with one empty square between.", "", (14, 18, 23)
        ),
        Beat("Step in, and attack both. Each fills the other’s landing square.", "22-18", (14, 23)),
        Beat("Whatever {W} moves, you get a jump.", "23-27"),
        Beat("Take the one that stayed.", "18x9"),
        Beat("Players call this the breeches, an old word for pants."),
    ),
    _gain(
        "B:WK11,K18:B1,K10",
        "10-15 18-23 15x8",
        "Step right between the two marked kings.",
        "One king ran away. Take the other.",
        marks=(11, 18),
        wrong="That is not between them.",
        praise="Each piece blocked the other’s jump.",
    ),
    _gain(
        "B:W8,K15:BK16,K22",
        "16-11 8-3 11x18",
        "It works on a king and a man too. Find the square.",
        "Take the other one.",
        wrong="That is not between them.",
        praise="Only a king can do it, since one of the jumps goes backward.",
    ),
    _gain(
        "B:WK12,23:BK4,K10",
        "10-15 12-16 15-19 16-11 19x26",
        "The breeches are not there yet. Leave {W} no good move.",
        "Now win a piece.",
        "Take the other one.",
        praise="Near a king, beware of one empty square between two of your pieces.",
    ),
    idea=Idea.BREECHES,
)

_TRAPPED_KING = lesson(
    "trapped-king",
    "Trapping a king",
    "The edge is a cage",
    _example(
        "B:WK3,20:B10,K15",
        Beat("A king on the edge has two ways out at most. Find them.", "", (7, 8)),
        Beat("Then find the square that touches both: two rows straight out from it.", "15-11"),
        Beat("Whatever {W} moves, you get a jump.", "3-7"),
        Beat("Take the king.", "11x2"),
        Beat("Don’t chase a king. Count its ways out, and cover them."),
    ),
    _gain(
        "B:WK4:BK7",
        "7-3|7-11 4-8 3x12|11x4",
        "A king in this corner has one way out, the marked square. Stand guard over it.",
        "It had to come out. Jump!",
        marks=(8,),
        wrong="Stand where you could jump a king on the marked square.",
        praise="The corner with one square is called the single corner. Kings get trapped there.",
    ),
    _gain(
        "B:WK12,K19:BK7,K27",
        "7-11 12-8 11x4",
        "One king is on the edge. Cover both of its ways out.",
        praise="Keep your own kings near the middle.",
    ),
    _gain(
        "B:WK2,12:BK9,K16",
        "16-11 2-7 11x2",
        "Win a piece.",
        praise="A king on the edge is only half a king.",
    ),
    idea=Idea.TRAPPED_KING,
)

_NO_SAFE_MOVES = lesson(
    "no-safe-moves",
    "No safe moves",
    "Nobody may pass",
    _example(
        "B:W12,18,22:B4,9,10",
        Beat("Nobody may pass. So try each of {W}’s moves, and count the safe ones."),
        Beat("A man that steps here gets jumped, on all three squares.", "", (8, 14, 15)),
        Beat("That leaves just this step.", "", (17,)),
        Beat("So cover it.", "9-13"),
        Beat("Whatever {W} moves, you get a jump.", "18-15"),
        Beat("Take the man.", "10x19"),
        Beat("You attacked nothing, and still won a man."),
    ),
    _gain(
        "B:W19,20,24:B8,12,22",
        "8-11 19-15 11x18",
        "{W}’s men can step only to the marked squares. Cover both.",
        marks=(15, 16),
        praise="Count {W}’s safe moves, and your own.",
    ),
    _gain(
        "B:W13,22,23,26:B4,6,10,15",
        "10-14 22-17 14x21",
        "{W} has four men. Leave none of them a safe step.",
        praise="Late in a game, a spare move can be worth a piece.",
    ),
    _gain(
        "B:W16,19,K21:B8,12,K25",
        "25-22 19-15 12x19",
        "Win a piece without attacking one.",
        praise="{W} would have liked to pass.",
    ),
    idea=Idea.NO_SAFE_MOVES,
)

KINGS = Chapter(
    "kings",
    "Kings",
    "Get one, use it, trap theirs",
    (_RACE, _BACK_ROW, _FORK, _BREECHES, _TRAPPED_KING, _NO_SAFE_MOVES),
    opponent="puddle",
    rating=1600,
)
