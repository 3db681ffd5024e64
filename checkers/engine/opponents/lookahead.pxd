cimport cython

from checkers.engine cimport scores
from checkers.rules cimport bits
from checkers.rules.bits cimport u64
from checkers.rules.movegen cimport MoveStack

cdef int _MAN, _BACK_ROW, _CENTER, _SIMPLIFYING, _FULL_BOARD
cdef int _ENDING_PIECES, _CLOSING_IN, _LONGEST_WALK, _FAR_AWAY, _BACKWARD, _SECOND_LEG
cdef u64 _CENTER_SQUARES


@cython.final
cdef class Lookahead:
    cdef MoveStack stack
    cdef bint counting
    cdef int crown
    cdef u64 salt, in_view, missed_jumps, missed_shots

    cpdef overlook(self, u64 salt, double missed_jumps, double missed_shots)
    cpdef look_at(self, u64 squares)
    cpdef int score(self, u64 mover, u64 other, u64 kings, bint black, int depth, int beta) noexcept

    @cython.locals(end=int, best=int, first_step=int, slot=int, move=u64, moved=u64, left=u64,
                   crowned=u64, deeper=int, bar=int, score=int)
    cdef int _search(self, u64 mover, u64 other, u64 kings, bint black, int alpha, int beta,
                     int depth, int ply, int start) noexcept

    @cython.locals(end=int, kept=int, slot=int, move=u64, leg=u64, chance=u64, cut_short=bint,
                   home=u64)
    cdef int _jumps_seen(self, int start, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(mixed=u64)
    cdef inline bint _misses(self, u64 move, u64 chance) noexcept

    @cython.locals(lead=int, pieces=int, score=int)
    cdef int _evaluate(self, u64 mover, u64 other, u64 kings, bint black) noexcept


@cython.locals(home=u64, score=int)
cdef int _placing(u64 pieces, u64 kings, bint black) noexcept

@cython.locals(closeness=int, _=int)
cdef int _closeness(u64 hunters, u64 prey) noexcept

cdef u64 _spread(u64 squares) noexcept
