"""The lessons on the classic endings. Each shows the plan, and then has it played out."""

from functools import partial

from checkers.coach.ideas import Idea
from checkers.coach.lessons import Beat, Chapter, Finish, PlayedOut, Point, lesson, scene

_won = partial(scene, Point.WIN)
_EVERY_SECOND_ROW = tuple(first + along for first in (1, 9, 17, 25) for along in range(4))

_TWO_KINGS = lesson(
    "two-kings",
    "Two kings against one",
    "Catch the last king",
    _won(
        "B:WK5:BK6,K10",
        Beat("{W} hides in the double corner, stepping between these squares.", "", (1, 5)),
        Beat("Take one of them yourself, and the king has to come out.", "6-1 5-9"),
        Beat("Take the other, so that it can’t go back.", "1-5 9-13"),
        Beat("Bring your second king up the middle.", "10-15 13-17"),
        Beat("Keep {W} by the edge.", "15-18 17-13"),
        Beat("Cover its last way out.", "18-22"),
        Beat("Whatever {W} moves, you get a jump.", "13-9 5x14"),
        Beat("Step into the corner, push the king out, and trap it on the edge."),
    ),
    PlayedOut(
        "B:WK20:BK15,K28",
        "The king is out of the corner. Count its ways out, and cover them.",
        "That is the last part of the plan.",
    ),
    PlayedOut(
        "B:WK28:BK23,K27",
        "Now step into the corner, and push it out first. Press Hint if you get stuck.",
        "The same plan works in both double corners.",
    ),
    PlayedOut(
        "B:WK32:BK14,K15",
        "Win from here.",
        "Now you can finish a game with two kings against one.",
    ),
    idea=Idea.KNOWN_ENDING,
)

_KING_AND_MAN = lesson(
    "king-and-man",
    "Before the second king",
    "Win with a man or two",
    _won(
        "B:WK21:BK9,13",
        Beat("Before you run for a second king, count this one’s ways out: two.", "", (17, 25)),
        Beat("Your king covers the way toward the middle.", "9-14 21-25"),
        Beat("Bring the man up. It guards the squares ahead, just as a king does.", "13-17 25-21"),
        Beat("It covers the other way out.", "17-22"),
        Beat("Whatever {W} moves, you get a jump.", "21-17 14x21"),
        Beat("If the king is by the edge, trap it. If it is free, crown your man first."),
    ),
    PlayedOut(
        "B:WK25:B13,K14",
        "The king is near the single corner. Keep it there, and trap it.",
        "By the edge, a king and a man are enough.",
    ),
    PlayedOut(
        "B:WK27:B17,K20",
        "This king is free, so crown your man. Keep it safe on the way.",
        "With two kings, you know the rest.",
        Finish.CROWN,
    ),
    PlayedOut(
        "B:WK26:B14,17",
        "Two men can beat a king here. Only one first move wins.",
        "Even a king needs room.",
    ),
    idea=Idea.KNOWN_ENDING,
)

_THE_MOVE = lesson(
    "the-move",
    "The move",
    "Who has to give way?",
    _won(
        "B:WK26:BK14",
        Beat("When two pieces meet, one has to give way. You can count which."),
        Beat("On your turn, count the rows up to {W}’s piece: one, two, three.", "", (18, 22, 26)),
        Beat("The count is odd, so you “have the move.” Step up and face it.", "14-18"),
        Beat("{W} has to give way.", "26-30"),
        Beat("Face it again.", "18-22"),
        Beat("Whatever {W} moves, you get a jump.", "30-25 22x29"),
        Beat("With the move, you can drive a piece to the edge."),
    ),
    scene(
        Point.DRAW,
        "B:WK26:BK18",
        Beat(
            "Here it is two rows. The count is even, so you are the one to give way.", "", (22, 26)
        ),
    ),
    _won(
        "B:W18,21:B5,9",
        Beat("You can count with more pieces too, if both sides have the same number."),
        Beat(
            "Take your back row, and every second row after it. Count both colors there.",
            rings=_EVERY_SECOND_ROW,
        ),
        Beat("There are two. The count is even, so {W} has the move.", "", (9, 18)),
        Beat("But a trade can turn that around.", "9-14 18x9"),
        Beat("Take one in return. Now it is {W} who has to give way.", "5x14"),
        Beat("Whatever {W} moves, you get a jump.", "21-17 14x21"),
        Beat("Odd on your turn: you have the move. Even: look for a trade."),
    ),
    PlayedOut(
        "B:W31:B10",
        "Count the rows: five. The count is odd, so go and meet that man face to face.",
        "A man that has to give way steps into a jump.",
    ),
    PlayedOut(
        "B:WK7:BK17",
        "Count the rows, and then drive the king to the edge. Only one first move wins.",
        "Three rows, so you had the move.",
    ),
    PlayedOut(
        "B:WK3:BK24",
        "You have the move. But a king is safe in a double corner, so head it off.",
        "The move wins only if you keep the king out of the double corners.",
    ),
    PlayedOut(
        "B:W23,28:B12,15",
        "Count who has the move. Then find the win.",
        "When the count is even, a trade can win you the move.",
    ),
    idea=Idea.KNOWN_ENDING,
)

_HOLDING = lesson(
    "holding",
    "Holding a draw",
    "Save a bad game",
    scene(
        Point.DRAW,
        "B:WK19:BK27",
        Beat(
            "When you can’t win, head for a double corner. It has two safe squares.", "", (28, 32)
        ),
        Beat("Step in.", "27-32 19-23"),
        Beat("{W} covers one way out, so use your other square.", "32-28 23-19"),
        Beat("And back again.", "28-32"),
        Beat("One king can’t catch you there. Two can, so then you need a trick."),
    ),
    scene(
        Point.DRAW,
        "B:WK3,K12,K31:BK6,K15",
        Beat(
            "You are a king behind, but two kings stand on the edge. Find their exits.",
            "",
            (7, 8, 16),
        ),
        Beat("This square touches all three, so one king holds two. That is a pin.", "15-11"),
        Beat("That leaves one free king each, and the game is a draw.", "", (6, 31)),
    ),
    PlayedOut(
        "B:WK14:BK6",
        "Find the nearest double corner, and last six moves.",
        "One king can never catch another in the double corner.",
        Finish.DRAW,
    ),
    PlayedOut(
        "B:WK11,K18:BK10",
        "Two kings would push you out, so a corner won’t do. Look for a trick you know.",
        "The breeches won your king back.",
        Finish.DRAW,
    ),
    PlayedOut(
        "B:WK2,K21,K30:BK18,K27",
        "Two against three usually loses. Find the pin, and last six moves.",
        "When you are behind, keep your pieces and look for a way to pin theirs.",
        Finish.DRAW,
    ),
    idea=Idea.KNOWN_ENDING,
)

_THREE_AGAINST_TWO = lesson(
    "three-against-two",
    "Three against two",
    "Force the trade",
    _won(
        "B:WK29,K32:BK10,K18,K22",
        Beat("With three kings against two, don’t chase. Plan one trade."),
        Beat("A trade needs two kings in line, aimed at one of {W}’s.", "", (18, 22, 29)),
        Beat(
            "But {W} could jump both, and land here. So fill this square first.",
            "10-15 32-27",
            (15,),
        ),
        Beat("Now offer the front king.", "22-25"),
        Beat("{W} has to jump, and you take one in return.", "29x22 18x25"),
        Beat("Two against one, and you know how to win that."),
    ),
    PlayedOut(
        "B:WK1,K4:BK11,K15,K23",
        "Which two of your kings are in line? Force a trade, or win a king.",
        "Now it is two against one at worst.",
        Finish.CAPTURE,
    ),
    PlayedOut(
        "B:WK28,K32:BK14,K15,K18",
        "Both kings hide in one double corner. Walk up together, and look for the trade.",
        "You broke into the corner.",
        Finish.CAPTURE,
    ),
    PlayedOut(
        "B:WK1,K32:BK15,K18,K22",
        "The hard case: a king in each double corner. Line your kings up, and force a trade.",
        "Three kings in a line can threaten a trade at both ends.",
        Finish.CAPTURE,
    ),
    idea=Idea.TRADE,
)

_BRIDGE = lesson(
    "bridge",
    "The bridge",
    "Cross it, and defend it",
    _won(
        "B:W30,32:B14,22,23",
        Beat("{W}’s guards make a bridge. They would jump a man that came alone.", "", (30, 32)),
        Beat("But both jumps land on this square, and your man fills it.", "", (23,)),
        Beat("So another man can walk under.", "22-26 32-28"),
        Beat("The guard had nowhere to land. Crown!", "26-31"),
        Beat("It takes two men to cross a bridge: one to hold it, and one to walk under."),
    ),
    PlayedOut(
        "B:W30,32:B19,22",
        "Where would the guards land? Put a man there, and get a king with the other.",
        "Guards have to move too, and then the bridge falls.",
        Finish.CROWN,
    ),
    PlayedOut(
        "B:W30,32:B17,23",
        "One man holds the bridge already. Get a king. Only one first move wins.",
        "Keep one man on the bridge until the other is across.",
        Finish.CROWN,
    ),
    PlayedOut(
        "B:W10,K7:B1,3,K18",
        "Now the bridge is yours, and {W} has crossed it. Win a piece, or force a trade.",
        "Crossing a bridge is not the same as winning.",
        Finish.CAPTURE,
    ),
    idea=Idea.KNOWN_ENDING,
)

_FIRST_POSITION = lesson(
    "first-position",
    "First Position",
    "The most famous ending",
    _won(
        "B:WK5,21:BK6,K10",
        Beat(
            "You know it by a king in the double corner, and a man on the same side.", "", (5, 21)
        ),
        Beat("Step one is to make the man come forward. Push the king out.", "6-1 5-9"),
        Beat("Go around the outside, and leave {W} short of good moves.", "10-15 21-17"),
        Beat("Chase the man to the edge, where it is in its own king’s way.", "15-18 17-13"),
        Beat("Step two is to part the king from the man. Wait behind them.", "18-22 9-14"),
        Beat("The king has left the corner. Block the way back.", "1-6 14-17"),
        Beat("Your king is attacked, so step to the middle.", "22-18 17-21", (22,)),
        Beat("Stand between the king and its man.", "18-14 21-25"),
        Beat("Step three: one king watches the man, and the other goes hunting.", "", (6, 14)),
    ),
    PlayedOut(
        "B:WK25,13:BK6,K14",
        "Start with step three. Keep the man watched, and trap the king.",
        "Now go back one step.",
        Finish.CAPTURE,
    ),
    PlayedOut(
        "B:WK9,13:BK1,K18",
        "From step two: part the king from its man, and then win a piece.",
        "Only the first step is left to learn.",
        Finish.CAPTURE,
    ),
    PlayedOut(
        "B:WK5,21:BK6,K10",
        "Now all three steps by yourself, against the best defense.",
        "That was First Position: push, part and hunt.",
        Finish.CAPTURE,
    ),
    idea=Idea.KNOWN_ENDING,
)

_SECOND_POSITION = lesson(
    "second-position",
    "Second Position",
    "Hold, crown and trade",
    _won(
        "B:WK8,12,13:BK1,3,6",
        Beat("You know it by two {W} men stuck on the sides, held by two of yours.", "", (12, 13)),
        Beat("The count is odd, so you have the move. Bring your king out.", "1-5 8-11"),
        Beat("Head for the middle.", "5-9 11-15"),
        Beat("Only {W}’s king can move safely, so it will have to give way.", "9-14 15-11"),
        Beat("Keep after it.", "14-18 11-16"),
        Beat("Face it again.", "18-15 16-20"),
        Beat("Now your king takes over the watch of this man.", "15-11", (12,)),
        Beat("That frees your back man to go for a crown. Later, the other goes too.", "", (3,)),
    ),
    _won(
        "B:W12,13,K32:BK6,K11,K19",
        Beat("Much later, two kings watch the men. The third closes in.", "19-24 32-28", (6, 11)),
        Beat("Line up a trade.", "11-16"),
        Beat("{W} has to jump, and you take one in return.", "28x19 16x23"),
        Beat("{W}’s king is gone. Hold the men, crown your own, and then trade."),
    ),
    PlayedOut(
        "B:W12,K22:B3,K11",
        "Your man holds {W}’s man, so it is king against king. Use the move.",
        "A man that is held has no safe move to spare.",
        Finish.CAPTURE,
    ),
    PlayedOut(
        "B:W12,K21:B3,K27",
        "Leave your guard at home, and run {W} out of moves. Only one first move wins.",
        "The held man could not help its king.",
        Finish.CAPTURE,
    ),
    PlayedOut(
        "B:W8,13:BK6,K23",
        "This is where the example ended, a move later. Win a piece, or force a trade.",
        "That was Second Position: hold, crown and trade.",
        Finish.CAPTURE,
    ),
    idea=Idea.KNOWN_ENDING,
)

ENDINGS = Chapter(
    "endings",
    "Endings",
    "Turn a lead into a win",
    (
        *(_TWO_KINGS, _KING_AND_MAN, _THE_MOVE, _HOLDING),
        *(_THREE_AGAINST_TWO, _BRIDGE, _FIRST_POSITION, _SECOND_POSITION),
    ),
    opponent="bandit",
    rating=2400,
)
