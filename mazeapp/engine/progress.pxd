cimport cython

cdef int TICKS_PER_CHECK

@cython.final
cdef class Progress:
    cdef readonly bint cancelled
    cdef long long done, total
    cdef int ticks

    cpdef int advance(self, long long work) except -1 with gil
    cpdef int tick(self, int work) except -1 nogil
