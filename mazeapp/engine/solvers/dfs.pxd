cimport cython
from mazeapp.engine.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.recorder cimport Recorder
from mazeapp.engine.stack cimport Stack

cdef int NONE, START, ADVANCE, ARRIVE, DEAD_END

@cython.locals(visited="unsigned char[::1]")
cpdef search(Graph graph, Recorder log, Progress progress)
