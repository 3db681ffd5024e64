"""The lessons on keeping your pieces, and on trades."""

from functools import partial

from checkers.coach.ideas import Idea
from checkers.coach.lessons import Beat, Chapter, Point, lesson, scene, script

_safe = partial(script, Point.SAFETY)
_better_jump = partial(script, Point.GAIN, wrong="{W} takes one in return.")
_trade = partial(script, Point.TRADE, wrong="Offer a piece where you can take one in return.")

_STAYING_SAFE = lesson(
    "staying-safe",
    "Staying safe",
    "Look before you move",
    scene(
        Point.LOSS,
        "B:W18,32:B1,11",
        Beat("Say you step here, right in front of {W}’s man.", "11-15"),
        Beat("The square behind you is empty, so {W} jumps.", "18x11", (11,)),
        Beat("You lost a man for nothing. Let’s take that back."),
    ),
    scene(
        Point.SAFETY,
        "B:W18,32:B1,11",
        Beat("Before a step, ask: will I touch a {W} piece, with room behind me?", "", (15, 18)),
        Beat("On this square you touch nothing, so it is safe.", "11-16"),
        Beat("Ask that before every move."),
    ),
    _safe(
        "B:W19,29:B10",
        "10-14",
        "One step lets {W} jump you. Take the other.",
        wrong="{W} can jump you there.",
        praise="You touched nothing, so nothing can jump you.",
    ),
    _safe(
        "B:W13,26,27:B3,18,19",
        "3-7|3-8",
        "Try each step of the two marked men in your head. Then find a safe move.",
        marks=(18, 19),
        wrong="{W} can jump you there.",
        praise="A piece that can be jumped for free is called a hanging piece.",
    ),
    _safe(
        "B:W17,26,27:B9,12,20",
        "9-13|12-16",
        "Check each move before you make it. Find one that loses nothing.",
        wrong="That leaves a man open to a jump.",
        praise="You looked before you stepped.",
    ),
    _safe(
        "B:W16,19,22,32:B7,10,14,20",
        "20-24",
        "Only one move is safe here. Find it.",
        wrong="That leaves a man open to a jump.",
        praise="It pays to check every move.",
    ),
    idea=Idea.HANGING_PIECE,
)

_RUNNING = lesson(
    "running",
    "Under attack",
    "Get out of the way",
    scene(
        Point.SAFETY,
        "W:W25,32:B1,17",
        Beat("Always look at the piece that {W} has just moved.", "25-21"),
        Beat("It touches your man, which has room behind it. Your man is attacked.", "", (17,)),
        Beat("So step away, to a square that is safe.", "17-22"),
        Beat("After every move of {W}’s, ask: what could it jump next?"),
    ),
    _safe(
        "B:W13,28,29:B3,9,20",
        "9-14",
        "Your marked man is attacked. Move it away.",
        marks=(9,),
        wrong="{W} can still jump it.",
        praise="It got away.",
    ),
    _safe(
        "B:W20,27,32:B1,16,18",
        "16-19",
        "One of your men is attacked. Look for two pieces that touch, and save yours.",
        wrong="You still lose a man.",
        praise="You saw it by yourself.",
    ),
    _safe(
        "B:W20,22,26,27:B6,12,15,17",
        "17-21",
        "Which man is in danger now? Get it to safety.",
        wrong="You still lose a man.",
        praise="A piece on the edge can never be jumped.",
    ),
)

_BACKING_UP = lesson(
    "backing-up",
    "Back it up",
    "Leave nowhere to land",
    scene(
        Point.SAFETY,
        "B:W21,25:B6,10,17",
        Beat("This man is attacked.", "", (17,)),
        Beat("Running won’t help: a man that steps here gets jumped.", "", (22,)),
        Beat("So find the empty square where {W} would land.", "", (14,)),
        Beat("Fill it with another man.", "10-14"),
        Beat("With nowhere to land, there is no jump."),
    ),
    _safe(
        "B:W14,20,28:B7,16,19",
        "7-11",
        "Your marked man is attacked. Where would {W} land? Get there first.",
        marks=(16,),
        wrong="{W} still has a square to land on.",
        praise="You backed it up.",
    ),
    _safe(
        "B:W13,17,21,25:B6,14,18,19",
        "6-10",
        "Find the man that is attacked, and back it up.",
        wrong="You still lose a man.",
        praise="Men are safest in pairs.",
    ),
    _safe(
        "B:W17,18,22,24:B4,7,10,15",
        "7-11",
        "Something is attacked. Save it.",
        wrong="You still lose a man.",
        praise="Run away or back up: those are the two easy ways to save a man.",
    ),
)

_WHICH_JUMP = lesson(
    "which-jump",
    "Which jump?",
    "Look past the capture",
    scene(
        Point.RULE,
        "B:W14,15,23,26:B1,10",
        Beat("You have two jumps. Picture your man on each square where it lands.", "", (17, 19)),
        Beat("This way, it lands beside another man.", "10x19"),
        Beat("{W} takes one in return, and you have won nothing.", "23x16"),
        Beat("Let’s try the other way."),
    ),
    scene(
        Point.GAIN,
        "B:W14,15,23,26:B1,10",
        Beat("This way, it lands where nothing touches it.", "10x17"),
        Beat("You won a man for good. Always look one move past your jump."),
    ),
    _better_jump(
        "B:W15,18,22,24:B6,7,10,14",
        "14x23",
        "You can land on either marked square. Look at what you leave behind, too.",
        marks=(23, 28),
        praise="Count what you take, and then what you lose.",
    ),
    _better_jump(
        "B:W15,19,22,30:B6,8,11,16",
        "16x23",
        "The biggest jump is not always best. Take the one where {W} gets nothing in return.",
        praise="One for nothing, and everything is safe.",
    ),
    _better_jump(
        "B:W14,15,23,28,32:B1,8,11,19,20",
        "19x26",
        "One of these jumps wins a man for good. Which?",
        praise="You looked past the jump. That is the habit to keep.",
    ),
    idea=Idea.HANGING_PIECE,
)

_EVEN_TRADES = lesson(
    "even-trades",
    "Even trades",
    "One for one",
    scene(
        Point.TRADE,
        "B:W22,25,30,31,32:B1,2,6,10,14",
        Beat(
            "Being jumped is fine if you take one in return. See where {W} would land.", "", (15,)
        ),
        Beat("This man is ready for it, so you can offer the other.", "14-18", (10,)),
        Beat("{W} has to jump.", "22x15"),
        Beat("You take one in return.", "10x19"),
        Beat("One for one, and nobody is ahead. That is an even trade."),
    ),
    _trade(
        "B:W23,30,31,32:B1,2,12,15",
        "15-19 23x16 12x19",
        "Make a trade. Your marked man will take one in return.",
        "Now take one in return.",
        marks=(12,),
        praise="You checked where {W} would land.",
    ),
    _safe(
        "B:W21,24,26,32:B6,8,13,17",
        "17-22 26x17 13x22",
        "Your marked man is attacked. Move it to where you can take one in return.",
        "Now take one in return.",
        marks=(17,),
        wrong="That loses a man for nothing.",
        praise="A trade is the third way to save a man.",
    ),
    _safe(
        "B:W13,17,20,23,26:B1,4,6,12,16",
        "16-19 23x16 12x19",
        "You are about to lose a man. Can you run, back up or trade?",
        "Now take one in return.",
        wrong="That loses a man for nothing.",
        praise="Run, back up or trade. Look for all three.",
    ),
)

_TRADING = lesson(
    "trading",
    "Trade when ahead",
    "Make your lead count",
    scene(
        Point.TRADE,
        "B:W20,29:B2,7,11",
        Beat("Count the pieces. You have three and {W} has two, so a trade helps you."),
        Beat("Line up two men, and offer the front one.", "11-16", (7,)),
        Beat("{W} has to jump.", "20x11"),
        Beat("You take one in return.", "7x16"),
        Beat("Now you have twice as many. Each trade makes your lead count for more."),
    ),
    _trade(
        "B:WK5,K20:BK6,K18,K23",
        "6-9 5x14 18x9",
        "You are a king ahead. Make {W} land beside your marked king.",
        "Yes! Now take one in return.",
        marks=(18,),
        praise="Two against one is much easier to win than three against two.",
    ),
    _trade(
        "B:WK16,31:B2,8,23",
        "8-11 16x7 2x11",
        "You are ahead again. Trade a man for {W}’s king.",
        "Now take one in return.",
        praise="A man for a king is the best trade of all.",
    ),
    _trade(
        "B:WK18,K22:B5,K9,K29",
        "9-14 18x9 5x14",
        "Count the pieces, and then make your lead count.",
        "Now take one in return.",
        praise="Trade when you are ahead. When you are behind, keep your pieces.",
    ),
    idea=Idea.TRADE,
)

_SEEING_IT_COMING = lesson(
    "seeing-it-coming",
    "See it coming",
    "Beware of gifts",
    scene(
        Point.LOSS,
        "W:W21,25,29:B4,13,15",
        Beat("All looks quiet. But ask: what if {W} gives me a man?", "21-17"),
        Beat("You have to jump, and that pulls your man into line.", "13x22"),
        Beat("Now {W} takes two.", "25x18x11"),
        Beat("The gift cost you a man. Let’s go back, and give you the turn."),
    ),
    scene(
        Point.SAFETY,
        "B:W21,25,29:B4,13,15",
        Beat("The trick needs both of these men right where they are.", "", (13, 15)),
        Beat("Move one of them, and you are safe.", "15-19"),
        Beat("Each turn, picture every gift that {W} could make, and where you would land."),
    ),
    _safe(
        "B:W24,25,27,30:B3,4,17,18",
        "17-21|17-22",
        "{W} plans to give you one man, and then jump both marked men. Break them up.",
        marks=(17, 18),
        wrong="{W} can still win a man.",
        praise="You must jump what you are given, so watch out for gifts.",
    ),
    _safe(
        "B:W17,18,22,25:B1,7,9,11",
        "9-13|11-16",
        "{W} wants to pull one marked man forward, and take both. Move one to safety.",
        marks=(9, 11),
        wrong="{W} can still win a man.",
        praise="Gaps between your men are what a double jump needs.",
    ),
    _safe(
        "B:W21,23,31,32:B5,10,14,17",
        "10-15|17-22",
        "Nothing is attacked, but {W} has a trick ready. Stop it.",
        wrong="{W} can still win a man.",
        praise="Ask each turn: what if {W} gives me a piece?",
    ),
)

SAFETY = Chapter(
    "safety",
    "Safe moves and trades",
    "Stop giving pieces away",
    (_STAYING_SAFE, _RUNNING, _BACKING_UP, _WHICH_JUMP, _EVEN_TRADES, _TRADING, _SEEING_IT_COMING),
    opponent="shelly",
    rating=950,
)
