cimport cython

from pinnacolo.bots.kernel.bits cimport *
from pinnacolo.bots.kernel.table cimport Law, Table

cdef enum:
    SLOTS = 32768

cdef struct Entry:
    Int leader, follower
    short low, high, lead

@cython.final
cdef class Solver:
    cdef readonly Law law
    cdef readonly Int nodes
    cdef Int guess
    cdef Entry[SLOTS] known

    cdef Int solve(self, Table table) noexcept nogil
    cdef bint reaches(self, Table table, Int goal) noexcept nogil
    cdef Int _lead(self, Int leader, Int follower, Int left, Int goal) noexcept nogil
    cdef Int _follow(self, Int leader, Int follower, Int lead, Int left, Int goal) noexcept nogil
    cdef Int _thinned(self, Int moves, Int others, bint winning) noexcept nogil

cdef Int _tidy(Int cards) noexcept nogil
cdef Int _without(Int hand, Int face) noexcept nogil
