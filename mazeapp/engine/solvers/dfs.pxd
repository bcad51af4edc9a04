cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.tracing.recorder cimport Recorder
from mazeapp.engine.containers.stack cimport Stack

cdef int NONE, START, ADVANCE, ARRIVE, DEAD_END

@cython.locals(visited="unsigned char[::1]")
cpdef search(Graph graph, Recorder log, Progress progress)
