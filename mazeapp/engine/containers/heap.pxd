cimport cython

cdef long long ITEM
cdef double FINENESS, GRAIN

@cython.final
cdef class Heap:
    cdef long long[::1] keys, tags
    cdef readonly Py_ssize_t size
    cdef long long ticket

    @cython.locals(key="long long")
    cpdef int push(self, int item, double cost) except -1 nogil
    @cython.locals(last=Py_ssize_t, hole=Py_ssize_t, child=Py_ssize_t)
    cpdef int pop(self) except -1 nogil
    cpdef double least_cost(self) except -1 nogil
    cpdef bint is_empty(self) noexcept nogil
    cdef inline bint precedes(self, Py_ssize_t one, Py_ssize_t other) noexcept nogil
    cdef inline Py_ssize_t fill(self, Py_ssize_t hole, Py_ssize_t source) noexcept nogil
    cdef int grow(self) except -1 with gil
