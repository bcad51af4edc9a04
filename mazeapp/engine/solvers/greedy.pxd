cimport cython
from mazeapp.engine.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.recorder cimport Recorder
from mazeapp.engine.heap cimport Heap
from mazeapp.engine.search_tree cimport SearchTree
from mazeapp.engine.solvers.estimate cimport Estimate

cdef int NONE, START, DISCOVER, VISIT, ARRIVE

cpdef search(Graph graph, Recorder log, Progress progress)
