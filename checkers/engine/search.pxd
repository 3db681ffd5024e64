cimport cython

from checkers.engine cimport scores
from checkers.engine.endgame_tables cimport Endgames
from checkers.engine.evaluation cimport Evaluator
from checkers.engine.table cimport Table
from checkers.rules cimport bits
from checkers.rules.bits cimport u64
from checkers.rules.movegen cimport MoveStack

cdef int _MERIT_BITS, _MERIT_RELIEF, _ROOT_RELIEF
cdef int _CUT_REDUCTION, _OFFER_REDUCTION, _KING_REDUCTION, _UNEXPLORED_DEPTH
cdef int _CREDIT_PER_SQUARE, _LEAST_CREDIT, _MOST_CREDIT, _LABELS, _CACHED_SCORES
cdef int _STANDING_DEPTH, _STANDING_MARGIN, _STANDING_MARGIN_PER_PLY
cdef int _RAZOR_DEPTH, _RAZOR_MARGIN, _RAZOR_MARGIN_PER_PLY, _RAZOR_MARGIN_THREATENED
cdef int _TRIAL_DEPTH, _TRIAL_LEAD, _TRIAL_MARGIN, _TRIAL_MARGIN_PER_PLY, _TRIAL_PERCENT
cdef int _HOPELESS_MARGIN, _HOPELESS_MARGIN_PER_PLY
cdef int _UNPACKING_DEPTH, _LAST_SLOT


@cython.final
cdef class Search:
    cdef MoveStack stack
    cdef Table table
    cdef Evaluator evaluator
    cdef public Endgames endgames
    cdef public long long nodes, node_limit
    cdef public bint stopped
    cdef public int contempt
    cdef u64 mover, other, kings
    cdef bint root_black
    cdef int quiet_limit, last_ply
    cdef u64 keys[208]
    cdef int quiet_plies[128]
    cdef int first_slot[128]
    cdef int arrived_by[128]
    cdef bint expects_cut[128]
    cdef u64 cached_scores[1 << 15]
    cdef int ranks[8192]
    cdef short history[288]
    cdef short replies[288 * 288]
    cdef unsigned char reductions[1024]

    @cython.locals(index=int)
    cpdef clear(self, int table_bits)

    @cython.locals(slot=int)
    cpdef judge_by(self, Evaluator evaluator)

    @cython.locals(index=int, slot=int)
    cpdef set_root(self, list positions, int quiet_plies, rules=*, int ending_plies=*)

    cpdef int score_move(self, u64 move, int alpha, int beta, int depth) noexcept

    @cython.locals(end=int, place=int)
    cpdef u64 expected_move(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    cpdef int root_reduction(self, int depth, int turn) noexcept

    cdef inline int _usual_reduction(self, int depth, int turn) noexcept

    @cython.locals(after=u64, crowned=u64, offers=bint)
    cdef inline int _doubt(self, u64 move, u64 mover, u64 other, u64 kings, int ply) noexcept

    @cython.locals(captured=u64, after=u64, quiet=bint)
    cdef inline int _try(self, u64 move, u64 mover, u64 other, u64 kings, int alpha, int beta,
                         int depth, int ply) noexcept

    @cython.locals(black=bint, start=int, key=u64, capturing=bint, calm=bint, entry=u64, score=int,
                   narrow=bint, standing=int, matters=bint, end=int)
    cdef int _search(self, u64 mover, u64 other, u64 kings, int alpha, int beta, int depth,
                     int ply) noexcept

    @cython.locals(black=bint, best=int, start=int, end=int, slot=int, score=int)
    cdef int _jump_or_decline(self, u64 mover, u64 other, u64 kings, int alpha, int beta,
                              int ply) noexcept

    @cython.locals(score=int, bar=int, shallower=int)
    cdef inline int _shortcut(self, u64 mover, u64 other, u64 kings, int beta, int depth, int ply,
                              u64 key, u64 entry, int standing) noexcept

    @cython.locals(capturing=bint, start=int, end=int, deeper=int, may_reduce=bint, best=int,
                   best_place=int, bound=int, turn=int, place=int, move=u64, score=int,
                   reduction=int, cutting=bint)
    cdef inline int _search_moves(self, u64 mover, u64 other, u64 kings, int alpha, int beta,
                                  int depth, int ply, u64 key, u64 entry, int standing) noexcept

    @cython.locals(black=bint, score=int, impatience=int)
    cdef int _look_up(self, u64 mover, u64 other, u64 kings, int alpha, int beta, int depth,
                      int ply) noexcept

    @cython.locals(black=bint, key=u64, cached=u64, score=int, bonus=int)
    cdef inline int _evaluate(self, u64 mover, u64 other, u64 kings, int ply) noexcept

    @cython.locals(key=u64)
    cdef inline u64 _key(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(here=int, back=int)
    cdef bint _is_drawn(self, u64 mover, u64 other, u64 kings, bint black, int ply) noexcept

    cdef bint _is_same_ending(self, u64 mover, u64 other, u64 kings) noexcept

    cdef inline bint _crowns(self, u64 move, u64 kings) noexcept

    @cython.locals(origin=int, destination=int)
    cdef inline int _label(self, u64 move, int ply) noexcept

    @cython.locals(row=int, place=int, move=u64, label=int, merit=int)
    cdef inline void _rank(self, int start, int end, int remembered, int ply) noexcept

    @cython.locals(best=int, later=int, rank=int)
    cdef inline int _next_place(self, int slot, int end) noexcept

    @cython.locals(row=int, size=int, turn=int, label=int, change=int, move=u64)
    cdef void _reward(self, int start, int winner, int depth, int ply) noexcept
