cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.tracing.recorder cimport Recorder
from mazeapp.engine.containers.splitmix cimport Random

cdef int FLOOR, WALL, STEPS_PER_TICK

@cython.final
cdef class Digger:
    cdef unsigned char[:, ::1] tiles
    cdef unsigned char[::1] numbered
    cdef int[:, :, ::1] changes
    cdef int[::1] row_lines, col_lines, cell_tiles
    cdef readonly int height, width
    cdef int[:, ::1] walls
    cdef int pitch, level_cols
    cdef readonly object grid
    cdef readonly Random random
    cdef readonly CellMap cells
    cdef readonly Recorder log
    cdef int first_vertex, cols, work, steps_to_skip
    cdef bint recording, plain

    @cython.locals(row=int)
    cpdef int tile_row(self, int cell) except -1 nogil
    @cython.locals(col=int)
    cpdef int tile_col(self, int cell) except -1 nogil
    @cython.locals(tile=int)
    cdef inline int plain_tile(self, int cell) noexcept nogil
    @cython.locals(near=int, far=int)
    cdef inline int carve(self, int first, int second) except -1 nogil
    cdef int carve_any(self, int first, int second) except -1 nogil
    cdef int carve_by_table(self, int first, int second) except -1 nogil
    cdef int open_tile(self, int tile) except -1 nogil
    @cython.locals(one_above_the_other=bint)
    cdef int build(self, int first, int second) except -1 nogil
    @cython.locals(along=int, to_wall=int, step=int, wall=int)
    cdef int build_wall(self, int event, int first, int length, int across, int door) except -1 nogil
    cpdef int set_tiles(self, int top, int left, int bottom, int right, int value) except -1 nogil
    cdef int record_change(self, int row, int col, int value) except -1 nogil
    cdef inline int note(self, int event, int cell) except -1 nogil
    cdef int report(self, int event, int cell) except -1 nogil
    cpdef int note_tile(self, int event, int row, int col) except -1 nogil

cdef void fill(unsigned char[::1] tiles, Py_ssize_t first, Py_ssize_t count, Py_ssize_t step, int value) noexcept nogil
