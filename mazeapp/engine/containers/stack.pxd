cimport cython

@cython.final
cdef class Stack:
    cdef int[::1] items
    cdef readonly Py_ssize_t capacity, size

    cpdef inline int push(self, int item) except -1 nogil
    cpdef inline int pop(self) except -1 nogil
    cpdef inline int peek(self) except -1 nogil
    cpdef inline bint is_empty(self) noexcept nogil
    cpdef inline bint is_full(self) noexcept nogil
    cpdef void make_empty(self) noexcept nogil
