cimport cython

from checkers.engine cimport endgame_format as form
from checkers.engine cimport scores
from checkers.engine.endgame_tables cimport Endgames
from checkers.rules cimport bits
from checkers.rules.bits cimport u64
from checkers.rules.movegen cimport MoveStack

cdef int _TABLE_SIZE


@cython.final
cdef class Delays:
    cdef readonly Endgames tables
    cdef MoveStack stack
    cdef public long long nodes, node_limit
    cdef readonly bint stopped
    cdef u64 keys[65536]
    cdef unsigned char too_few[65536]
    cdef unsigned char enough[65536]

    cpdef bint is_within(self, u64 mover, u64 other, u64 kings, bint black, int plies) noexcept

    @cython.locals(key=u64, slot=int, too_few=int, enough=int, found=bint)
    cdef bint _wins_within(self, u64 mover, u64 other, u64 kings, bint black, int plies,
                           int start) noexcept

    @cython.locals(end=int, slot=int, after=u64, crowned=u64)
    cdef bint _has_quick_move(self, u64 mover, u64 other, u64 kings, bint black, int plies,
                              int start) noexcept

    @cython.locals(end=int, slot=int, after=u64, moved_kings=u64)
    cdef bint _loses_within(self, u64 mover, u64 other, u64 kings, bint black, int plies,
                            int start) noexcept

    @cython.locals(own=u64, others=u64)
    cpdef u64 key(self, u64 mover, u64 other, u64 kings, bint black) noexcept
