# Header only: compiled modules get these as C constants and single instructions.

ctypedef unsigned long long u64

cdef extern from *:
    """
    #define checkers_single(index) (1ULL << (index))
    """
    const u64 BOARD "0x7FBFDFEFFULL"
    const u64 BLACK_CROWNS "0x780000000ULL"
    const u64 WHITE_CROWNS "0x00000000FULL"
    int count "__builtin_popcountll"(u64 squares) noexcept nogil
    int lowest "__builtin_ctzll"(u64 squares) noexcept nogil
    u64 single "checkers_single"(int index) noexcept nogil
