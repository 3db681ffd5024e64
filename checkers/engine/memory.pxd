# Header only: compiled modules get these as a few instructions.

from checkers.rules.bits cimport u64

cdef extern from *:
    """
    #define checkers_words(room) (void *)(((size_t)PyByteArray_AsString(room) + 63) & ~(size_t)63)
    #define checkers_prefetch(table, index) __builtin_prefetch((table) + (index))
    """
    const int SPARE_BYTES "64"
    u64 *words "checkers_words"(bytearray room) noexcept
    void prefetch "checkers_prefetch"(u64 *table, u64 index) noexcept nogil
