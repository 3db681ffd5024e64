cimport cython

from checkers.engine cimport endgame_format as form
from checkers.engine cimport scores
from checkers.engine.endgame_blocks cimport Blocks, Slice
from checkers.engine.endgame_index cimport EndgameIndex
from checkers.rules cimport bits
from checkers.rules.bits cimport u64
from checkers.rules.movegen cimport MoveStack

cdef int _LONGEST_EXCHANGE, _NODES_PER_BLOCK

cdef int _result_of(int value) noexcept


@cython.final
cdef class Endgames:
    cdef readonly EndgameIndex index
    cdef readonly int most_pieces
    cdef MoveStack stack
    cdef bytearray distance_bytes
    cdef unsigned char *distances
    cdef list slices
    cdef readonly Blocks blocks
    cdef bint may_unpack
    cdef long long cost
    cdef u64 movers[64]
    cdef u64 others[64]
    cdef u64 kings[64]

    cpdef copy_from(self, Endgames tables)

    @cython.locals(pieces=int)
    cpdef int score(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(score=int)
    cpdef int score_if_ready(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    cpdef int result(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(material=int, stage=int, layer=int, part=Slice)
    cpdef int stage(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(cost=cython.longlong)
    cpdef long long take_cost(self) noexcept

    @cython.locals(value=int, end=int, best=int, slot=int, move=u64, left=u64, after=u64, crowned=u64)
    cdef int _exact_score(self, u64 mover, u64 other, u64 kings, bint black, int start) noexcept

    @cython.locals(value=int, earlier=int, end=int, best=int, slot=int, move=u64, left=u64,
                   after=u64, crowned=u64, reply=int)
    cdef int _result(self, u64 mover, u64 other, u64 kings, bint black, int ply, int start) noexcept

    @cython.locals(part=Slice, five=bint, before=cython.longlong, value=int)
    cdef int _stored(self, u64 mover, u64 other, u64 kings, bint black) noexcept
