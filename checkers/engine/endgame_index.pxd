cimport cython

from checkers.rules cimport bits
from checkers.rules.bits cimport u64


@cython.final
cdef class EndgameIndex:
    cdef int choose[256]
    cdef int slice_start[256]
    cdef readonly int size, five_start

    @cython.locals(own_men=int, own_kings=int, other_men=int, other_kings=int, start=int, place=int)
    cpdef int number(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(rank=int, order=int, index=cython.uint, square=int)
    cdef inline int _rank(self, u64 pieces, bint upright) noexcept
