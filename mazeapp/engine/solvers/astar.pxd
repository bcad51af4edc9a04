cimport cython
from mazeapp.engine.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.recorder cimport Recorder
from mazeapp.engine.heap cimport Heap
from mazeapp.engine.search_tree cimport SearchTree
from mazeapp.engine.solvers.estimate cimport Estimate

cdef int NONE, START, DISCOVER, IMPROVE, VISIT, SKIP, ARRIVE

@cython.locals(moves="int[::1]")
cpdef search(Graph graph, Recorder log, Progress progress)
