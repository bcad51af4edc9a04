cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.tracing.recorder cimport Recorder
from mazeapp.engine.containers.stack cimport Stack

cdef int NONE, START, SEEK, FOLLOW, RETREAT

@cython.locals(on_stack="unsigned char[::1]")
cpdef search(Graph graph, Recorder log, Progress progress)

cdef int wall_beside(Graph graph, int cell) except -2 nogil
cdef int leftmost(Graph graph, int cell, int behind) except -2 nogil
