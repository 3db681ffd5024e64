cimport cython

from checkers.rules cimport bits
from checkers.rules.bits cimport u64
from checkers.rules.movegen cimport MoveStack

cdef int MAN, CROWN, GUARD, CENTRE, ADVANCE, TRADE, HUNT, ENDGAME_PIECES, WIN, PLY
cdef u64 CENTRE_SQUARES, BLACK_HALF, LOW_32_BITS


@cython.final
cdef class Searcher:
    cdef int seed, depth, whim
    cdef readonly int score
    cdef MoveStack stack

    @cython.locals(end=int, slot=int, best=u64, move=u64, moved=u64, left=u64, crowned=u64,
                   whim=int, score=int, repeats=int)
    cpdef u64 choose(self, u64 mover, u64 other, u64 kings, bint black, list stood)

    @cython.locals(unsorted=int, slot=int, move=u64)
    cdef void _sort(self, int end) noexcept

    cdef u64 _rank(self, u64 move) noexcept
    cdef int _whim(self, u64 mover, u64 other, u64 kings) noexcept

    @cython.locals(end=int, best=int, slot=int, move=u64, score=int)
    cdef int _search(self, int depth, int ply, int start, u64 mover, u64 other, u64 kings,
                     bint black, int alpha, int beta) noexcept


@cython.locals(score=int, lead=int, pieces=int)
cdef int _evaluate(u64 mover, u64 other, u64 kings, bint black) noexcept

@cython.locals(men=u64)
cdef int _worth(u64 pieces, u64 kings, bint black) noexcept

@cython.locals(steps=int)
cdef int _distance(u64 hunters, u64 prey) noexcept

cdef u64 _stir(u64 state, u64 value) noexcept
