import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checkers.rules.pdn import PdnError, index, scan, write
from checkers.rules.pdn.errors import MAX_FILE_BYTES, MAX_GAME_LENGTH, MAX_NESTING
from checkers.rules.pdn.reader import read_game
from tests.strategies import mutations

TAGS = '[Event "Café match"]\n[Black "O’Neill"]\n[Result "1-0"]\n'
MOVES = "1. 11-15 23-18 2. 9-14 18x11 3. 8x15 22-18 4. 15x22 25x18x9"
CLEAN = f'{TAGS}[GameType "21"]\n\n{MOVES} *\n'
TWO_ROUTES = '[FEN "B:W6,7,14,15,32:B2"] '


def tidy(source):
    return "".join(write(entry.read()) for entry in scan(source))


def movetext(source):
    return " ".join(tidy(source).partition("\n\n")[2].split()).removesuffix(" *")


def fault(source):
    with pytest.raises(PdnError) as raised:
        tidy(source)
    return str(raised.value)


@pytest.mark.parametrize(
    ("source", "read"),
    [
        ('[FEN "W:W22,30:B9,11"] 1... 30-26 1. 11-15 *', "1... 30-26 2. 11-15"),
        (TAGS + "9-13 22-18 * 11-15 18x11 1-0", "1. 9-13 22-18 $7 2. 11-15 18x11"),
        (TAGS + "1. 11-15 * Best 23-19 2. 8-11", "1. 11-15 $7 {Best} 23-19 2. 8-11"),
    ],
)
def test_one_game_is_never_taken_for_two(source, read):
    assert movetext(source) == read


def test_a_clean_game_is_unchanged():
    assert tidy(CLEAN) == CLEAN


@pytest.mark.parametrize(
    "moves",
    [
        MOVES.replace("-", "x"),
        MOVES.replace("x", "-"),
        MOVES.replace("x", "X"),
        MOVES.replace("x", "×").replace("-", "–"),
        MOVES.replace("x", ":"),
        MOVES.replace("25x18x9", "25x9"),
        MOVES.replace("x", " x ").replace("-", " - "),
        MOVES.replace("-", "-\n"),
        MOVES.replace(". ", "."),
        MOVES.replace(". ", ") "),
        MOVES.replace(". ", " "),
        MOVES.replace(" ", "\n"),
        MOVES.replace(" ", "\u00a0"),
        "11-15 23-18 9-14 18x11 8x15 22-18 15x22 25x9",
        "11-15, 23-18, 9-14,18x11; 8x15, 22-18, 15x22, 25x9.",
        "01. 11-15 23-18 02. 09-14 18x11 003. 08x15 22-18 04. 15x22 25x18x09",
        "1.11-15 23-182.9-14 18x113.8x15 22-184.15x22 25x9",
        "1. 11-15 1... 23-18 2. 9-14 2. ... 18x11 3. 8x15 3… 22-18 4. 15x22 25x9",
        "1. 11-15\n1. 23-18 2. 9-14 18x11 3. 8x15 22-18 4. 15x22 25x9",
        "% 1. 9-13 { (\n" + MOVES.replace("3.", "% 0-1 [Event 'x']\n3."),
        MOVES + " *",
        MOVES + "*",
        MOVES + " 0-1",
        MOVES + " 1-0 1-0 *",
        MOVES + " ½–½",
        MOVES + " 1-0\n\nSent from my phone (12-25-2024)\n",
    ],
)
def test_sloppy_moves_read_as_clean_ones(moves):
    assert tidy(TAGS + moves) == CLEAN
    assert tidy(f"{TAGS}{moves}\n{TAGS}{moves}") == CLEAN * 2


@pytest.mark.parametrize(
    "tags",
    [
        TAGS.replace("\n", ""),
        TAGS.replace("\n", " \n\n"),
        TAGS.replace("Event", "EVENT").replace("Black", "black"),
        TAGS.replace(' "', " “").replace('"]', "”]"),
        TAGS.replace('"', ""),
        TAGS.replace("]", ""),
        TAGS.replace("[", "  [ ").replace("]", " ]"),
        TAGS.replace("Café match", "Café\n match"),
        TAGS.replace("1-0", "2 – 0"),
        TAGS.replace("[Black", "{a remark}\n% another\n[Black"),
        TAGS + TAGS,
        '[Event "?"]\n' + TAGS + '[Black ""]\n',
        TAGS + '[FEN ""]\n[GameType "21,B,8,8,N1,0"]',
        TAGS + '[fen "b:b1-12:w21-32."]',
        "The 11-15 games of 1946-47 (part 1. of 2\n\n" + TAGS,
        "X-Mailer: Post 1.2-3\n\nSee part 1. 2-3 games were lost.\n2. 11-15 openings\n" + TAGS,
        "11-15 and its friends\n=====\n{Collected 1-0 wins}\n" + TAGS,
        "From: a@example.org\nDate: 12-25-2024 10:15:22\nSubject: [club] 1. 9-13?\n\nHi!\n" + TAGS,
    ],
)
def test_sloppy_tags_read_as_clean_ones(tags):
    assert tidy(tags + MOVES) == CLEAN


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding_and_line_end(encoding, line_end):
    source = f"% a note\n{CLEAN}".replace("\n", line_end).encode(encoding)
    assert tidy(source) == CLEAN
    assert tidy(source * 2) == CLEAN * 2


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("11-15!? 23-18 ?? 8-11(!) $14", "1. 11-15!? 23-18?? 2. 8-11! $14"),
        ("11-15* 23-18 * 2. 8-11* 1-0", "1. 11-15 $7 23-18 $7 2. 8-11 $7"),
        ("11-15 23-18* 9-14", "1. 11-15 23-18 $7 2. 9-14"),
        ("{a} 1. 11-15 {b\n 1-0 (} {c}", "{a} 1. 11-15 {b 1-0 ( c}"),
        ("1. 11-15 {see { here}", "1. 11-15 {see { here}"),
        ("1. 11-15 1-0 {on time}", "1. 11-15 {on time}"),
        ("1. 11-15Redoverstepped. 0-1", "1. 11-15 {Redoverstepped.}"),
        ("1. 11-15 0-1Red lost 12-16 games", "1. 11-15 {Red lost 12-16 games}"),
        ("1. 11-15 then23-18", "1. 11-15 {then} 23-18"),
        ("1. 11-15 (9-14 is (a) safer) 23-18", "1. 11-15 {9-14 is (a) safer} 23-18"),
        ("1. 11-15 (9-14 22-18draws)", "1. 11-15 (1. 9-14 22-18 {draws})"),
        ("1. 11-15 (9-14 or 9-13)", "1. 11-15 {9-14 or 9-13}"),
        ("1. 11-15 (not 9-14 22-18)", "1. 11-15 {not 9-14 22-18}"),
        ("1. 11-15 (1946-47) (50 % sure)", "1. 11-15 {1946-47 50 % sure}"),
        ("1. 11-15 (9-14 22-18 0-1) 23-18", "1. 11-15 (1. 9-14 22-18 {0-1}) 23-18"),
        ("1. 11-15 (1. 9-14) (1. 9-13)", "1. 11-15 (1. 9-14) (1. 9-13)"),
        ("1. 11-15 (22-17) 23-18", "1. 11-15 23-18 (1... 22-17)"),
        ("1. 11-15 (22-17 8-11)", "1. 11-15 {22-17 8-11}"),
        (
            "11-15 23-18({or}22-17 8-11(9-13? {x})17-13)8-11",
            "1. 11-15 23-18 ({or} 1... 22-17 2. 8-11 (2. 9-13? {x}) 17-13) 2. 8-11",
        ),
        ('[FEN "W:W21:B1"] 21-17 1-5', "1... 21-17 2. 1-5"),
        ("1 11-15Best (a) 23-18 $2\n2 8-11", "1. 11-15 {Best a} 23-18 $2 2. 8-11"),
        ("My game: 1. 11-15 23-18", "1. 11-15 23-18"),
    ],
)
def test_annotations_are_kept(written, clean):
    assert movetext(written) == clean


@pytest.mark.parametrize(
    ("source", "results"),
    [
        ("11-15 23-18 1-0 9-13 22-18 0-1\n1. 10-14 1/2-1/2 1. 9-14 1-1", "1-0 0-1 = ="),
        ("11-15 23-18 * 9-13 22-18 *\n10-14", "* * *"),
        ("1. 11-15 23-18\n\n1. 9-13 22-18 0-2", "* 0-1"),
        ("1 11-15 23-18 2 8-11 *\n1 9-13 22-18 2 6-9", "* *"),
        ('1. 11-15\n[Result "*"] 1. 9-13 1-0', "* 1-0"),
        ('[Event "1"]\n[FEN "B:W21:B1"]\n\n[Event "2"]\n[FEN "B:W22:B1"]', "* *"),
        ('[FEN "B:W21:B1"]\n\n[FEN "B:W22:B1"]', "* *"),
        ('[FEN "B:W21:B1"] {Black wins}\n[FEN "B:W22:B1"] 0-1', "* 0-1"),
        ('[Event "1"] 11-15 1-0\n\nRound 2\n\n[Event "2"] 11-15 0-1', "1-0 0-1"),
    ],
)
def test_games_are_told_apart(source, results):
    found = [entry.read().tags["Result"] for entry in scan(source)]
    assert found == results.replace("=", "1/2-1/2").split()


def test_tag_values_are_kept_as_text():
    source = (
        r'[Date "1946"][Site "a \"b\" \\ [c]"][White "Al "Ace" <b>"][x_1 "C:\"][Round "3 [b]" ]'
    )
    assert next(scan(source)).read().tags == {
        "Date": "1946",
        "Site": r'a "b" \ [c]',
        "White": 'Al "Ace" <b>',
        "X_1": "C:\\",
        "Round": "3 [b]",
        "Result": "*",
    }


@pytest.mark.parametrize(("reply", "route"), [("7-3", "2x9x18"), ("6-1", "2x11x18")])
def test_later_moves_settle_a_shortened_capture(reply, route):
    assert movetext(f"{TWO_ROUTES} 2x18 32-28 18-22 {reply}").startswith(f"1. {route} ")


@pytest.mark.parametrize(
    ("source", "causes"),
    [
        (TWO_ROUTES + "2x18 32-28", ["move 1. 2x18 could be 2x9x18 or 2x11x18"]),
        (TWO_ROUTES + "2x18 32-23", ["2x9x18 or 2x11x18", "1... 32-23 is not legal"]),
        ('[FEN "B:W14,15,22,23:BK10"] 10x10', ["10x17x26x19x10 or 10x19x26x17x10"]),
        ("1. 11-15 22-18 2. 9-13", ["Game 1 (line 1)", "2. 9-13", "B:W18,21,23", "taken: 15x22"]),
        ("1. 11-15 (9-15) 22-18", ["In a variation, move 1. 9-15"]),
        ('[FEN "B:W14:B9"] 9x18 21-17', ["already over"]),
        ("1. 11-15 22-18 2. 15x2Z", ["15x2"]),
        ("1. 11-15 22-18 2. 1522", ["After move 1... 22-18: '1522' is not a move"]),
        ("1. 11-15 22-l8", ["'22-l8' is not a move"]),
        ("1. 11-15 { a { b } }", ["cannot be nested"]),
        ("1. 11-15 { a", ["never closed"]),
        ("1. 11-15 (9-14", ["never closed"]),
        ('1. 11-15 /FEN "B:W21:B1"/', ["mid-game"]),
        ('[FEN "B:W21:B21"]', ["FEN is impossible", "21 is listed twice"]),
        ('[FEN "B:W21:B1"][FEN "B:W22:B1"]', ["two different FEN"]),
        ('[GameType "20"] 1. 11-15', ["international draughts (10x10)"]),
        ('[GameType "29"] 1. 11-15', ["Czech"]),
        ("1. 11-15".encode("utf-16-le"), ["not a text file"]),
        ('[GameType "99"]', ["game type '99'"]),
        ('[Variant "Frisian"] 1. 11-15', ["'Frisian'"]),
        ("1. 32-28 19-23", ["10x10"]),
        ('[FEN "W:W31-50:B1-20"]', ["10x10"]),
        ("1. c3-d4 f6-e5 2. d4:f6", ["Russian"]),
        ('[FEN "W:Wa1,c3:Bh8"]', ["Russian"]),
        ("1. 22-19 10-14", ["1. 22-19 is not legal", "Italian"]),
        ('[Event "?"] 1. e4 e5', ["chess"]),
        ("", ["No game"]),
        ("Dear Sam, see you at 10-15 or so.", ["No game"]),
        (b"PK\x03\x04\0\0\x08", ["not a text file"]),
        ("{\\rtf1 1. 11-15}", ["RTF"]),
    ],
)
def test_a_fault_names_its_cause(source, causes):
    message = fault(source)
    assert all(cause in message for cause in causes), message


@pytest.mark.parametrize("broken", ["1. 11-15 22-19 1-0", "1. 11-15 { a", "1. 11-15 (9-14 1-0"])
def test_a_faulty_game_keeps_its_start_and_spoils_no_other(broken):
    first, second, third = scan(f"{CLEAN}{TAGS}{broken}\n{TAGS}{{b}} {MOVES}")
    with pytest.raises(PdnError, match=r"Game 2 \(line 7\)") as raised:
        second.read()
    assert [str(move) for move in raised.value.partial.game().moves] == ["11-15"]
    assert first.read().game().moves == third.read().game().moves


@pytest.mark.parametrize("text", ["1. 11–15 ½–½", "1.\xa011-15\xa023-19", "1. 11-15 {é}"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_the_shortest_files_are_decoded_too(text, encoding):
    assert tidy(text.encode(encoding)) == tidy(text)


def test_a_record_may_play_on_past_a_draw():
    record = next(scan('[FEN "B:WK32:BK1"]' + " 1-5 32-28 5-1 28-32" * 3)).read()
    assert len(record.game().moves) == 12


def test_limits(monkeypatch):
    def nested(depth):
        return "1. 11-15 " + "(9-13 " * depth + ")" * depth

    assert movetext(nested(MAX_NESTING)).count("9-13") == MAX_NESTING
    assert "nested more than 50" in fault(nested(MAX_NESTING + 1))
    assert "larger than 32 MB" in fault(bytes(MAX_FILE_BYTES + 1))
    assert "without a game" in fault("{}" * MAX_GAME_LENGTH)
    long, after = scan(f"{TAGS}{'(' * MAX_GAME_LENGTH * 2}\n{CLEAN}")
    with pytest.raises(PdnError, match="longer than 200,000"):
        long.read()
    assert write(after.read()) == CLEAN
    monkeypatch.setattr(index, "MAX_GAMES", 1000)
    with pytest.raises(PdnError, match="more than 1,000 games"):
        list(scan('[A ""]*\n' * 1001))


PIECES = [*'{}()[]"\\%*$!?.-x/ \n0123456789é', "1-0", "1. ", '[FEN "', "11-15", "2x18", "\0"]
SAMPLES = [CLEAN * 2, TWO_ROUTES + "{a} 2x18! (2x11x18 $3 {b} 6-1 (6-2)) 7-3 *"]


@settings(max_examples=200)
@given(
    st.binary()
    | st.lists(st.sampled_from(PIECES)).map("".join)
    | mutations(st.sampled_from(SAMPLES), PIECES)
)
def test_any_input_gives_stable_games_or_a_pdn_error(source):
    written = []
    with suppress(PdnError):
        for entry in scan(source):
            with suppress(PdnError):
                entry.warnings()
                written.append(write(entry.read()))
    assert [tidy(text) for text in written] == written


@pytest.mark.parametrize(
    "movetext",
    [
        "11-15 best 23-19",
        "11-15 * 23-19",
        "11 - 15",
        "(9-14) 11-15",
        "11-15 )",
        "2. 11-15 1. 23-19",
    ],
)
def test_the_strict_reader_passes_over_nothing(movetext):
    with pytest.raises(PdnError, match="does not allow"):
        read_game({}, movetext)


def test_clean_pdn_is_read_without_the_layer_for_pasted_text():
    program = (
        "import sys; sys.modules['checkers.rules.pdn.pasted'] = None;"
        "from checkers.rules import pdn;"
        "print([(each.read().end().ply, each.warnings()) for each in pdn.scan(sys.argv[1])])"
    )
    printed = subprocess.check_output([sys.executable, "-c", program, CLEAN * 2], text=True)
    assert printed == "[(8, []), (8, [])]\n"


@pytest.mark.parametrize(
    "moves",
    [
        "1. 11-15 23-19 {Solid.} ({Sharper is} 1... 22-18) {Black now develops with} 2. 8-11",
        "1. 11-15 23-19 (1... 22-18 2. 15x22 25x18 (2... 26x17) {inner}) {The end.}",
        "1. 11-15 {[%clk 0:03:01]} 23-19 {[%cal G0811] [%eval 0.1] [%clk 0:02:58] Solid.}",
    ],
)
def test_notes_and_commands_keep_their_places(moves):
    assert movetext(moves) == movetext(f"{TAGS}{moves} *") == moves


def test_a_note_between_two_variations_leads_to_the_second():
    assert movetext("11-15 (9-14) {or} (9-13)") == "1. 11-15 (1. 9-14) ({or} 1. 9-13)"


def test_commands_are_no_part_of_a_note():
    (entry,) = scan("1. 11-15 {[%clk 0:03:01]} 23-19 {[%eval 0.1] [%clk 0:02:58] Solid.}")
    assert [node.comment for node in entry.read().root.main_line()] == ["", "Solid."]


@pytest.mark.parametrize(
    ("tags", "result"),
    [
        ('[Result "White wins"]', "0-1"),
        ('[Result "black won."]', "1-0"),
        ('[Result "WW"]', "0-1"),
        ('[Result "White wins on time"]', "0-1"),
        ('[Result "Drawn"]', "1/2-1/2"),
        ('[Result "1/2:1/2"]', "1/2-1/2"),
        ('[Result "White wins"][GameType "25"]', "1-0"),
        ('[Red "A"][White "B"][Result "Red wins"]', "1-0"),
        ('[Red "A"][Black "B"][Result "Red wins"]', "0-1"),
        ('[Result "Red wins"]', "*"),
        ('[Result "adjourned"]', "*"),
    ],
)
def test_a_result_in_words_is_read_or_warned_of(tags, result):
    (entry,) = scan(f"{tags} *")
    assert (entry.tags["Result"], len(entry.warnings())) == (result, result == "*")


def test_the_move_numbers_of_the_longest_games_are_not_taken_for_notes():
    record = next(scan('[Event "Long"] 1. 11-15 23-19 11600. 8-11')).read()
    assert write(record).endswith("1. 11-15 23-19 2. 8-11 *\n")
