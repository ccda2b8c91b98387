cimport cython

from pinnacolo.bots.kernel.bits cimport *
from pinnacolo.bots.kernel.table cimport Table

cdef Int SWING, PACE

@cython.final
cdef class Stakes:
    cdef Int mine, theirs, target
    cdef readonly Int deals_left

    cdef Int chance(self, Table table, Int late, Int doubt) noexcept nogil
    cpdef Int chance_after(self, Int mine, Int theirs, Int doubt) noexcept nogil

@cython.locals(root=Int, step=Int)
cdef Int _root(Int square) noexcept nogil
