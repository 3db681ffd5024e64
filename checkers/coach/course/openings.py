"""The lessons on starting a game well."""

from functools import partial

from checkers.coach.ideas import Idea
from checkers.coach.lessons import Beat, Chapter, Point, lesson, scene, script

_advice = partial(script, Point.ADVICE)
_central = partial(_advice, wrong="From there, your man can reach fewer squares.")
_shot = partial(script, Point.GAIN, wrong="Find the gap, and work backward to the gift.")
_safe = partial(script, Point.SAFETY, wrong="{W} can win a man after that.")

_CENTER = lesson(
    "center",
    "Take the center",
    "Where men are strongest",
    scene(
        Point.RULE,
        "B:W5:B13,15",
        Beat(
            "A man never goes back. From the middle, it can still reach all these squares.",
            rings=(18, 19, 22, 23, 24, *range(25, 33)),
        ),
        Beat(
            "From the edge, it can reach only these.",
            rings=(17, 21, 22, 25, 26, 29, 30, 31),
        ),
        Beat("So a man in the middle can attack, or back up a friend, on either side."),
    ),
    _central(
        "B:W21-32:B1-12",
        "9-14|10-14|10-15|11-15",
        "Open the game. Step to where your man can still help on both sides of the board.",
        praise="That man keeps its choices open.",
    ),
    _central(
        "B:W11,21,23-32:B1-10,12",
        "8x15",
        "You can take that man two ways. Which leaves your man more to do?",
        praise="When in doubt, capture toward the center.",
    ),
    _central(
        "B:W9,21,23-32:B1-8,10-12",
        "5x14",
        "Again you have two jumps. Which way is better?",
        praise="You brought a man from the edge to the middle.",
    ),
)

_TOGETHER = lesson(
    "together",
    "Move together",
    "Fill the gaps",
    scene(
        Point.LOSS,
        "W:W13,21-24,26-32:B1-8,10,14,16,20",
        Beat("Your men ran ahead, and left empty squares behind them.", "", (9, 11, 12)),
        Beat("{W} sees that, and offers a man.", "23-18"),
        Beat("You have to jump.", "14x23"),
        Beat("Now {W} takes two, and lands in your gap.", "26x19x12"),
        Beat("A jump needs a place to land. So after a man goes forward, fill in behind it."),
    ),
    _advice(
        "B:W19,21,22,24-32:B1-10,12,15",
        "7-11|8-11",
        "Your front man left a gap behind it, on the marked square. Fill it.",
        marks=(11,),
        wrong="That leaves the gap open.",
        praise="Bring your men up together, like a wall.",
    ),
    _advice(
        "B:W17,19,21,24-32:B1-7,9-12,15",
        "4-8",
        "That left a new gap. Fill it, and keep the two guards of your bridge at home.",
        wrong="Use the man in the corner, which guards the least.",
        praise="These first moves start a famous opening, the Old Fourteenth.",
    ),
    _advice(
        "B:W18,21,23-32:B1-8,10-12,14",
        "5-9|6-9",
        "Where could {W} land? Leave no room there.",
        wrong="{W} still has a square to land on.",
        praise="No gaps, no shots.",
    ),
)

_EARLY_SHOTS = lesson(
    "early-shots",
    "Early shots",
    "Punish a careless start",
    scene(
        Point.GAIN,
        "W:W20-23,25-32:B1-8,10,12,14,15",
        Beat("On a full board, each gap is new. So watch the square that {W} leaves.", "28-24"),
        Beat("It is empty now, and a double jump could end there.", "", (28,)),
        Beat("Work backward to the gift.", "15-18"),
        Beat("{W} has to jump.", "22x15"),
        Beat("Now you take two.", "10x19x28"),
        Beat("A man ahead, and the game has hardly begun."),
    ),
    _shot(
        "B:W13,20,22-27,29-32:B1-7,9,11,12,15,16",
        "16-19 23x16 12x19x28",
        "{W} has left the marked square empty. Use it.",
        marks=(28,),
        praise="The same gap, by another road.",
    ),
    _shot(
        "B:W13,17,19,23,25-32:B1-7,9-12,20",
        "10-15 19x10 7x14x21",
        "Which squares has {W} left empty? One is the end of a double jump.",
        praise="Check every gift, even in the first few moves.",
    ),
    _shot(
        "B:W17-19,22-24,26,27,29-32:B1,2,4-12,20",
        "9-14 18x9 5x14x21",
        "{W} has come forward too fast. Punish it.",
        praise="Men that rush ahead leave gaps behind them.",
    ),
    idea=Idea.TWO_FOR_ONE,
)

_EARLY_TRAPS = lesson(
    "early-traps",
    "Early traps",
    "Don’t fall for them",
    scene(
        Point.LOSS,
        "B:W17,21,23-32:B1-10,12,15",
        Beat("This step looks harmless. But look at the square that it leaves.", "12-16", (12,)),
        Beat("{W} offers a man.", "24-19"),
        Beat("You have to jump.", "15x24"),
        Beat("{W} takes two, and lands on that very square.", "28x19x12"),
        Beat("Before a move, ask: could a double jump end on the square that I leave?"),
    ),
    _safe(
        "B:W18,20-22,24-31:B1-3,5-11,15,16",
        "8-12|9-13|9-14|10-14",
        "Rushing forward loses a man here. Check the square that you leave, and then move.",
        praise="You checked before you stepped.",
    ),
    _safe(
        "B:W19-22,24-27,29-32:B1-3,5-12,15",
        "9-14|10-14|12-16|15-18",
        "Some moves here walk into a trap. Try {W}’s gifts in your head before you choose.",
        praise="You stepped around it.",
    ),
    _safe(
        "B:W18,19,21,22,24-28,30-32:B1,2,4-12,15",
        "9-14|11-16",
        "The board is getting crowded. Find a move that loses nothing.",
        praise="Center, no gaps, and check for shots. That is a good opening.",
    ),
)

OPENINGS = Chapter(
    "openings",
    "Openings",
    "Start the game well",
    (_CENTER, _TOGETHER, _EARLY_SHOTS, _EARLY_TRAPS),
    opponent="normal",
    rating=1700,
)
