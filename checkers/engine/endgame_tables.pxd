cimport cython

from checkers.engine cimport scores
from checkers.engine.endgame_index cimport EndgameIndex
from checkers.rules cimport bits
from checkers.rules.bits cimport u64


@cython.final
cdef class Runs:
    cdef unsigned char[::1] packed
    cdef unsigned int[::1] marks
    cdef int count, size, runs_read, covered

    @cython.locals(run=cython.uint, end=int, mark=int)
    cpdef bint prepare(self, int runs) except? True

    @cython.locals(run=int, ahead=int)
    cpdef int at(self, int place) noexcept


@cython.final
cdef class Endgames:
    cdef readonly EndgameIndex index
    cdef readonly int most_pieces
    cdef unsigned char[::1] distances
    cdef Runs results, delays

    @cython.locals(number=int, value=int, size=int)
    cpdef int score(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(number=int)
    cpdef int delay(self, u64 mover, u64 other, u64 kings, bint black) noexcept
