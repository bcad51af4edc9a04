cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.tracing.recorder cimport Recorder
from mazeapp.engine.containers.heap cimport Heap
from mazeapp.engine.solvers.search_tree cimport SearchTree
from mazeapp.engine.solvers.estimate cimport Estimate

cdef int NONE, START, DISCOVER, VISIT, ARRIVE

cpdef search(Graph graph, Recorder log, Progress progress, choices=*)
