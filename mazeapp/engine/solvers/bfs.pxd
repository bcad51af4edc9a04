cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.tracing.recorder cimport Recorder
from mazeapp.engine.containers.queue cimport Queue
from mazeapp.engine.solvers.search_tree cimport SearchTree

cdef int NONE, START, DISCOVER, VISIT, ARRIVE

cpdef search(Graph graph, Recorder log, Progress progress)
