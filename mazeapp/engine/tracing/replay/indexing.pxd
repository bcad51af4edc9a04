cimport cython
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.containers.tape cimport Tape

cdef int EVENT_BITS, EVENT_MASK, EPOCH, NEVER, ENTERED, EXITED, SIZE, PUSHES, LEAST, MOST

@cython.locals(
    words="const int[::1]", effects="signed char[::1]", spans="int[:, ::1]", epochs="int[:, ::1]",
    size=int, pushes=int, least=int, most=int,
)
cpdef build_index(trace, Progress progress)

cdef int extend_span(int[:, ::1] spans, int vertex, int effect, int step, Tape gaps) except -1 nogil

@cython.locals(
    words="const int[::1]", effects="signed char[::1]", newest="int[::1]", removals="int[::1]"
)
cpdef removal_steps(trace, Progress progress)
