cimport cython

from pinnacolo.bots.kernel.bits cimport *
from pinnacolo.bots.kernel.policy cimport Policy
from pinnacolo.bots.kernel.solver cimport Solver
from pinnacolo.bots.kernel.stakes cimport Stakes
from pinnacolo.bots.kernel.table cimport Table

@cython.final
cdef class Search:
    cdef Table root, world, table
    cdef Stakes stakes
    cdef Policy mine, theirs
    cdef unsigned long long state
    cdef readonly Int[24] kept
    cdef Int[48] unseen
    cdef Int[MOST_MOVES] moves, totals, chances
    cdef Int move_count

    cpdef list play_out(self, list moves, Int deals)
    cpdef list solve(self, list moves, Solver solver, Int last_card)
    cdef void _load(self, list moves)
    cdef void _play_out(self, Int deals) noexcept nogil
    cdef void _solve(self, Solver solver) noexcept nogil
    cdef void _play_until(self, Int a_move, Int trick) noexcept nogil
    cdef void _deal(self) noexcept nogil
    cdef Int _below(self, Int bound) noexcept nogil
