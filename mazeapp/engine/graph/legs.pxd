cimport cython
from mazeapp.engine.containers.heap cimport Heap
from mazeapp.engine.containers.stack cimport Stack
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress

cdef int NONE
cdef double INFINITE

@cython.final
cdef class Legs:
    cdef Graph graph
    cdef Progress progress
    cdef Stack touched
    cdef unsigned char[::1] stops
    cdef double[::1] spent
    cdef int[::1] parents
    cdef readonly int goal

    @cython.locals(graph=Graph, heap=Heap, spent=double, cost=double, cell=int, onward=int)
    cpdef walk(self, sources)
    cdef inline int reach(self, int cell, int parent, double cost) except -1 nogil
    @cython.locals(cells=Stack)
    cpdef between(self, int source, int target)
