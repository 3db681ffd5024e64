cimport cython

from checkers.engine cimport memory, scores
from checkers.rules.bits cimport u64


@cython.final
cdef class Table:
    cdef bytearray room
    cdef u64 *entries
    cdef u64 bucket_mask
    cdef u64 age

    @cython.locals(size=int, slot=int)
    cpdef clear(self, int size_bits)

    cpdef grow_older(self)

    cdef void prefetch(self, u64 key) noexcept

    @cython.locals(bucket=int, slot=int)
    cdef u64 find(self, u64 key) noexcept

    @cython.locals(bucket=int, victim=int, least_worth=int, slot=int, entry=u64, worth=int, fields=u64)
    cdef void store(self, u64 key, int score, int depth, int bound, int place, int ply) noexcept

    @cython.locals(score=int)
    cdef int score(self, u64 entry, int ply) noexcept

    cdef int depth(self, u64 entry) noexcept
    cdef int bound(self, u64 entry) noexcept

    @cython.locals(place=int)
    cdef int place(self, u64 entry) noexcept

    @cython.locals(score=int)
    cdef bint settles(self, u64 entry, int alpha, int beta, int depth, int ply) noexcept
