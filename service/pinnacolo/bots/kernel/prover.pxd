cimport cython

from pinnacolo.bots.kernel.bits cimport *
from pinnacolo.bots.kernel.intuition cimport Intuition
from pinnacolo.bots.kernel.solver cimport Solver
from pinnacolo.bots.kernel.stakes cimport Stakes
from pinnacolo.bots.kernel.table cimport Table

@cython.final
cdef class Prover:
    cdef Table table
    cdef Stakes stakes
    cdef Solver solver
    cdef Intuition intuition
    cdef Prover deeper

    cpdef bint forces(self, Table table, Int a_move, Int chance)
    cdef bint _forces(self, Table before, Int a_move, Int chance) noexcept nogil
    @cython.locals(mine=bint)
    cdef bint _by_a_card(self, Int chance) noexcept nogil
    @cython.locals(mine=bint, best=Int, most=Int)
    cdef bint _by_a_declaration(self, Int chance) noexcept nogil
    @cython.locals(low=Int, high=Int)
    cdef bint _by_the_ending(self, Int chance) noexcept nogil
