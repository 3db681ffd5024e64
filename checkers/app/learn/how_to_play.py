"""How to play. The words follow the rules in force and the player's colors."""

from checkers.app.learn.rule_topics import rule_topics
from checkers.app.routes import learn, study, today
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.tree import Child, Node, h
from checkers.app.ui.widgets import button
from checkers.rules import AMERICAN, Rules, parse_rules

_TIPS = {
    "Guard your back row.": "While it is full, nothing can be crowned there.",
    "Take the center.": "A piece in the middle has two ways to go; one on the edge has one.",
    "Move in pairs.": "A friend behind a piece fills the square that a jump would land on.",
    "Trade when you are ahead,": "but not when you are behind. Two against one is a big lead.",
    "Give one to take two.": "A piece must jump if it can, so you can steer it.",
    "Climb the ladder.": "Start with a gentle opponent, and move up when you win most games.",
}

_DAILY = {
    "Today’s three": "are an easy, a middle and a hard shot, the same for everyone. Your first try"
    " at each is marked, and a hint counts as a miss.",
    "The Daily Opening": "is a whole game. The first move of each side is played for you, and"
    " Sunny always gives the same answers to the same moves.",
    "Any win earns a medal.": "The shorter the win, the higher you place among 100 computer"
    " players. A chain of jumps is one move. Par is the best known win, a mark for experts.",
    "Your first try counts,": "from your first move, with no Undo and no hints. Resigning or"
    " restarting is a loss. Later tries and missed days are practice.",
    "Finish any step or game": "to keep your streak. Friends whose links you open appear beside"
    " you. There is no server, so first tries are on your honor.",
}

_ANALYSIS = {
    "Move for either side.": "A different move starts a variation, and the board is saved.",
    "The Engine tab": "scores the best moves for the side to move: +1.00 is about a man ahead."
    " Tap one to play it.",
    "More,": "at the top right, sets up a position, saves a study and exports PDN.",
}


class HowToPlayScreen(PageScreen[learn.HowToPlay]):
    rules: Rules

    def load(self) -> None:
        self.rules = parse_rules(self.route.ruleset)

    def page(self) -> Page:
        rules = self.rules
        came_from = "".join(self.app.navigator.history()[-2:-1])
        from_today = came_from.startswith(today.Today().address)
        daily = _points("Today", _DAILY)
        # What explains the screen that the player came from comes first.
        body = (
            from_today and daily,
            came_from.startswith(study.Study().address)
            and _points("The analysis board", _ANALYSIS),
            rules == AMERICAN
            and button(
                "Learn by playing", link(self.app, learn.Lesson()), icon="book", kind="primary"
            ),
            rules != AMERICAN
            and h("p", h("strong", " · ".join([rules.title, *rules.house_rules]))),
            rule_topics(rules, self.app.settings.names),
            rules == AMERICAN and _points("Tips", _TIPS),
            not from_today and daily,
            h("section", h("h2", "Questions"), self._questions()),
            h("p.muted", h("a", "Licenses", href="licences.txt", target="_blank")),
        )
        return Page("How to play", h("div.prose", body))

    def _questions(self) -> Child:
        names = self.app.settings.names
        first, second = names[self.rules.first], names[self.rules.first.other]
        answers = {
            "Who moves first?": f"{first}. Choose {second} in New game and the computer starts."
            " Settings can swap the two colors.",
            "Can I take a move back?": "Yes, with Undo, as often as you like. Against the computer"
            " it costs a crown, and a win is not rated. Once a game has ended its result stands,"
            " and Undo begins a second try.",
            "How strong are the opponents?": "The first ones make a beginner’s mistakes, and each"
            " one up the ladder sees more. Sage, at the top, hardly ever drops a piece.",
            "How do I get better?": "Press Hint when you are stuck, and Review when a game is over:"
            " the coach shows where it turned, and why. Learn has lessons and puzzles.",
            "These aren’t my rules!": "Rules, in New game, has Pool, Russian, Brazilian, Italian"
            " and Spanish, and house rules: optional jumps, backward jumps and flying kings.",
            "Can two people play?": "Yes. Choose Two players under Play, and share the device."
            " Settings can turn the board after each move.",
            "Can I play a friend who is far away?": "Yes. Choose A friend far away under Play, and"
            " send the invitation.",
            "What is there for club players?": "Study has an analysis board, a library for your"
            " PDN files, an opening trainer and ballots.",
            "Do I need an account?": "No. Your browser keeps the game after every move, and nothing"
            " is sent anywhere unless you play a friend. To move to another device, use Back up and"
            " restore under Me.",
            "Can I play by keyboard?": "Yes. Tab to the board, move around it with the arrow keys,"
            " and press Enter to pick up a piece and to put it down. Escape puts it back.",
        }
        return [h("details", h("summary", asked), h("p", said)) for asked, said in answers.items()]


def _points(heading: str, points: dict[str, str]) -> Node:
    items = (h("li", h("strong", lead), " ", rest) for lead, rest in points.items())
    return h("section", h("h2", heading), h("ul.tips", items))
