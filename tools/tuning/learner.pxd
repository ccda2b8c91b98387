cimport cython
from libc.math cimport logf, rintf, sqrtf

from pinnacolo.bots.kernel.bits cimport *
from pinnacolo.bots.kernel.intuition cimport MOST_ROWS, SLOTS, Intuition
from pinnacolo.bots.kernel.policy cimport Policy
from pinnacolo.bots.kernel.solver cimport Solver
from pinnacolo.bots.kernel.table cimport Law, Table

cdef Int RIVALS, SUITS, CARDS

@cython.final
cdef class Learner:
    cdef Intuition intuition
    cdef unsigned long long state
    cdef float[MOST_ROWS][WIDTH] weights
    cdef float[MOST_ROWS] travelled
    cdef float[SLOTS][WIDTH] blame
    cdef float[WIDTH] output_blame
    cdef float[48] error
    cdef Int[48] pack, rivals
    cdef public float rate

    cpdef tuple solved_ending(self, Law law, Solver solver)
    cpdef double learn_ending(self, Table table, Int margin)
    cpdef void learn_deal(self, Law law)
    cpdef double duel(self, Law law, Policy rival)
    cdef Int _learn_card(self, Table table, Table trial)
    cdef double _outcome(self, Table table)
    cdef void _descend(self, Int cards)
    @cython.locals(size=float, step=float)
    cdef void _nudge(self, Int row, float *blame)
    cdef Table _dealt(self, Law law)
    cdef Int _below(self, Int bound)
