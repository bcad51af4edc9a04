cimport cython
from mazeapp.engine.containers.disjoint_sets cimport DisjointSets
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress

ctypedef unsigned long long Bits

cdef unsigned char OPEN
cdef int STRETCH

@cython.final
cdef class Regions:
    cdef Progress progress
    cdef unsigned int[::1] open, starts
    cdef int[::1] cells_before, starts_before, labels
    cdef readonly int count, open_cells
    cdef readonly object layout, thresholds, first_cells, sizes

    cdef DisjointSets set_segments(self, cells, starts)

    @cython.locals(
        cells="unsigned int[::1]", starts="unsigned int[::1]", parents="int[::1]", meetings="int[::1]",
        own=Bits, over=Bits, bridges=Bits, both=Bits, thus_far=Bits, begun=Bits,
        cell=int, stop=int, count=Py_ssize_t, here=Py_ssize_t, above=Py_ssize_t,
        segment=Py_ssize_t, upper=Py_ssize_t, last_segment=Py_ssize_t, last_upper=Py_ssize_t,
    )
    cdef int join_segments(
        self, unsigned int[::1] up, int first, int end, int cols, DisjointSets sets
    ) except -1

    @cython.locals(segment_of="int[::1]", segments=int)
    cdef int join_cells(self, Graph graph, DisjointSets sets) except -1

    @cython.locals(earlier=Bits)
    cdef int begun_before(self, int cell) noexcept nogil

    @cython.locals(
        labels="int[::1]", firsts="int[::1]", sizes="int[::1]", waiting=Bits, earlier=Bits, within=Bits,
        count=int, region=int, label=int, counted=int, cells=int, word=int, passed=int, segment=int,
    )
    cdef int number_regions(self, DisjointSets sets) except -1

@cython.locals(one=Bits)
cdef Bits lowest(int bits) noexcept nogil
@cython.locals(low=Bits, high=Bits)
cdef Bits bits_from(unsigned int[::1] plane, int vertex) noexcept nogil
@cython.locals(ones=Bits, twos=Bits, fours=Bits)
cdef Bits count_halves(Bits bits) noexcept nogil

@cython.locals(sets=DisjointSets)
cpdef join_pairs(int count, int[:, ::1] pairs)
