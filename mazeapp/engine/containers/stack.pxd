cimport cython

@cython.final
cdef class Stack:
    cdef int[::1] items
    cdef readonly Py_ssize_t capacity, size

    cpdef int push(self, int item) except -1 nogil
    cpdef int pop(self) except -1 nogil
    cpdef int peek(self) except -1 nogil
    cpdef bint is_empty(self) noexcept nogil
    cpdef bint is_full(self) noexcept nogil
    cpdef void make_empty(self) noexcept nogil
