cimport cython

from checkers.rules cimport bits
from checkers.rules.bits cimport u64

cdef int _MOST_ROUTES, _MOST_EFFECTS, _FALLING, _RISING, _ANY_DIRECTION
cdef u64 _EFFECT


@cython.final
cdef class MoveStack:
    cdef u64 moves[8192]
    cdef readonly bint must_jump, men_jump_backward, kings_fly, men_take_kings, american
    cdef bint stops_on_far_row, crowns_in_passing, most_pieces, most_kings, kings_first, every_route
    # The captures being listed by `_any_captures`.
    cdef int first, end, best_merit, men_directions
    cdef u64 jumper, prey, kings, empty, far_row, first_direction
    cdef u64 routes[2048]

    cpdef follow(self, rules)

    @cython.locals(end=int)
    cdef int generate(self, int start, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(empty=u64, rising=u64, falling=u64)
    cdef u64 jumpers(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(end=int, empty=u64, jumpers=u64, origin=int, piece=u64, king=bint,
                   first_direction=int, last_direction=int)
    cdef int captures(self, int start, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(empty=u64, rising=u64, falling=u64, end=int)
    cdef int steps(self, int start, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(rising=u64, falling=u64, reached=u64)
    cdef bint can_step(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    cdef u64 captured(self, u64 move) noexcept
    cdef int origin(self, u64 move) noexcept
    cdef int destination(self, u64 move) noexcept

    @cython.locals(origin=u64, hops=int, direction=u64, over=u64, landing=u64)
    cdef u64 first_leg(self, u64 move) noexcept

    cdef u64 mover_after(self, u64 move, u64 mover) noexcept

    @cython.locals(origin=u64, destination=u64, remaining=u64)
    cdef u64 kings_after(self, u64 move, u64 kings) noexcept

    @cython.locals(end=int, slot=int, route=object)
    cpdef list legal(self, u64 mover, u64 other, u64 kings, bint black)

    @cython.locals(end=int, slot=int, move=u64, leaves=u64)
    cpdef u64 perft(self, int depth, int start, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(destination=u64)
    cdef int _add_steps(self, int end, u64 destinations, int step) noexcept

    @cython.locals(direction=int, step=int, distance=int, reached=u64)
    cdef int _add_flights(self, int end, u64 flyers, u64 empty) noexcept

    @cython.locals(start=int, piece=u64, direction=int, over=u64, landing=u64)
    cdef int _extend(self, int end, u64 origin, u64 here, int first_direction, int last_direction,
                     u64 prey, u64 empty, u64 captured, u64 route) noexcept

    @cython.locals(empty=u64, prey=u64, rising=u64, falling=u64, men=u64, found=u64, direction=int,
                   starts=u64)
    cdef u64 _any_jumpers(self, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(jumpers=u64)
    cdef int _any_captures(self, int start, u64 mover, u64 other, u64 kings, bint black) noexcept

    @cython.locals(prey=u64, found=bint, direction=int, over=u64, longer=int)
    cdef bint _jump(self, u64 here, int directions, bint king, u64 captured, u64 route,
                    int order) noexcept

    @cython.locals(nearest=u64, flies=bint, goes_on=bint, landing=u64, directions=int)
    cdef void _land(self, u64 over, int direction, bint king, u64 captured, u64 route,
                    int order) noexcept

    @cython.locals(by_king=bint, merit=int, origin=u64, destination=u64, move=u64, on_end_row=bint,
                   slot=int)
    cdef void _add_capture(self, u64 landing, bint king, u64 captured, u64 route, int order) noexcept


cdef u64 _toward(u64 squares, int direction) noexcept

@cython.locals(index=u64)
cdef u64 _with_landing(u64 route, u64 landing) noexcept
