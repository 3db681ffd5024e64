cimport cython

from checkers.engine cimport endgame_format as form
from checkers.engine cimport memory
from checkers.engine.endgame_index cimport EndgameIndex
from checkers.rules cimport bits
from checkers.rules.bits cimport u64
from checkers.rules.movegen cimport MoveStack

cdef unsigned int _BLOCKS_PER_MARK


@cython.final
cdef class Slice:
    cdef bytearray payload
    cdef unsigned char *data
    cdef int model, start, blocks, serial
    cdef readonly int end
    cdef bint calm_only
    cdef int marks[896]

    cdef inline int size(self, int block) noexcept

    @cython.locals(offset=int, before=int)
    cdef int offset(self, int block) noexcept


@cython.final
cdef class Walk:
    cdef EndgameIndex index
    cdef MoveStack stack
    cdef u64 pieces[34220]
    cdef u64 kings[34220]
    cdef unsigned short distances[34220 * 7]
    cdef unsigned char values[13888]
    cdef u64 weak, leader, free, still_kings
    cdef int block, free_men, first
    cdef bint strong_moves, calm_only

    @cython.locals(strong=u64)
    cdef int find(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(square=int, men=int)
    cdef int begin(self, bint calm_only) noexcept

    @cython.locals(free=u64, strong=u64, kings=u64)
    cdef inline bint holds(self, int place) noexcept

    @cython.locals(context=int, row=int, neighbor=int)
    cdef inline int context(self, int place, int last) noexcept

    @cython.locals(index=int, square=u64)
    cdef _place_pieces(self, u64 pieces, u64 kings, int lowest)

    @cython.locals(number=int, neighbor=int, order=int, shift=int, rest=u64, origin=u64, target=u64,
                   moved_kings=u64, moved=int, _=int)
    cdef _note_neighbors(self, u64 pieces, u64 kings)


@cython.locals(turned=u64)
cdef u64 _turned(u64 squares) noexcept


@cython.final
cdef class Blocks:
    cdef Walk walk
    cdef unsigned int chances[256]
    cdef bytearray cache, room
    cdef unsigned char *ring
    cdef u64 written
    cdef readonly long long unpacked
    cdef int slices
    cdef unsigned int ring_mask, slot_mask
    cdef u64 *slots
    cdef int next_byte, last_byte
    cdef unsigned int width, code

    cpdef admit(self, Slice part)

    @cython.locals(place=int, size=int, key=u64, slot=int, start=u64, runs=int, half=int)
    cdef int value(self, Slice part, u64 mover, u64 other, u64 kings, bint black,
                   bint unpack) noexcept

    cdef inline int _run(self, u64 at) noexcept

    @cython.locals(at=int)
    cdef inline void _add_run(self, int place, int value) noexcept

    @cython.locals(walk=Walk, last=int, place=int, odds=int)
    cdef void _unpack(self, Slice part) noexcept

    @cython.locals(byte=cython.uint, zeros=cython.uint)
    cdef inline bint _bit(self, Slice part, int odds) noexcept
