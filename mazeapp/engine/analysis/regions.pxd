cimport cython
from mazeapp.engine.containers.disjoint_sets cimport DisjointSets
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress

cdef unsigned char LEFT, OPEN, RIGHT, UP

@cython.final
cdef class Regions:
    cdef Graph graph
    cdef int[::1] segment_starts, labels
    cdef int segments
    cdef readonly int count, open_cells
    cdef readonly object first_cells, sizes

    @cython.locals(
        exits="unsigned char[::1]", segment_starts="int[::1]", segment_at="int[:, ::1]", bridges="int[::1]",
        segments=Py_ssize_t, count=Py_ssize_t, first=Py_ssize_t, above=Py_ssize_t, col=Py_ssize_t,
    )
    cdef int join_segments(
        self, int offset, int rows, int cols, DisjointSets sets, Progress progress
    ) except -1

    @cython.locals(segment_of="int[::1]")
    cdef int join_cells(self, DisjointSets sets, Progress progress) except -1

    @cython.locals(labels="int[::1]", firsts="int[::1]")
    cdef int number_regions(self, DisjointSets sets) except -1

    @cython.locals(exits="unsigned char[::1]", sizes="int[::1]")
    cdef int measure_regions(self) except -1

cdef unsigned char starts_segment(unsigned char exits) noexcept nogil

@cython.locals(segments=int, cells=int)
cdef count_segments(unsigned char[::1] exits)
