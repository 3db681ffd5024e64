import ast
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings

from checkers.daily import opponent as opponent_module
from checkers.daily.opponent import opponent
from checkers.daily.schedule import SEEDS, challenge_on
from checkers.rules import Game, parse_fen
from tests.strategies import games, positions

RECORDED = Path(__file__).with_name("recorded_games.txt")
GAMES = [line.split() for line in RECORDED.read_text().splitlines()[1:]]

REPLIES = """
from datetime import date
from checkers.daily.opponent import opponent
from checkers.daily.schedule import challenge_on
from checkers.rules import Game
for day, *moves in {games}:
    computer = opponent(challenge_on(date.fromisoformat(day)).seed)
    game = Game(moves=moves)
    print(*(computer.move(game.copy(ply)) for ply in range(3, len(moves), 2)))
"""
# Reverses what the generator writes, which only plain Python allows.
REVERSED_GENERATOR = """
from checkers.rules import movegen
if movegen.__file__.endswith(".py"):
    generate = movegen.MoveStack.generate
    def backwards(self, start, *position):
        end = generate(self, start, *position)
        self.moves[start:end] = self.moves[start:end][::-1]
        return end
    movegen.MoveStack.generate = backwards
"""


def recorded_replies(recorded):
    return "".join(" ".join(moves[3::2]) + "\n" for _, *moves in recorded)


def test_recorded_games_cover_every_seed_and_are_whole():
    challenges = [challenge_on(date.fromisoformat(day)) for day, *_ in GAMES]
    assert {each.seed for each in challenges} == set(range(1, SEEDS + 1))
    for challenge, (_, *moves) in zip(challenges, GAMES, strict=True):
        assert tuple(moves[:2]) == challenge.opening
        assert Game(moves=moves).outcome()


def test_it_plays_the_recorded_games_compiled_or_not(run_both_ways):
    compiled, plain = run_both_ways(REPLIES.format(games=GAMES))
    assert compiled == plain == recorded_replies(GAMES)


def test_the_generators_order_does_not_matter(run_both_ways):
    _, plain = run_both_ways(REVERSED_GENERATOR + REPLIES.format(games=GAMES[:6]))
    assert plain == recorded_replies(GAMES[:6])


@settings(max_examples=40)
@given(games(longest=60), games(starts=positions(), longest=6))
def test_nothing_is_carried_between_moves(first, second):
    used = opponent(3)
    for game in (first, second):
        if not game.outcome():
            assert used.move(game) == opponent(3).move(game)
            assert used.move(game) in game.legal_moves()


def test_seeds_play_differently():
    def own_game(seed):
        game, computer = Game(moves=["11-15", "23-19"]), opponent(seed)
        while not game.outcome():
            game.play(computer.move(game))
        return tuple(game.moves)

    assert len({own_game(seed) for seed in range(1, SEEDS + 1)}) == SEEDS


@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("W:W11,12:B4", "12-8"),
        ("W:WK10:B14,15,22,23", "10x17x26x19x10"),
    ],
)
def test_known_moves(fen, move):
    assert {str(opponent(seed).move(Game(parse_fen(fen)))) for seed in range(1, 10)} == {move}


def test_it_needs_only_the_rules():
    source = Path(opponent_module.__file__).with_name("opponent.py").read_text()
    imports = [n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Import | ast.ImportFrom)]
    assert all(node.module.startswith("checkers.rules") for node in imports)
