cimport cython

from pinnacolo.bots.kernel.bits cimport *
from pinnacolo.bots.kernel.intuition cimport Intuition
from pinnacolo.bots.kernel.solver cimport Solver
from pinnacolo.bots.kernel.stakes cimport Stakes
from pinnacolo.bots.kernel.table cimport Table

cdef Int DOUBT

@cython.final
cdef class Search:
    cdef readonly Table root
    cdef Table world, table
    cdef readonly Stakes stakes
    cdef readonly Intuition intuition
    cdef unsigned long long state
    cdef readonly Int[24] kept
    cdef Int[48] unseen
    cdef Int[MOST_MOVES] moves, totals, chances
    cdef Int move_count

    cpdef list play_out(self, list moves, Int deals)
    cpdef Table with_last_card(self, Int last_card)
    cpdef list estimate(self, list moves, Int last_card)
    cpdef list solve(self, list moves, Solver solver, Int last_card)
    cdef void _load(self, list moves)
    cdef list _results(self)
    cdef void _play_out(self, Int deals) noexcept nogil
    cdef void _play_world(self) noexcept nogil
    cdef void _solve(self, Solver solver) noexcept nogil
    cdef void _play_to_the_ending(self, Int a_move) noexcept nogil
    cdef void _deal(self) noexcept nogil
    cdef Int _below(self, Int bound) noexcept nogil
