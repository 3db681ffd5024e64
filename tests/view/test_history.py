from hypothesis import given
from hypothesis import strategies as st

from view.history import History, top_route

GAME, LEARN, PUZZLE, DIALOG = "#/game", "#/learn", "#/learn/puzzles", ""


class Browser:
    """A tab's history. As in a real one, `go` takes effect later, at `settle`."""

    def __init__(self, fragment=""):
        self.entries, self.at, self.going, self.events = [([], fragment)], 0, 0, []
        self.refusing = False
        self.reload()

    def reload(self):
        self.history = History(self, self.events.append)

    def stack(self):
        return self.entries[self.at][0]

    def fragment(self):
        return self.entries[self.at][1]

    def push(self, stack, fragment):
        if not self.refusing:
            self.at += 1
            self.entries[self.at :] = [(stack, fragment)]
        return not self.refusing

    def replace(self, stack, fragment):
        if not self.refusing:
            self.entries[self.at] = stack, fragment
        return not self.refusing

    def go(self, steps):
        self.going = steps

    def settle(self):
        while self.going:
            self.at, self.going = self.at + self.going, 0
            assert self.at >= 0, "the page left the site"
            self.history.arrived()
        return self

    def shows(self, *stack):
        self.history.mirror(list(stack))
        return self.settle()

    def travel(self, steps):
        self.go(steps)
        return self.settle()


def test_each_screen_and_dialog_has_an_entry_under_its_screens_address():
    browser = Browser().shows(GAME, LEARN, DIALOG)
    assert [fragment for _, fragment in browser.entries] == [GAME, LEARN, LEARN]


def test_back_is_reported_once_with_its_steps_even_after_a_reload():
    browser = Browser().shows(GAME, LEARN, PUZZLE, DIALOG)
    browser.reload()
    assert browser.travel(-2).shows(GAME, LEARN).events == [{"type": "back", "steps": 2}]


def test_a_back_that_the_app_declines_can_be_tried_again():
    browser = Browser().shows(GAME, DIALOG).travel(-1).shows(GAME, DIALOG).travel(-1)
    assert browser.events == [{"type": "back", "steps": 1}] * 2


def test_forward_and_an_edited_fragment_are_links():
    browser = Browser().shows(GAME, LEARN).shows(GAME).travel(1).shows(GAME, LEARN)
    browser.push([], "#fen=B:W5:B1")
    browser.history.arrived()
    assert [event["link"] for event in browser.events] == [LEARN, "#fen=B:W5:B1"]
    assert (browser.shows(GAME).at, browser.fragment()) == (0, GAME)


def test_entering_the_same_address_again_adds_no_entry():
    browser = Browser().shows(GAME)
    browser.replace([], GAME)
    browser.history.arrived()
    assert browser.shows(GAME).entries == [([GAME], GAME)]


def test_a_browser_that_has_dropped_old_entries_still_shows_the_address():
    browser = Browser().shows(GAME, LEARN, PUZZLE)
    browser.history.mirror([GAME])
    browser.history.stayed()
    assert (browser.stack(), browser.fragment()) == ([GAME], GAME)


def test_back_is_one_step_even_where_the_browser_refused_some_entries():
    browser = Browser().shows(GAME, LEARN)
    browser.refusing = True
    assert not browser.shows(GAME, LEARN, PUZZLE, DIALOG).history.in_step
    assert browser.travel(-1).events == [{"type": "back", "steps": 1}]


stacks = st.lists(st.sampled_from([GAME, LEARN, PUZZLE, DIALOG]), max_size=4)


@given(st.lists(st.tuples(stacks, st.booleans(), st.booleans()), min_size=1))
def test_the_history_ends_on_the_latest_stack_and_echoes_nothing(changes):
    browser = Browser()
    for above, in_time, refusing in changes:
        browser.refusing = refusing
        stack = [GAME, *above]
        browser.history.mirror(stack)
        if in_time:
            browser.settle()
    browser.settle().refusing = False
    browser.history.stayed()
    assert browser.history.in_step
    assert (browser.stack(), browser.fragment()) == (stack, top_route(stack))
    assert (browser.at, browser.events) == (len(stack) - 1, [])
