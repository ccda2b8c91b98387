cimport cython


@cython.final
cdef class _Field:
    cdef str key
    cdef bint repeated
    cdef dict names
    cdef object kind
    cdef _Writer writer

    cdef write(self, value)


@cython.final
cdef class _Writer:
    cdef bint plain
    cdef dict fields, zeros
    cdef list optional

    @cython.locals(field=_Field, values=dict)
    cpdef write(self, message)
