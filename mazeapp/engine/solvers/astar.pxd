cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.tracing.recorder cimport Recorder
from mazeapp.engine.containers.heap cimport Heap
from mazeapp.engine.solvers.search_tree cimport SearchTree
from mazeapp.engine.solvers.estimate cimport Estimate

cdef int NONE, START, DISCOVER, IMPROVE, VISIT, SKIP, ARRIVE, DONE

@cython.locals(spent="double[::1]", so_far=double)
cpdef search(Graph graph, Recorder log, Progress progress, choices=*)
