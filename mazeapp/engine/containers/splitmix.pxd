cimport cython

cdef unsigned long long WORD, GAMMA, MIX_1, MIX_2

@cython.final
cdef class Random:
    cdef unsigned long long state

    cpdef unsigned long long bits(self) noexcept nogil
    # "except" makes each call a statement of its own, so draws keep Python's order in C.
    cpdef int below(self, unsigned int bound) except -1 nogil
