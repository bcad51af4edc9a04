cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.tracing.recorder cimport Recorder
from mazeapp.engine.containers.stack cimport Stack

cdef int NONE, START, ADVANCE, BUMP, TURN_BACK, RETREAT, UNSEEN, ON_STACK, DONE

@cython.locals(statuses="unsigned char[::1]")
cpdef search(Graph graph, Recorder log, Progress progress)
