cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.tracing.recorder cimport Recorder
from mazeapp.engine.containers.heap cimport Heap
from mazeapp.engine.solvers.search_tree cimport SearchTree
from mazeapp.engine.solvers.estimate cimport Estimate

cdef int NONE, START, DISCOVER, IMPROVE, VISIT, SKIP, ARRIVE, DONE

@cython.final
cdef class Spending:
    cdef bint is_whole
    cdef int[::1] whole
    cdef double[::1] real

    cdef inline double on(self, int cell) noexcept nogil
    cdef inline void put(self, int cell, double cost) noexcept nogil

@cython.locals(uneven=bint)
cpdef search(Graph graph, Recorder log, Progress progress, choices=*)
