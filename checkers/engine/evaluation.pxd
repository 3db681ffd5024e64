cimport cython

from checkers.engine cimport network_shape as shape
from checkers.engine cimport scores
from checkers.rules cimport bits
from checkers.rules.bits cimport u64

# Rows that are written never overlap others, and saying so saves a check before each loop.
cdef extern from *:
    ctypedef short *Row "short *__restrict"

cdef int _ENDING_PIECES, _LATE_PIECES, _PLAIN_WIN, _TRADE_BONUS, _ADVANCE_BONUS, _NEARNESS_BONUS
cdef u64 _EVERY_OTHER_ROW, _BLACKS_HALF, _WHITES_HALF, _LONG_DIAGONAL


@cython.final
cdef class Evaluator:
    # These five put the rows on a multiple of 16 bytes, with pointers of either size.
    cdef Py_ssize_t output_row
    cdef int added_count, removed_count, slot, first_row
    cdef short weights[4 * 202 + 1][256]
    cdef short sums[2 * 4][256]
    cdef u64 inputs[2 * 4 * 4]
    cdef int added[202]
    cdef int removed[202]
    cdef short floor, ceiling
    cdef bint kings_fly
    cdef int crown
    cdef u64 two_way_men

    @cython.locals(row=Py_ssize_t, scale=short, neuron=Py_ssize_t, slot=int, index=int)
    cpdef load(self, const signed char[::1] weights)

    @cython.locals(score=int)
    cpdef int evaluate(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(pieces=int, lead=int, stage=int, phase=int, empty=u64, rising=u64, falling=u64,
                   own_steps=u64, other_steps=u64, opposition=int, balance=int, turn=int, crowns=int,
                   output=int, score=int)
    cpdef int estimate(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(changed=u64, first_row=int, added=int, removed=int, index=int, on=int)
    cdef inline void _note_changes(self, int word, u64 inputs, int turn) noexcept

    @cython.locals(zeros=int, done=int, plus=Row, minus=Row, also_plus=Row, also_minus=Row,
                   neuron=Py_ssize_t)
    cdef inline void _apply_changes(self, Row sums) noexcept

    @cython.locals(total=int, floor=short, ceiling=short, neuron=Py_ssize_t, level=short,
                   weighted=short)
    cdef inline int _output(self, Row sums, Row outputs) noexcept


cdef u64 _pair(u64 low, u64 high) noexcept

cdef u64 _unpadded(u64 squares) noexcept

@cython.locals(up=u64, down=u64, across_4=u64, across_5=u64, along_4=u64, along_5=u64)
cpdef u64 safe_steps(u64 own, u64 enemy, u64 rising, u64 falling, u64 empty, u64 two_way) noexcept

@cython.locals(owns_diagonal=bint)
cdef bint _cannot_be_caught(u64 own, u64 hunters, u64 kings) noexcept

@cython.locals(advanced=u64, progress=int, near=u64, distance=int)
cdef int _progress(u64 winner, u64 loser, u64 kings, bint black) noexcept
