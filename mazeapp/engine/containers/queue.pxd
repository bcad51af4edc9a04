cimport cython

@cython.final
cdef class Queue:
    cdef int[::1] items
    cdef Py_ssize_t capacity, front, back
    cdef readonly Py_ssize_t size

    cpdef int enqueue(self, int item) except -1 nogil
    cpdef int dequeue(self) except -1 nogil
    cpdef bint is_empty(self) noexcept nogil
    cdef Py_ssize_t after(self, Py_ssize_t index) noexcept nogil
