cimport cython

@cython.final
cdef class Random:
    cdef unsigned long long state

    @cython.locals(
        word=cython.ulonglong, gamma=cython.ulonglong, mix_1=cython.ulonglong, mix_2=cython.ulonglong,
        mixed=cython.ulonglong,
    )
    cpdef inline unsigned long long bits(self) noexcept nogil
    # "except" makes each call a statement of its own, so draws keep Python's order in C.
    cpdef inline int below(self, unsigned int bound) except -1 nogil
