cimport cython

@cython.final
cdef class Heap:
    cdef long long[::1] keys
    cdef int[::1] items
    cdef readonly Py_ssize_t size
    cdef int ticket

    cpdef int push(self, int item, long long cost) except -1 nogil
    cpdef int pop(self) except -1 nogil
    cpdef int least_cost(self) except -1 nogil
    cpdef bint is_empty(self) noexcept nogil
    cdef Py_ssize_t fill(self, Py_ssize_t hole, Py_ssize_t source) except -1 nogil
    cdef int grow(self) except -1 with gil
