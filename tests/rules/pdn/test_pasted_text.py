"""Import gives the game that a person would read, or says why it cannot tell."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers.rules import START, parse_fen
from checkers.rules.pdn import PdnError, scan, write
from tests.rules.pdn.test_reading import fault, movetext
from tests.strategies import games

SIX = "11-15 23-19 8-11 22-17 4-8 17-13"
NUMBERED = "1. 11-15 23-19 2. 8-11 22-17 3. 4-8 17-13"
ROWS = [("1", "11-15", "23-19"), ("2", "8-11", "22-17"), ("3", "4-8", "17-13")]
OTHER = "9-14 22-18 5-9 24-19"
FEN = "B:W21,22,23,32:B1,9,10,11"
AMERICAN = '[Variant "American/English"]\n'


def rows(form, header=""):
    return header + "\n".join(form.format(*row) for row in ROWS)


def lines(source):
    return [" ".join(map(str, entry.read().game().moves)) for entry in scan(source)]


def only(source):
    (entry,) = scan(source)
    return entry.read()


@pytest.mark.parametrize(
    "source",
    [
        *(
            f"{game}{gap}{sentence}"
            for game in (NUMBERED, SIX)
            for gap in ("\n", "\n\n", ". ")
            for sentence in (
                "We stopped here, though 15-18 looked tempting.",
                "15-18 looked tempting.",
                "Better was 9-14.",
                "I should have tried 4. 15-18 24-20 5. 9-14.",
                "Next time I will try\n15-18 or 9-14.",
                "Better was 1. 9-14 22-18 2. 5-9",
                "We met on 12-25-2024 at 10:15 and I lead 1-0 in the match :(",
            )
        ),
        NUMBERED + "\nWhat about 15-18?",
        NUMBERED + "\n\nWhat now? 15-18?",
        NUMBERED + "\n\nBook: 15-18",
        NUMBERED + "\n\nEngine suggests: 15-18 24-20 11-15",
        NUMBERED + " [9-14 is next]",
        NUMBERED + " // 9-14 is next",
        NUMBERED + "\nor\n3. 9-14 25-22",
        NUMBERED + "\n\nAt move 3 I play\n3. 9-14 25-22",
        NUMBERED + "\n\nI should have played:\n\n9-14 25-22\n15-18",
        SIX + "\n\nVar. 1\n9-14 25-22",
        "1. 11-15 23-19 2. 8-11 22-17\nI thought for a long time and played:\n3. 4-8 17-13",
        "1. 11-15 23-19 2. 8-11 22-17\nNot the best, but I like it:\n3. 4-8 17-13",
        "Opening: 11-15 23-19 8-11 22-17\nMiddlegame: 4-8 17-13",
        f"No. 245. {SIX}\n2 to 1 for me",
        rows("Move {}: {} {}"),
        "11-15 23-19 8-11 22-17 4-8(A) 17-13\n\n(A) 9-14 25-22",
        "1. 11-15 23-19 2. 8-11 22-17 3. 4-8 [3. 9-13 17-14] 17-13",
        f"Old 14th (11-15 23-19 8-11 22-17 4-8)\n\n{SIX}",
        f"Ballot: 11-15 23-19 8-11\n{NUMBERED}",
        "Opening: 11-15 23-19 8-11\n22-17 4-8 17-13",
        SIX.replace(" ", "/"),
        NUMBERED.replace("2. ", "22. "),
        "1. 11-15 23-19 2. 8-11 22-17 good\n2. 4-8 17-13",
        rows("Me: {1}\nDad: {2}"),
        NUMBERED + " and I thought about 15-18",
        NUMBERED + " and my idea was 15-18",
        NUMBERED + "\n\n2. 9-14 was my other idea.",
        NUMBERED + " 1-0\n\nI could have played 9-14 22-18 5-9 too.",
        "I like 9-14 22-18 5-9 openings. Here is my game:\n" + NUMBERED,
        "I usually open 1. 9-14 but not today.\n\n" + NUMBERED,
        f"My game went {SIX} and then we had lunch",
        "1. 11-15 23-19 better was 22-18 2. 8-11 22-17 3. 4-8 17-13",
        "1. 11-15 23-19 or 22-17 2. 8-11 22-17 3. 4-8 17-13",
        "1. 11-15 the usual move 23-19 2. 8-11 22-17 3. 4-8 17-13",
        "1. 11-15 better than 9-14 23-19 2. 8-11 22-17 3. 4-8 17-13",
        "1. 11-15 White could try 22-18 here. 23-19 2. 8-11 22-17 3. 4-8 17-13",
        "1. 11-15 23-19\nHere 9-14 22-17 is also good.\n2. 8-11 22-17\n3. 4-8 17-13",
        "1. 11-15 23-19\nOne line is 2. 9-14 22-17\n2. 8-11 22-17 3. 4-8 17-13",
        "1. 11-15 23-19\nI lead 1-0 in the match.\n2. 8-11 22-17 3. 4-8 17-13",
        "1. 11-15 23-19\nThe game continued 2. 8-11 22-17 3. 4-8 17-13",
        "1. 11-15 23-19 2. 8-11 22-17\n3. 4-8 forms the Old Fourteenth\n3... 17-13",
        "11-15 23-19 Old Fourteenth 8-11 22-17 4-8 17-13",
        "11-15 the best start\n23-19 solid\n8-11 natural\n22-17 good\n4-8 old\n17-13 fine",
        rows("{}. Black: {} White: {}"),
        rows("Red {1}\nWhite {2}"),
        *(
            game.replace("22-17", f"22-17{mark}") + ending
            for game in (NUMBERED, SIX)
            for mark in ("---A", "-A", " — A", "(A)", "[A]", "A", "†")
            for ending in (" White Wins.", " and White wins")
        ),
        "11-15---A 23-19 8-11---B 22-17 4-8 17-13 Drawn.",
        f"{SIX}(A) WW\n\nA - 15-18 24-20* and then\n9-14 holds.",
        "11-15 23-19(A) 8-11 22-17(B)\n(A) 9-14 22-18\n(B) 9-13 25-22\n3. 4-8 17-13",
        "11-15 23-19 -- 8-11 22-17 4-8 17-13",
        "1. 11-15 23-19 2. 8-11\n[9-14]\n22-17 3. 4-8 17-13",
    ],
)
def test_a_move_inside_a_sentence_is_part_of_the_sentence(source):
    assert lines(source) == [SIX]


@pytest.mark.parametrize(
    "source",
    [
        "11-15  22-17\n23-19   4-8\n 8-11  17-13",
        "11-15\t8-11\t4-8!\n23-19\t22-17\t17-13",
        "11-15  4-8\n23-19  17-13\n8-11\n22-17",
    ],
)
def test_a_book_prints_its_games_down_the_columns(source):
    assert lines(source) == [SIX]


def test_a_game_told_as_a_story_is_refused_with_the_cause():
    with pytest.raises(PdnError, match="stand among words"):
        lines("I opened 11-15 and he answered 23-19. Then I played 8-11.")


def test_the_sentence_is_kept_as_it_was_written():
    sentence = "We stopped here, though 15-18 looked tempting."
    assert only(f"{NUMBERED}\n\n{sentence}").end().comment == sentence


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (NUMBERED + "\nOne line is 4. 15-18 24-20", "whether 15-18 was played"),
        (SIX + "\nThen I played 15-18 and went home.", "whether 15-18 was played"),
        ("11-15 23-19 8-11 Old Fourteenth 22-17 4-8 17-12", "whether 22-17 was played"),
        ("11-15 23-19 8-11 22-17\n\n9-14 24-20", "starts with 9-14 is a new game"),
        (SIX + "\nSource: Lees' Guide, pp. 9-14", "whether 9-14 was played"),
        (SIX + "\nAges: 9-14", "whether 9-14 was played"),
        ("1. 11-15 23-19 Better was\n9-14\n2. 9-13 22-17", "If 9-14 is part of a remark"),
        ("12. 9-14 22-17 13. 11-15 25-22", "before move 12 are missing"),
        ("1. 11-15 23-19 2. 8-11 22-17 ... 9. 9-14 25-22", "before move 9 are missing"),
        ("1. 11-15 23-19 2. 8 to 11 22 to 17", "'8 to 11' is not a move"),
        ("1. 11-15 23-19 2. 8 11 22 17", "'8 11' is not a move"),
        ("1. 11-15 23-19 2. 8-11 22-17 3. 4-8 l7-l3", "'l7-l3' is not a move"),
        (f"1. 9-14 22-17\nfrom this position: {FEN}", "Put it above"),
        *(
            (f"{position}\n9-14 22-17 11-15", "seems to give a position")
            for position in (
                "I have men on 9, 10 and 11 and he has men on 21, 22 and 23.",
                "Black: 9-12\nWhite: 21-24\nBlack to play",
                "B:W21 22 K23:B9 10 11",
                "B;W21,22,K23;B9,10,11",
            )
        ),
        ("1. 11-15 -- 2. 15-19", "null move"),
        ("1,11-15,23-19\n2,8-Nov,22-17", "spreadsheet"),
        ("?:W21:B1", "whose move"),
        ("Black: 1, 2. White: 21, K22.", "whose move"),
        ("B:W21:B21\n1. 11-15", "listed twice"),
        ("1. c3-d4 f6-e5", 'put [GameType "21"]'),
    ],
)
def test_what_cannot_be_told_says_why(source, cause):
    assert cause in fault(source)
    # The library keeps each game's own text, and reads it again.
    assert cause in fault(next(scan(source)).source)


@pytest.mark.parametrize(
    "source",
    [
        *map(
            rows,
            (
                "> {}. {} {}",
                ">> {}. {} {}",
                "&gt; {}.&nbsp;{} {}<br />",
                "- {}. {} {}",
                "- {1} {2}",
                "* {1} {2}",
                "• {1} - {2}",
                "**{}.** **{}** {}",
                "**{}. {} {}**",
                "{}. *{}* _{}_",
                "{}\\. `{}` __{}__",
                "[b]{}.[/b] [color=red]{}[/color] {}",
                "<tr><td>{}</td><td>{}</td><td>{}</td></tr>",
                "{}\t{}\t{}",
                "{},{},{}",
                "{}.0\t{}\t{}",
                "{};{};{}",
                '"{}","{}","{}"',
                "{}    {}    {}",
                "{}\n{}\n{}",
            ),
        ),
        rows("| {} | {} | {} |", "| # | Black | White |\n|---|:---:|---|\n"),
        rows("{}\t{}\t{}", "Move\tBlack\tWhite\n"),
        f"```pdn\n{NUMBERED}\n```",
        f'[quote="Ann"][code]{NUMBERED}[/code][/quote]',
        "1. 11-15 23-19    3. 4-8 17-13\n2. 8-11 22-17",
        "11-15 ; 23-19 ; 8-11 ; 22-17 ; 4-8 ; 17-13",
    ],
)
def test_decoration_and_tables_leave_no_trace(source):
    assert movetext(source) == NUMBERED


def test_decoration_inside_tags_and_comments_is_text():
    source = '> [Event "**a** <b>"]\n> 1. 11-15 {_b_ | c\n> d} ~~22-18~~ 23-19'
    record = only(source)
    assert record.tags["Event"] == "**a** <b>"
    assert [node.comment for node in record.root.main_line()] == ["_b_ | c\nd 22-18", ""]


@pytest.mark.parametrize(
    "clock",
    ["0:05", "(0:05)", "[0:05]", "12:16", "(9:14)", "1:02:03", "00:12.5", "5s", "3.2s", "+0.12"],
)
@pytest.mark.parametrize("form", ["{0}. {1} @ {2} @", "{1} @ {2} @", "{0}\t{1}\t@\t{2}\t@"])
def test_a_clock_is_not_a_move(form, clock):
    assert lines(rows(form).replace("@", clock)) == [SIX]


def test_a_colon_is_a_capture_only_where_the_game_needs_one():
    assert lines("1. 11-15 22-18 15:22 2. 15x22 25:18") == ["11-15 22-18 15x22 25x18"]


@pytest.mark.parametrize(
    "position",
    [
        FEN,
        FEN.lower() + ".",
        f"FEN: {FEN}",
        f'[FEN: "{FEN}"]',
        f"`{FEN}`",
        f"Problem 12\n{FEN}",
        f"Black to play and win: {FEN}",
        f"{FEN} (Black to play)",
        f"https://example.org/#fen={FEN}",
        f'[Event "A problem"]\n{FEN}',
        FEN.replace(",", ", "),
        "Black to move\n?" + FEN[1:],
        "Black: 1, 9, 10, 11. White: 21, 22, 23, 32. Black to play.",
        "White men on 21, 22, 23 and 32\nRed men on 1, 9, 10, 11\nRed to move",
    ],
)
@pytest.mark.parametrize("moves", ["", "\n\n1. 11-15 22-17", "\n11-15 22-17"])
def test_a_bare_position_is_the_start(position, moves):
    game = only(position + moves).game()
    assert (game.start, len(game.moves)) == (parse_fen(FEN), 2 if moves else 0)


@pytest.mark.parametrize(
    "lists",
    [
        "Black - 9, 10, 15K\nWhite - 21, 22, 23K",
        "Black: 9, 10, 15(K)\nWhite: 21 22 23 (king)",
        "Black men: 9, 10\nBlack kings: 15\nWhite men: 21, 22\nWhite kings: 23",
        "Black: 9, 10\nKings: 15\nWhite: 21, 22\nKings: 23",
    ],
)
def test_kings_are_listed_in_many_ways(lists):
    game = only(f"{lists}\nBlack to play\n9-14 22-17").game()
    assert (game.start.fen(), len(game.moves)) == ("B:W21,22,K23:B9,10,K15", 2)


def test_one_problems_lists_do_not_run_into_the_next():
    problems = scan("Black: 1, 9\nWhite: 21, 22\n\nBlack: 2, 9\nWhite: 21, 23")
    assert [each.tags["FEN"] for each in problems] == ["?:W21,22:B1,9", "?:W21,23:B2,9"]


def test_a_caption_is_kept_and_each_position_is_a_game():
    source = "First\nW:W14,K18:BK3,9\n\nSecond\nBlack: 9, king on 3. White: K18. White to play"
    records = [entry.read() for entry in scan(source)]
    assert [each.root.position.fen() for each in records] == ["W:W14,K18:BK3,9", "W:WK18:BK3,9"]
    assert [each.root.comment.split()[0] for each in records] == ["First", "Second"]


def test_a_diagram_in_mid_game_starts_no_other():
    diagram = only("1. 11-15 23-19").end().position.fen()
    assert lines(NUMBERED.replace("2. ", f"\n{diagram}\n2. ")) == [SIX]


@pytest.mark.parametrize(("moves", "turn"), [("1. 11-15", "B"), ("1. 22-17", "W")])
def test_the_first_move_settles_an_unknown_side(moves, turn):
    assert only(f'[FEN "?{FEN[1:]}"] {moves}').root.position.turn == turn


@pytest.mark.parametrize(
    "source",
    [
        f"{SIX}\n\n{OTHER}",
        f"{SIX}\n{OTHER}",
        f"Game 1\n{SIX}\n\nGame 2\n{OTHER}",
        f"Game 1: {NUMBERED}\nGame 2: 1. {OTHER}",
        f"Game 1: {SIX}\nGame 2: {OTHER}",
        rows("{}\t{}\t{}") + "\n\n1\t9-14\t22-18\n2\t5-9\t24-19",
    ],
)
def test_untagged_games_are_told_apart(source):
    assert lines(source) == [SIX, OTHER]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_line_that_starts_like_a_game_may_be_more_moves(gap):
    pairs = ["11-15 23-19", "9-14 22-17", "5-9 26-23", "9-13 30-26"]
    assert lines(gap.join(pairs)) == [" ".join(pairs)]


@pytest.mark.parametrize(
    ("source", "read"),
    [
        ("1. 11-15 ; 22-18 (1-0) wins {\n23-19", "1. 11-15 {22-18 (1-0) wins} 23-19"),
        ("1. 11-15 23-19 ; 8-11", "1. 11-15 23-19 {8-11}"),
        ("1. 11-15\n; 22-18 9-14\n23-19", "1. 11-15 {22-18 9-14} 23-19"),
        ("1. 11-15 23-19 (1... -- 2. 15-19) 2. 8-11", "1. 11-15 23-19 {1... -- 2. 15-19} 2. 8-11"),
        ("1. 11-15 23-19 (Z0 15-19) 2. 8-11", "1. 11-15 23-19 {Z0 15-19} 2. 8-11"),
        ('[FEN "W:W21:B1"] 1. -- 21-17', "1... 21-17"),
    ],
)
def test_semicolons_and_null_moves(source, read):
    assert movetext(source) == read


@pytest.mark.parametrize(
    ("tags", "players"),
    [
        ('[Red "A"][White "B"]', ("A", "B")),
        ('[Red "B"][Black "A"]', ("A", "B")),
        ('[P1 "A"][P2 "B"]', ("A", "B")),
    ],
)
def test_black_is_whoever_moves_first(tags, players):
    (entry,) = scan(f"{tags} 1. 11-15")
    assert (entry.tags["Black"], entry.tags["White"]) == players


@pytest.mark.parametrize(
    "source",
    [
        AMERICAN + "1. c3-d4 f6-e5 2. d4xf6 g7xe5 *",
        AMERICAN + '[FEN "W:W21-32:B1-12:H0:F1"] 1. c3d4 f6e5 2. d4:f6 g7:e5',
        '[GameType "21"] 1. f6-e5 c3-d4 (1... a3-b4) 2. e5xc3 b2xd4',
    ],
)
def test_american_games_with_lettered_squares(source):
    assert only(source).root.position == START
    assert lines(source) == ["11-15 22-18 15x22 25x18"]


@pytest.mark.parametrize("jump", ["25x18 18x9", "25-18 {1:00} 5. 18-9"])
def test_a_multiple_jump_written_hop_by_hop(jump):
    opening = "1. 11-15 23-18 2. 9-14 18x11 3. 8x15 22-18 4. 15x22"
    assert lines(f"{opening} {jump} 5x14")[0].endswith("15x22 25x18x9 5x14")


@pytest.mark.parametrize("result", ["1-0", "0-1", "1/2-1/2", "½-½", "2-0", "1-1"])
@pytest.mark.parametrize("last", ["1. 11-15 22-17", "1. 11-15 22-17 2. 8-11", "1. 11-15 24-20"])
def test_a_result_glued_to_a_move(last, result):
    glued, apart = (f"{last}{gap}{result}\n1. 9-13" for gap in ("", " "))
    assert [write(entry.read()) for entry in scan(glued)] == [
        write(entry.read()) for entry in scan(apart)
    ]


def test_a_double_jump_that_ends_like_a_result():
    assert lines('[FEN "W:W19:B6,15,20"] 19-10-1') == ["19x10x1"]


@pytest.mark.parametrize(
    ("name", "plies"),
    [
        ("algebraic-american.pdn", [4]),
        ("algebraic-hop-by-hop.pdn", [19]),
        ("bare-fen.txt", [0]),
        ("bare-fen-then-moves.txt", [2]),
        ("prose-names-a-move.txt", [6]),
        ("semicolon-comment.pdn", [4]),
        ("null-move.pdn", [4]),
        ("numbered-table.txt", [6]),
        ("two-untagged-games.txt", [6, 4]),
        ("red-tag.pdn", [2]),
        ("reports/footnote-then-wins.txt", [8]),
        ("reports/two-footnotes.txt", [8]),
        ("reports/star-in-note.txt", [8]),
        ("reports/problem-then-game.txt", [3, 8]),
    ],
)
def test_the_shared_inputs(shared, name, plies):
    assert [len(line.split()) for line in lines((shared / "inputs" / name).read_bytes())] == plies


@pytest.mark.parametrize(
    ("words", "result"), [("White Wins.", "0-1"), ("Drawn", "1/2-1/2"), ("White wins a man", "*")]
)
def test_a_verdict_after_the_last_move_is_the_result(words, result):
    assert only(f"{SIX}. {words}").tags["Result"] == result


def test_a_game_may_follow_a_problem():
    problem = "White to Play and Win\nW:W18,22,23,27:B9,20.\n18-14, 9-25, 23-19. White Wins."
    for label in ("", "Game: ", "Game 2: "):
        assert lines(f"{problem}\n\n{label}{SIX}") == ["18-14 9x18x25 23-19", SIX]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (NUMBERED + "\n\nBetter was 9-14 22-18.", ["9-14 22-18 on line 3"]),
        (f"I like 9-14 too.\n\n{NUMBERED} 1-0\nor 10-14", ["9-14 on line 1", "10-14 on line 4"]),
        (NUMBERED + " 1-0 15-18 24-20", ["15-18 24-20"]),
        (NUMBERED + " ~~9-14~~ ; 15-18 is next", ["9-14", "15-18"]),
        ("1. 11-15 (9-14 or 9-13)", ["9-14", "9-13"]),
        ('[Event "?"] 1. 11-15 (22-17 8-11) *', ["22-17 8-11"]),
        ('[Event "?"] 1. 11-15 ; 9-14 too\n *', ["9-14"]),
        (NUMBERED + " 15:22", ["15:22"]),
        ("11-15  22-17\n23-19   4-8\n 8-11  17-13", ["column"]),
        ("1. 11-15 23-19    3. 4-8 17-13\n2. 8-11 22-17", ["order"]),
        ("1. 11-15 the usual move 23-19 2. 8-11", ["11-15", "23-19"]),
        (rows("{}. Black: {} White: {}") + " Black resigns.", []),
        (rows("Me: {1}\nDad: {2}") + " and White wins", []),
        ("1. 11-15 23-19\nA solid reply.\n2. 8-11Redlostontime 0-1", []),
        (f'[Event "9-14"]\n% 9-14\n{NUMBERED} {{9-14}} (3... 25-22) 12:16 1-0 on 12-25-2024', []),
        (f"{FEN.replace('9,10,11', '9-11')}\n11-15 22-17", []),
        ('[Variant "English"] 1. c3-d4 f6-e5 2. d4xf6 g7xe5', []),
    ],
)
def test_what_is_assumed_or_set_aside_is_said(source, said):
    (entry,) = scan(source)
    warnings = entry.warnings()
    assert len(warnings) == len(said), warnings
    assert all(words in warning for words, warning in zip(said, warnings, strict=True))


@pytest.mark.parametrize(
    "aside",
    [
        "Better was\n9-14",
        "Better was\n4. 9-14 25-22 5. 15-18",
        "Better was (I think) 9-14",
        "Better was... 9-14",
        "9-14 was better.",
        "9-14, better",
        "4. 9-14 would win",
        "Best move: 9-14",
        "The best move was 9-14",
        "Kingsrow plays: 9-14",
        "Book 9-14",
    ],
)
@pytest.mark.parametrize("form", [f"{SIX} @", f"{NUMBERED}\n@\n1-0", f'[Event "?"] {NUMBERED} @ *'])
def test_an_aside_is_never_played_in_silence(form, aside):
    (entry,) = scan(form.replace("@", aside))
    try:
        played = " ".join(map(str, entry.read().game().moves))
    except PdnError as error:
        assert "whether 9-14 was played" in str(error)
    else:
        assert (
            played == SIX or "9-14 stands among words, and is read as played." in entry.warnings()
        )


WORDS = ["wins", "or", "Note A", "---A", "(A)", "\n(A)", "1-0", "*", "--", ".", "\n", "\n\n", "if"]


@settings(max_examples=80)
@given(games(longest=12).filter(lambda game: game.start == START and game.moves), st.data())
def test_no_move_is_ever_lost_in_silence(game, data):
    remarks = st.lists(st.sampled_from(WORDS), max_size=2).map(" ".join) | st.just("")
    text = "1. " + " ".join(f"{move} {data.draw(remarks)}" for move in game.moves)
    with suppress(PdnError):
        entries = list(scan(text))
        played = sum(len(entry.read().game().moves) for entry in entries)
        assert played == len(game.moves) or any(entry.warnings() for entry in entries)


REMARKS = ["", "", "Better was @.", "though @ looks good", "@ would be weaker.", "(not @)", "0:07"]


@settings(max_examples=60)
@given(games(longest=24).filter(lambda game: game.start == START and game.moves), st.data())
def test_remarks_on_legal_moves_never_change_a_numbered_game(game, data):
    text = ""
    for ply, move in enumerate(game.moves):
        others = game.positions[ply + 1].legal_moves() or [move]
        remark = data.draw(st.sampled_from(REMARKS)).replace("@", str(others[0]))
        text += f"{ply // 2 + 1}{'...' if ply % 2 else '.'} {move}\n{remark}\n"
    assert only(text).game().moves == game.moves
