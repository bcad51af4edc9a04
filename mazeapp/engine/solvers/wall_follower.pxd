cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.tracing.recorder cimport Recorder
from mazeapp.engine.containers.stack cimport Stack

cdef int NONE, START, SEEK, FOLLOW, RETREAT

@cython.locals(on_stack="unsigned char[::1]", lacked="unsigned char[::1]")
cpdef search(Graph graph, Recorder log, Progress progress)

cdef int first_new(Graph graph, int cell, unsigned char[::1] on_stack) except -2 nogil
cdef int wall_beside(Graph graph, int cell, int lacked) except -2 nogil
cdef int leftmost(Graph graph, int cell, int behind) except -2 nogil
