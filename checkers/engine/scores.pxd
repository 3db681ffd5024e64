# Header only: compiled modules get these as C constants.

from checkers.rules.bits cimport u64

cdef extern from *:
    const int WIN "30000"
    const int PROVEN "29000"
    const int INFINITE "31000"
    const int KNOWN_WIN "10000"
    const int DECIDED "5000"
    const int MAX_EVALUATION "2500"
    const int UNKNOWN "32000"
    const int AT_LEAST "1"
    const int AT_MOST "2"
    const int EXACT "3"
    const int MAX_PLY "120"
    const int QUIET_PLY_LIMIT "80"
    const u64 ALL_BITS "0xFFFFFFFFFFFFFFFFULL"
    const u64 MIX_A "0x9E3779B97F4A7C15ULL"
    const u64 MIX_B "0xC2B2AE3D27D4EB4FULL"
    const u64 MIX_C "0xD6E8FEB86659FD93ULL"
