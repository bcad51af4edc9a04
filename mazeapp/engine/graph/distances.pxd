cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.containers.queue cimport Queue

cdef int NONE

@cython.locals(moves="int[::1]")
cpdef distances(Graph graph, sources, Progress progress)
