cimport cython

cdef tuple _BY_NUMBER, _SUITS, _RESULTS
cdef dict _PHASES


@cython.final
cdef class _Source:
    cdef bytes data
    cdef Py_ssize_t at

    cdef int byte(self) except -1
    @cython.locals(value=int, _=int)
    cdef int number(self, int size) except? -1
    cdef card(self)
    @cython.locals(_=int)
    cdef tuple cards(self)
    cdef bytes take(self, Py_ssize_t size)


@cython.locals(source=_Source)
cpdef unpack(bytes packed, int version)

@cython.locals(value=int)
cdef _pack_deal(bytearray out, deal)
cdef _unpack_deal(_Source source)
cdef _pack_player(bytearray out, player)
cdef _unpack_player(_Source source)

@cython.locals(place=int)
cdef _put(bytearray out, int value, int size)
@cython.locals(one=int)
cdef _put_cards(bytearray out, tuple cards)
