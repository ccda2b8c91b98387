cimport cython

from pinnacolo.bots.kernel.bits cimport Int

@cython.final
cdef class Style:
    cdef public Int[12][12] lead, win, lose, late_win
    cdef public Int[12][8] stands
    cdef public Int[12][6] exchange, length
    cdef public Int[12][9] hope
    cdef public Int[12][5] missing
    cdef public Int[12][4] late_master
    cdef public Int[12] twin, melded, tempo, eager, urge, deny, later
    cdef public Int[12][42] late_lead
    cdef public Int[12][7] late_length, late_trumps, late_catch
