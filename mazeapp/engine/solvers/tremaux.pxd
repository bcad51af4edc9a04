cimport cython
from mazeapp.engine.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.recorder cimport Recorder
from mazeapp.engine.stack cimport Stack

cdef int NONE, START, ADVANCE, BUMP, TURN_BACK, RETREAT, UNSEEN, ON_STACK, DONE

@cython.locals(states="unsigned char[::1]")
cpdef search(Graph graph, Recorder log, Progress progress)
