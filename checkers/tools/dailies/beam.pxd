cimport cython

from checkers.daily.opponent cimport Searcher
from checkers.rules cimport bits
from checkers.rules.bits cimport u64
from checkers.rules.movegen cimport MoveStack

cdef int MOBILITY, ADVANCED, PRESENT
cdef u64 BLACK_HALF


@cython.final
cdef class Beam:
    cdef Searcher opponent
    cdef int width
    cdef MoveStack stack

    @cython.locals(black=u64, white=u64, kings=u64, end=int, slot=int, move=u64, moved=u64,
                   left=u64, crowned=u64, reply=u64, badness=int)
    cdef list _extend(self, tuple line, list longer, set seen)
