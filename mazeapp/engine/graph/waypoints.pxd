cimport cython
from mazeapp.engine.containers.heap cimport Heap
from mazeapp.engine.progress cimport Progress

cdef int NONE

@cython.final
cdef class Waypoints:
    cdef Progress progress
    cdef object graph, cells, goals, legs
    cdef int[::1] needs, gives, first_legs, leg_ends, parents
    cdef double[::1] leg_costs, soonest
    cdef int count, first_state
    cdef long long room

    @cython.locals(
        spent="double[::1]", heap=Heap, cost=double, total=double,
        state=int, held=int, here=int, there=int, onward=int, leg=int,
    )
    cdef int search(self, bint stop_at_goal) except -2
