cimport cython

from pinnacolo.bots.kernel.bits cimport *

@cython.final
cdef class Law:
    cdef public Int trumps, dis, last_trick, roundable
    cdef public bint dis_is_free, declare_after_last_draw
    cdef public Int[24] value, suit, above, beaters, must_beat
    cdef public Int[31] late_trick
    cdef public Int[10] rounding
    cdef public Int[11] shape, points, meld, meld_class

    cdef Int replies(self, Int held, Int lead) noexcept nogil
    cdef Int rounded(self, Int card_points) noexcept nogil

@cython.final
cdef class Table:
    cdef readonly Law law
    cdef public Int stock, stock_count, turn_up, melded, seen, trick, to_act, lead
    cdef public bint declaring
    cdef public Int[2] held, card_points, meld_points
    cdef public Int[5] used
    cdef public short[24] draws

    cdef void copy(self, Table other) noexcept nogil
    cdef Int playable(self) noexcept nogil
    cdef Int usable(self, Int shape) noexcept nogil
    cdef bint can_declare(self, Int shape) noexcept nogil
    cdef bint can_exchange(self) noexcept nogil
    cpdef Int margin(self) noexcept nogil
    cdef Int points_left(self) noexcept nogil
    cdef Int points_with(self, Int seat, Int late, Int left) noexcept nogil
    cdef Int margin_with(self, Int late) noexcept nogil
    cdef void apply(self, Int a_move) noexcept nogil
    cdef void lay_down(self, Int shape, Int cards) noexcept nogil
    cdef void _play(self, Int card) noexcept nogil
    cdef void _draw(self) noexcept nogil
