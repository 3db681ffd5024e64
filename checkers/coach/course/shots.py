"""The lessons on shots: giving pieces up to take more."""

from functools import partial

from checkers.coach.ideas import Idea
from checkers.coach.lessons import Beat, Chapter, Point, lesson, scene, script

_example = partial(scene, Point.GAIN)
_shot = partial(script, Point.GAIN, wrong="Try each gift in your head. Where must {W} land?")
_squeeze = partial(script, Point.GAIN, wrong="Look for a man that can’t run or be backed up.")
_threat = partial(script, Point.GAIN, wrong="Look for a move that {W} has to answer.")

_TWO_FOR_ONE = lesson(
    "two-for-one",
    "The two-for-one",
    "Give one to take two",
    _example(
        "B:W23,24,27,29:B6,10,15,16",
        Beat("Start with a target: a {W} man with an empty square behind it.", "", (23, 26)),
        Beat("If a second {W} man stood in this one’s place, you could jump both.", "", (15,)),
        Beat("You can bring one there. Give your man away.", "15-19"),
        Beat("{W} has to jump, and lands just where you wanted.", "24x15"),
        Beat("Now you take two.", "10x19x26"),
        Beat("You gave one and took two. That is a two-for-one."),
    ),
    _shot(
        "B:W22,24,30:B6,10,15",
        "15-18 22x15 10x19x28",
        "The marked man is your target. Which gift brings a second man into line?",
        "Yes! Now take two.",
        marks=(24,),
        praise="A trick that starts by giving a piece away is called a shot.",
    ),
    _shot(
        "B:W18,20,29:B4,8,12",
        "12-16 20x11 8x15x22",
        "Find the target. Then pull a man off the edge, into line with it.",
        praise="{W} had to jump, so you chose where that man went.",
    ),
    _shot(
        "B:W14,16,20,26:B1,3,8,19",
        "8-11 16x7 3x10x17",
        "Find the two-for-one.",
        praise="Target, gift, jump. Look for it in every game.",
    ),
    idea=Idea.TWO_FOR_ONE,
)

_IN_A_CROWD = lesson(
    "in-a-crowd",
    "Shots in a crowd",
    "Look for the gaps",
    _example(
        "B:W13,20,22,23,27,28:B6,9,10,12,14,15",
        Beat("In a crowd, look for an empty square behind one of {W}’s men.", "", (26,)),
        Beat("Work backward. To land there, you would jump from this square.", "", (19,)),
        Beat("To get there, this man of yours needs something to jump first.", "", (10,)),
        Beat("This gift brings it one.", "15-18"),
        Beat("{W} has to jump.", "22x15"),
        Beat("Now you take two.", "10x19x26"),
        Beat("Start from the gap, and work backward to the gift."),
    ),
    _shot(
        "B:W10,15,22,27,28,30:B1,12,13,16,19,20",
        "19-24 28x19 16x23x32",
        "The marked square is the gap. Work backward from it.",
        marks=(32,),
        praise="The gap showed you the gift.",
    ),
    _shot(
        "B:W11,13,26,27,29,30:B4,5,10,12,15,18",
        "18-23 26x19 15x24x31",
        "Find the gaps, then find the gift.",
        praise="Two men, and a king as well.",
    ),
    _shot(
        "B:W12,17,18,19,29,32:B4,5,9,10,11,28",
        "9-14 18x9 5x14x21",
        "There is a shot here too. Find it.",
        praise="If the gaps don’t show it, try every gift in turn.",
    ),
    idea=Idea.TWO_FOR_ONE,
)

_THREE_FOR_ONE = lesson(
    "three-for-one",
    "The three-for-one",
    "A longer road",
    _example(
        "B:W14,15,22:B2,7,8",
        Beat("Men with an empty square between them make a road for a jump.", "", (11, 18, 25)),
        Beat("This man could ride it, if it had a first piece to jump.", "", (2,)),
        Beat("So give a man away, to bring one.", "7-10"),
        Beat("{W} has to jump.", "14x7"),
        Beat("Now you take three.", "2x11x18x25"),
        Beat("Find the road first, and then a way onto it."),
    ),
    _shot(
        "B:W15,16,24,30:B4,7,8,14",
        "8-11 15x8 4x11x20x27",
        "The marked squares are the road. Find a way onto it.",
        marks=(20, 27),
        praise="The road can zigzag.",
    ),
    _shot(
        "B:W17,18,26,29,32:B2,6,9,10,16",
        "9-14 18x9 6x13x22x31",
        "Find the road all the way to the king row.",
        praise="Three men and a crown, for the price of one.",
    ),
    _shot(
        "B:W10,14,15,K16,32:B1,13,K17,28",
        "1-6 10x1 17x10x19x12",
        "Give one, and take three.",
        praise="A king’s road can turn back, and a gift can clear the way for it.",
    ),
    idea=Idea.BIG_SHOT,
)

_THREE_FOR_TWO = lesson(
    "three-for-two",
    "The three-for-two",
    "Two gifts in a row",
    _example(
        "B:W14,22,23:B3,8,15",
        Beat(
            "Here is a road of empty squares, but no single gift gets you on it.", "", (10, 17, 26)
        ),
        Beat("You need a {W} man here. Each gift walks a man one jump closer.", "", (7,)),
        Beat("Give the first man.", "15-19 23x16"),
        Beat("Give the second.", "8-11 16x7"),
        Beat("Now you take three.", "3x10x17x26"),
        Beat("Count before you start: two given, three taken."),
    ),
    _shot(
        "B:W15,22,23:B1,6,14",
        "14-17 22x13 6-9 13x6 1x10x19x26",
        "Give two men, to walk one of {W}’s all the way to your marked man.",
        "Good. Give the second.",
        marks=(1,),
        praise="When every reply is a jump, you can see a long way ahead.",
    ),
    _shot(
        "B:W15,21,23,25:B2,7,12,14",
        "14-17 21x14 7-10 14x7 2x11x18x27",
        "Find the road. Which of {W}’s men can you walk to the start of it?",
        "Good. One more gift.",
        praise="You saw the whole shot.",
    ),
    _shot(
        "B:W15,22,24,30,31:B1,5,8,12,13",
        "13-17 22x13 5-9 13x6 1x10x19x28",
        "Give two, and take three.",
        "Keep going.",
        praise="{W} never had a choice.",
    ),
    idea=Idea.BIG_SHOT,
)

_IN_AND_OUT = lesson(
    "in-and-out",
    "The in-and-out",
    "A new king has to stop",
    _example(
        "B:W9,19,27,29:B1,3,4,7",
        Beat("Look for a {W} man that could jump into your back row.", "", (9, 2)),
        Beat("Let it in.", "1-6"),
        Beat("{W} has to jump, and a new king has to stop.", "9x2"),
        Beat("Its next jump is forced, so you get a free move. Use it to get ready.", "3-8"),
        Beat("{W} has to jump back out.", "2x11"),
        Beat("Now you take three.", "8x15x24x31"),
        Beat("In, a free move, and out. That is the in-and-out."),
    ),
    _shot(
        "B:W12,19,27,30,32:B1,2,3,6,28",
        "3-8 12x3 2-7 3x10 6x15x24x31",
        "Invite the marked man into your king row.",
        "Now make the new king jump back out.",
        marks=(12,),
        praise="{W}’s king did not last long.",
    ),
    _shot(
        "B:W11,18,21,26,29,31:B1,3,6,12,13,19",
        "3-7 11x2 1-5 2x9 5x14x23x30",
        "Which of {W}’s men could jump into your back row? Let it.",
        "The king has to jump out next. Be waiting for it.",
        praise="The free move in the middle is the secret.",
    ),
    _shot(
        "B:W11,17,22,24,25,32:B2,5,6,10,13",
        "2-7 11x2 10-15 2x9 5x14x21x30",
        "Find the in-and-out.",
        "Use your free move.",
        praise="Sometimes the free move only has to spoil nothing.",
    ),
    idea=Idea.IN_AND_OUT,
)

_SQUEEZE = lesson(
    "squeeze",
    "The squeeze",
    "Attack a man that can’t run",
    _example(
        "B:W11,24,25:B14,17,18",
        Beat("Pick a {W} man that stands alone, and ask two questions.", "", (25,)),
        Beat("Can it run? Not this way: a man that steps here gets jumped.", "", (22,)),
        Beat("Can a friend fill the empty square behind it? No, none is near.", "", (30,)),
        Beat("So attack it from the other side. On the edge, it can’t jump you.", "17-21", (25,)),
        Beat("Whatever {W} moves, you get a jump.", "11-7"),
        Beat("You take the man.", "21x30"),
        Beat("That is a squeeze. You won a man without giving one."),
    ),
    _squeeze(
        "B:W14,21,23,29:B4,7,15,16",
        "15-18 14-9 18x27",
        "The marked man has no friend nearby. Attack it, so that it can’t jump you.",
        marks=(23,),
        praise="A man on its own is a target.",
    ),
    _squeeze(
        "B:W11,20,27,30:B2,5,18,19",
        "19-24 11-8 24x31",
        "Ask of each man: can it run, and can it be backed up?",
        praise="Before you attack, check where it could run.",
    ),
    _squeeze(
        "B:WK1,23,24:B10,15,16",
        "16-20 1-6 20x27",
        "Win a man without giving one.",
        praise="It had no safe step, and no friend behind it.",
    ),
    idea=Idea.SQUEEZE,
)

_SETTING_UP = lesson(
    "setting-up",
    "Setting up a shot",
    "The move before the gift",
    _example(
        "B:W15,20,21,27,30:B2,5,9,14,19",
        Beat("A gift here would be only a trade. It needs a second man to jump.", "", (17,)),
        Beat("Ask where you wish that man stood. This square would do.", "", (23,)),
        Beat("So attack a man, and chase it there.", "19-24", (27,)),
        Beat("It runs right into line.", "27-23"),
        Beat("Now the gift works.", "14-17 21x14"),
        Beat("You take two.", "9x18x27"),
        Beat("When a shot almost works, look for a threat that brings the missing piece."),
    ),
    _threat(
        "B:W10,20,24,25,32:B8,11,12,16,17",
        "17-21 25-22 16-19 24x15 11x18x25",
        "Attack the marked man, and see where it has to go.",
        "Now find the shot.",
        marks=(25,),
        praise="A threat can steer a piece almost as well as a gift.",
    ),
    _threat(
        "B:W17,18,21,22,26:B5,7,9,13,19",
        "7-11 17-14 11-15 18x11 9x18x25",
        "Make a quiet move that gets a shot ready.",
        "Now find the shot.",
        praise="Quiet moves are the hardest to see.",
    ),
    _threat(
        "B:W17,18,22,29,30:B5,7,9,11,13",
        "7-10 29-25 9-14 18x9 5x14x21",
        "A shot almost works here. Find what it lacks.",
        "Now find the shot.",
        praise="You fixed the shot before you fired it.",
    ),
    idea=Idea.TWO_FOR_ONE,
)

_LONG_SHOTS = lesson(
    "long-shots",
    "Long shots",
    "Four moves deep",
    _example(
        "B:W14,15,29,31:B2,7,18,22",
        Beat(
            "A long shot is two short ideas. Here a two-for-one would end on this square.",
            "",
            (18,),
        ),
        Beat(
            "Your own man is in the way. Forced jumps can clear it, and add to the road.",
            "22-26 31x22",
        ),
        Beat("You take one in return, and then {W} jumps again.", "18x25 29x22"),
        Beat("Stop and look afresh. Now there is a road of empty squares.", "", (11, 18, 25)),
        Beat("So make the gift.", "7-10 14x7"),
        Beat("You take three.", "2x11x18x25"),
        Beat("Follow the forced jumps in your head, and then look again."),
    ),
    _shot(
        "B:W14,17,22,23,24,28:B2,4,6,12,13,15",
        "15-19 23x16 12x19 24x15 6-10 14x7 2x11x18x25",
        "Offer your marked man. When the jumps end, a {W} man will stand there.",
        "Take one in return.",
        "Now the gift.",
        marks=(15,),
        praise="Four moves deep, and every reply was a jump.",
    ),
    _shot(
        "B:W17,25,26,28,32:B3,7,10,15,19",
        "19-23 26x19 15x24 28x19 10-15 19x10 7x14x21x30",
        "Find the road. Then find the jumps that bring a man to the start of it.",
        "Take one in return.",
        "Now the gift.",
        praise="Two short ideas made one long shot.",
    ),
    _shot(
        "B:W13,15,23,26,30:B1,6,16,17,19",
        "17-22 26x17 19x26 30x23 6-9 13x6 1x10x19x26",
        "Try to see all four moves before you touch a piece.",
        "Keep going.",
        "Finish it.",
        praise="You saw it to the end.",
    ),
    idea=Idea.BIG_SHOT,
)

SHOTS = Chapter(
    "shots",
    "Shots",
    "Give a little to take a lot",
    (
        *(_TWO_FOR_ONE, _IN_A_CROWD, _THREE_FOR_ONE, _THREE_FOR_TWO),
        *(_IN_AND_OUT, _SQUEEZE, _SETTING_UP, _LONG_SHOTS),
    ),
    opponent="dash",
    rating=1400,
)
