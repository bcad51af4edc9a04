cimport cython
from mazeapp.engine.classroom.traces.cells cimport CellReader
from mazeapp.engine.containers.tape cimport Tape

cdef int NONE, EVENT_BITS, NEWLINE, OPENER, QUOTE, UNNAMED, OFF_MAP
cdef int INSERT, POP, DEQUEUE, EXTRACT, VISIT, PRINTED, PRICED, CSV, JSON
cdef int READABLE, NO_CELL, TWO_STEPS, NO_VERB, SAMPLED_STEPS, MOST_REMARK_BYTES

@cython.final
cdef class Scanner:
    cdef CellReader reader
    cdef int[:, ::1] levels
    cdef int[::1] start_numbers
    cdef int form, start, most_numbers, remarked_step, prompted_verb, prompted_line
    cdef readonly Tape words, lines, sample, stray, remark_starts
    cdef readonly unsigned char[::1] remarks
    cdef readonly int steps, line, remark_bytes, unkept_from
    cdef readonly Py_ssize_t line_start

    @cython.locals(end=Py_ssize_t, problem=int)
    cpdef int scan(self, bytes chunk) except -1
    cdef int scan_json(self) except -1 nogil
    @cython.locals(line_end=Py_ssize_t)
    cdef int scan_line(self, Py_ssize_t end) except -1 nogil
    @cython.locals(numbered=bint)
    cdef int scan_row(self, Py_ssize_t line_end) except -1 nogil
    cdef int scan_printed(self, Py_ssize_t line_end) except -1 nogil
    @cython.locals(named=bint)
    cdef void look_behind_prompt(self, Py_ssize_t line_end) noexcept nogil
    cdef int add_prompted_step(self, int verb, int vertex) except -1 nogil
    cdef int next_verb(self, Py_ssize_t line_end) noexcept nogil
    cdef int verb(self) noexcept nogil
    cdef int vertex(self) noexcept nogil
    cdef int add_step(self, int verb, int vertex) except -1 nogil
    cdef int add_numbers(self, Tape tape) except -1 nogil
    cdef int add_remark(self, Py_ssize_t line_end) except -1 nogil
