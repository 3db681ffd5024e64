"""The coach's screens. Each journey is long, because a visit costs seconds."""

from playwright.sync_api import expect

from e2e.player import DESKTOP, SMALL_PHONE, settings
from e2e.reviews import native_review, resigned, review_in_page
from tests.coach.known import SHOT, SHOT_LINE, game_of

QUICK = settings(speed="off")
# Seven pieces, so that the search, the prover and the databases all have a say.
ENDING, ENDING_MOVES = "B:WK2,K7,K11,29:B4,K17,K20", "17-22 11-15 22-26 29-25"


def test_a_missed_shot_is_hinted_reviewed_and_drilled(afresh):
    player = afresh(SMALL_PHONE, storage=QUICK).follow(f"#fen={SHOT}&mode=easy").sees(SHOT)
    player.click("Hint").reads("Try the ringed piece").click("Hint")
    expect(player.button("Show me how")).to_be_in_viewport(ratio=1)
    player.move("7-11").reads("Your move").click("Resign", "Resign", "Review")
    expect(player.button("Show me")).to_be_in_viewport(ratio=1)
    player.click("Show me").sees(SHOT).move("14-17").reads("Keep going").move("10x17x26")
    player.sees(game_of(SHOT_LINE, SHOT).position.fen()).check_accessibility()
    player.click("For next time")
    expect(player.button("Practice it")).to_be_in_viewport(ratio=1)

    player.click("All moves").check_accessibility()
    graph = player.page.get_by_role("img", name="Graph of Black’s chances")
    graph.tap(position={"x": 2, "y": 10})
    player.sees(SHOT)

    player.go_to("Me").reads("Ideas you miss most")
    player.follow("#/learn/drill").sees(SHOT).move("14-17").reads("Keep going")
    player.move("10x17x26").reads("Comes back tomorrow")


def test_the_page_makes_the_same_review_as_the_compiled_engine(afresh):
    game = game_of(ENDING_MOVES, ENDING)
    player = afresh(DESKTOP, storage=QUICK | resigned(game)).click("Review")
    expect(player.page.locator(".story-contents")).to_be_visible()
    expected = native_review(game)
    assert review_in_page(player, expected.key) == expected
    assert len(set(expected.before)) > 1
