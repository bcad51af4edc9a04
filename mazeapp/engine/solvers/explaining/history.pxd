cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress

cdef int EVENT_BITS, EVENT_MASK, NONE, ROOT, CHILD, VISIT, FROM_GOAL

@cython.locals(
    words="const int[::1]", roles="int[::1]", retreats="int[::1]", steps="int[::1]",
    parents="int[::1]", replaced="int[::1]", moves="int[::1]", visit_steps="int[::1]",
    costs="double[::1]", newest="int[::1]", orders="int[::1]", uneven=bint, branch=int, visit=int,
    here=int, vertex=int, role=int, inward=int, cost=double,
)
cpdef history_of(trace, Graph graph, Progress progress)

@cython.locals(least=double, cost=double)
cdef double move_cost(Graph graph, int source, int target) except -1 nogil
