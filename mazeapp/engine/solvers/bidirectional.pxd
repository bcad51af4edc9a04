cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.tracing.recorder cimport Recorder
from mazeapp.engine.containers.queue cimport Queue
from mazeapp.engine.solvers.search_tree cimport SearchTree

cdef int NONE, START, TARGET, FORWARD, BACKWARD, VISIT, MEET

@cython.locals(backward=Graph, sides="unsigned char[::1]", cell=int)
cpdef search(Graph graph, Recorder log, Progress progress)

cdef int expand(
    Graph graph, int cell, Queue queue, SearchTree seen, unsigned char[::1] sides, Recorder log
) except -2 nogil
