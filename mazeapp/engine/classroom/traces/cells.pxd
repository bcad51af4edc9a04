cimport cython

cdef int NONE, OTHER, LETTER, DIGIT, BLANK, MARK, CLOSER, MINUS, POINT
cdef int LEVEL, ROW, COL, FILLER, LONGEST_WORD, HUGE_NUMBER

@cython.final
cdef class CellReader:
    cdef const unsigned char[::1] text, kinds
    cdef long long[::1] words
    cdef int[::1] meanings
    cdef Py_ssize_t at
    cdef int level, row, col

    cdef inline int kind(self) noexcept nogil
    cdef void skip_blanks(self) noexcept nogil
    cdef void skip_marks(self, bint closers) noexcept nogil
    cdef bint at_digit(self) noexcept nogil
    cdef bint at_letter(self) noexcept nogil
    @cython.locals(packed=cython.longlong, letter=cython.longlong, length=int)
    cdef int word(self) noexcept nogil
    @cython.locals(negative=bint, value=int)
    cdef int number(self) noexcept nogil
    @cython.locals(count=int, label=int, row_place=int, fraction=bint, mislabelled=bint)
    cdef int cell(self, int most) noexcept nogil
