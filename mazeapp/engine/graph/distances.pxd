cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.containers.queue cimport Queue
from mazeapp.engine.containers.heap cimport Heap

cdef int NONE

@cython.locals(moves="int[::1]")
cpdef distances(Graph graph, sources, Progress progress)

@cython.locals(costs="double[::1]")
cpdef least_costs(Graph graph, sources, Progress progress)
