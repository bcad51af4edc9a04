cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.containers.stack cimport Stack

cdef int LEFT, UP, RIGHT, DOWN, SEEN, BATCH

@cython.locals(
    exits="unsigned char[::1]", strides="int[::1]", now="int[::1]", later="int[::1]", goal=int
)
cpdef search(Graph graph, Progress progress)

@cython.locals(towards=int)
cdef int sweep(
    unsigned char[::1] exits, int[::1] strides, int[::1] now, int waiting, int[::1] later,
    int goal, Progress progress
) except -1 nogil
