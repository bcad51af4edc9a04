cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.tracing.recorder cimport Recorder
from mazeapp.engine.containers.queue cimport Queue
from mazeapp.engine.solvers.search_tree cimport SearchTree

cdef int NONE, DEAD_END, FILL, EXPOSED, START, DISCOVER, VISIT, ARRIVE

@cython.locals(filled="unsigned char[::1]")
cpdef search(Graph graph, Recorder log, Progress progress)

cdef bint is_dead_end(Graph graph, unsigned char[::1] filled, int cell) except -1 nogil
