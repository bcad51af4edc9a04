cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.containers.stack cimport Stack

cdef int LEFT, UP, RIGHT, DOWN, NONE, SEEN, BATCH, RING, MOVE, BELOW

@cython.locals(
    exits="unsigned char[::1]", costs="const unsigned char[::1]", strides="int[::1]",
    pool="int[:, ::1]", tops="int[::1]",
    goal=int, away=int, cell=int, entry=int, spare=int, used=int, now=int, due=int, moves=int
)
cpdef search(Graph graph, Progress progress)
