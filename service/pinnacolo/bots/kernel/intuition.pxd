cimport cython

from pinnacolo.bots.kernel.bits cimport *
from pinnacolo.bots.kernel.policy cimport Policy
from pinnacolo.bots.kernel.table cimport Table

cdef enum:
    MOST_ROWS = 3200
    MOST_INPUTS = 512
    SLOTS = 53

cdef Int WHOLE, SUITS, CARDS, rows_taken
cdef Int PLAY_SUIT, PLAY_RULES, TRICK, LEAD, TURN_UP, SHOWN, THREAT, HOPE, NEEDED, SPARE
cdef Int USE, REPLY, HIGHER, MELDED, PLAY_OUTPUT, END_SUIT, END_RULES, END_OUTPUT

@cython.final
cdef class Net:
    cdef short[MOST_ROWS][WIDTH] rows

@cython.final
cdef class Intuition:
    cdef Net net
    cdef Policy declarer
    cdef Int[48] score
    cdef short[SLOTS][WIDTH] sums
    cdef Int inputs
    cdef int[MOST_INPUTS] input_slot, input_row
    cdef int[SLOTS] output_row

    cpdef list rate(self, Table table, list moves)
    cpdef Int pick(self, Table table) noexcept nogil
    cdef Int rate_cards(self, Table table) noexcept nogil
    cpdef Int ending(self, Table table) noexcept nogil
    cdef inline void _see_table(self, Table table) noexcept nogil
    cdef inline void _see_melds(self, Table table, Int cards) noexcept nogil
    @cython.locals(use=Int, pot=Int, higher=Int)
    cdef inline Int _rate_card(self, Table table, Int card) noexcept nogil
    cdef inline void _see_suits(self, Table table, Int block, Int mine, Int others) noexcept nogil
    cdef inline void _see_rules(self, Table table, Int block) noexcept nogil
    cdef inline void _clear(self, Int slot) noexcept nogil
    cdef inline void _add(self, Int slot, Int row) noexcept nogil
    @cython.locals(weights=cython.p_short)
    cdef inline Int _output(self, Int slot, Int suit, Int row) noexcept nogil

cdef Int _block(Int rows)
cdef Int _split(Int mine, Int others, Int face) noexcept nogil
cdef Int _kind(Table table, Int face) noexcept nogil
cdef Int _stage(Table table) noexcept nogil
