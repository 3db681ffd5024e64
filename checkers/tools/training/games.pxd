cimport cython

from checkers.engine cimport scores
from checkers.engine.endgame_tables cimport Endgames
from checkers.engine.evaluation cimport Evaluator
from checkers.rules cimport bits
from checkers.rules.bits cimport u64
from checkers.rules.movegen cimport MoveStack
from checkers.tools.training.samples cimport Chance, Samples, expected_score

cdef int _WON, _LONGEST_GAME, _DEEPEST, _QUIET_PLIES_TO_DRAW
cdef int _FEWEST_RANDOM_PLIES, _MOST_RANDOM_PLIES, _FAIR_LEAD, _SLIP_TRIES
cdef int _HOPELESS_LEAD, _GAMES_PER_PLAYED_OUT, _PLIES_IN_DATABASES
cdef int _ENDING_PIECES, _PLIES_IN_ENDING, _MOVES_PER_LEAF
cdef int _FUTILITY_MARGIN, _FUTILITY_MARGIN_PER_PLY


@cython.final
cdef class SelfPlay:
    cdef MoveStack stack
    cdef Evaluator network
    cdef Endgames endgames
    cdef Chance chance
    cdef int pieces, nodes_per_move, nodes, root
    cdef int plies_per_slip, pieces_in_search, first_ply, leaves_to_pass, leaf_ply
    cdef double decay
    cdef bint probing, from_leaves, has_leaf
    cdef u64 leaf_mover, leaf_other, leaf_kings
    cdef u64 start_mover, start_other, best_move
    cdef u64 movers[512]
    cdef u64 others[512]
    cdef u64 kings[512]
    cdef int quiet_plies[512]
    cdef double values[512]
    cdef bint stands_alone[512]
    cdef short history[2 * 4096]
    cdef unsigned char[::1] best_places

    cpdef fill(self, Samples samples)

    @cython.locals(opening=int, hopeless=int, ply=int, count=int, slipped=bint)
    cdef int _play(self) noexcept

    @cython.locals(ply=int)
    cdef int _set_up(self) noexcept

    cdef inline void _pass_leaf(self, int ply) noexcept

    @cython.locals(known=int, score=int, best=u64, ending=bint, plies_left=int)
    cdef bint _move(self, int ply, int count, int hopeless) noexcept

    @cython.locals(_=int)
    cdef bint _slip(self, int ply, int count) noexcept

    @cython.locals(later=double, own=double, ply=int, mover=u64, other=u64, kings=u64, black=bint,
                   playable=bint)
    cdef void _record(self, Samples samples, int last) noexcept

    @cython.locals(score=int, depth=int)
    cdef int _think(self, int ply) noexcept

    @cython.locals(mover=u64, other=u64, kings=u64, black=bint, score=int, calm=bint, margin=int)
    cdef int _search(self, int ply, int start, int alpha, int beta, int depth) noexcept

    @cython.locals(end=int, capturing=bint, deeper=int, key=u64, remembered=int, best=int, tried=u64,
                   turn=int, place=int, move=u64, score=int, reduced=int, label=int)
    cdef int _search_moves(self, int ply, int start, int alpha, int beta, int depth) noexcept

    @cython.locals(best=int, place=int, merit=int)
    cdef inline int _likeliest(self, int ply, int start, int end, u64 tried) noexcept

    cdef inline int _label(self, int ply, u64 move) noexcept

    @cython.locals(mover=u64, other=u64, kings=u64, pieces=int, lone_piece=bint, score=int)
    cdef inline int _look_up(self, int ply, int most_pieces) noexcept

    cdef inline int _generate(self, int ply, int start) noexcept

    @cython.locals(captured=u64, quiet=bint)
    cdef inline void _make(self, int ply, u64 move) noexcept

    @cython.locals(earlier=int)
    cdef inline bint _is_drawn(self, int ply) noexcept
