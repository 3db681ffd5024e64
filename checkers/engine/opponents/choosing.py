"""How an opponent below Sharp chooses: each move's score, plus its style's taste, plus noise."""

from collections.abc import Callable
from functools import cache
from random import Random

from checkers.engine.deepening import Deepening
from checkers.engine.opponents.lookahead import Lookahead
from checkers.engine.opponents.skill import Skill
from checkers.engine.scores import DECIDED, INFINITE, PROVEN
from checkers.engine.search import Search
from checkers.rules import Game, Move, Position
from checkers.rules.squares import to_bits
from checkers.work import Work

_CANDIDATES = 3
_TABLE_BITS = 16
_ENDING_PIECES = 4
# A player who is ahead concentrates after this many plies of kings' moves, and harder with each.
_PATIENCE = 8
_FINISHING_NODES = 1500
# Two kings can need 15 moves to catch one in a double corner, and the search has to see far.
_HUNTING_NODES = 200_000

_lookahead = cache(Lookahead)


def choose(search: Callable[[], Search], game: Game, skill: Skill, chance: Random) -> Work[Move]:
    """`search` gives one with no databases. What it remembers is dropped, if it is used."""
    position = game.position
    moves = position.legal_moves()
    if skill.finishes and (nodes := _finishing_nodes(game)):
        chance.shuffle(moves)
        scored = yield from _best_moves(search(), game, moves, 1, max(nodes, skill.nodes))
        return next(iter(scored))
    bonus = {
        move: round(skill.noise * chance.random() + skill.taste * skill.style(position, move))
        for move in moves
    }
    moves.sort(key=lambda move: -bonus[move])
    if skill.nodes:
        scored = yield from _best_moves(search(), game, moves, _CANDIDATES, skill.nodes)
        return max(scored, key=lambda move: _judged(scored[move], bonus[move]))
    lookahead = _lookahead(position.rules, counting=False)
    missed_jumps = skill.missed_jumps + (skill.flustered if _losing_an_ending(position) else 0)
    salt = chance.getrandbits(64)
    best, best_score = moves[0], -INFINITE
    for move in moves:
        # Set anew each time: another game's opponent may think while this one has yielded.
        lookahead.overlook(salt, missed_jumps, skill.missed_shots)
        lookahead.look_at(to_bits(each.destination for each in (*game.moves[-1:], move)))
        score = _looked_ahead(lookahead, game, move, skill.depth, best_score - max(bonus[move], 0))
        if _judged(score, bonus[move]) > best_score:
            best, best_score = move, _judged(score, bonus[move])
        yield
    return best


def _losing_an_ending(position: Position) -> bool:
    own = position.piece_count(position.turn)
    return own <= _ENDING_PIECES and own < position.piece_count(position.turn.other)


def _judged(score: int, bonus: int) -> int:
    """No taste or noise stands between a player and the end of the game."""
    return score if abs(score) > DECIDED else score + bonus


def _looked_ahead(lookahead: Lookahead, game: Game, move: Move, depth: int, bar: int) -> int:
    """The score of `move`, which is exact if it is above `bar`."""
    after = game.position.play(move)
    stood = game.positions[-game.quiet_plies - 1 :].count(after)
    if stood > 1:
        return 0
    score = -lookahead.score(*after.for_generator(), depth - 1, -bar)
    # Going back to a position is no way to win it.
    return min(score, 0) if stood else score


def _finishing_nodes(game: Game) -> int:
    """The nodes that it takes to make progress in an ending that should be won, or else 0."""
    position = game.position
    own, others = (position.piece_count(side) for side in (position.turn, position.turn.other))
    if own == others == 1:
        # Some wins begin by giving the spare piece away.
        return _FINISHING_NODES
    if (own, others) == (2, 1):
        return _HUNTING_NODES
    if own > others and (others == 1 or game.quiet_plies >= _PATIENCE):
        return _FINISHING_NODES * (1 + game.quiet_plies)
    return 0


def _best_moves(
    search: Search, game: Game, moves: list[Move], count: int, nodes: int
) -> Work[dict[Move, int]]:
    """The best `count` of `moves` and their scores, best first."""
    search.clear(_TABLE_BITS)
    scored = {}
    for analysis in Deepening(search, game, moves, nodes).run(count):
        if analysis:
            scored = {line.moves[0]: line.score for line in analysis.lines}
            if analysis.lines[0].score > PROVEN:
                break
        yield
    return scored
