cimport cython
from mazeapp.engine.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.recorder cimport Recorder
from mazeapp.engine.search_tree cimport SearchTree
from mazeapp.engine.stack cimport Stack

cdef int NONE, START, DISCOVER, VISIT, SKIP, ARRIVE

@cython.locals(visited="unsigned char[::1]")
cpdef search(Graph graph, Recorder log, Progress progress)
