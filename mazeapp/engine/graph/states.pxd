cimport cython
from mazeapp.engine.containers.queue cimport Queue
from mazeapp.engine.containers.tape cimport Tape
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress

cdef int NONE

@cython.final
cdef class Unrolling:
    cdef Graph graph
    cdef Progress progress
    cdef Queue queue
    cdef Tape link_ends, one_way_slots
    cdef object rules, arrivals, sets_waiting
    cdef unsigned short[::1] needs, gives, held
    cdef int[::1] cells, state_on
    cdef int[:, ::1] table
    cdef int count

    @cython.locals(cell=int, held=int, column=int)
    cdef int expand(self, int state) except -1 nogil
    cdef inline int enter(self, int cell, int held) except -2 nogil
    cdef int arrive(self, int cell, int held) except -1 with gil
    cdef inline int add(self, int cell, int held) except -1 nogil
    cdef int refuse(self) except -1 with gil
    @cython.locals(graph=Graph)
    cpdef as_graph(self, bint backward)
