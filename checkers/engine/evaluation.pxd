cimport cython

from checkers.engine cimport scores
from checkers.rules cimport bits
from checkers.rules.bits cimport u64


@cython.final
cdef class Evaluator:
    cdef short inputs[129 * 256]
    cdef short outputs[6 * 256]
    cdef short sums[2 * 256]
    cdef public int insight
    cdef short floor, ceiling
    cdef u64 planes[8]
    cdef int added[72]
    cdef int removed[72]
    cdef int added_count, removed_count

    @cython.locals(lead=int, score=int, phase=int, plain_win=int)
    cpdef int evaluate(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(index=int, neuron=int)
    cdef _load(self, short[::1] weights)

    @cython.locals(before=u64, squares=u64)
    cdef inline void _note_changes(self, int kind, u64 pieces, bint black) noexcept

    @cython.locals(square=int)
    cdef inline int _row(self, int kind, unsigned int index, bint black) noexcept

    @cython.locals(done=int, plus=Py_ssize_t, minus=Py_ssize_t, also_plus=Py_ssize_t,
                   also_minus=Py_ssize_t, neuron=Py_ssize_t)
    cdef inline void _apply_changes(self, Py_ssize_t sums) noexcept

    @cython.locals(total=int, floor=short, ceiling=short, neuron=Py_ssize_t, level=short,
                   weighted=short)
    cdef inline int _opinion(self, Py_ssize_t sums, Py_ssize_t outputs) noexcept

    @cython.locals(far_half=u64, progress=int, near=u64, distance=int)
    cdef int _progress(self, u64 winner, u64 loser, u64 kings, bint black) noexcept
