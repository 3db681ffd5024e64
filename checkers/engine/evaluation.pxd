cimport cython

from checkers.rules cimport bits
from checkers.rules.bits cimport u64


@cython.final
cdef class Evaluator:
    @cython.locals(lead=int, pieces=int)
    cpdef int evaluate(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(home=u64, worth=int)
    cdef int _side(self, u64 pieces, u64 kings, bint black) noexcept
