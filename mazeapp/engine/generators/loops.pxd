cimport cython
from mazeapp.engine.containers.bag cimport Bag
from mazeapp.engine.generators.digger cimport Digger

cdef int DOWN, LEFT, NONE, RIGHT, UP, FLOOR, THICKEST

@cython.locals(wanted=int, places=int)
cpdef remove_dead_ends(Digger digger, double share, int stairs_up, int stairs_down, int event)

cdef int tile_at(Digger digger, int place) except -1 nogil
@cython.locals(ways=int, inner=bint)
cdef int ways_out(Digger digger, int place) except -1 nogil
cdef bint is_open(Digger digger, int cell, int side) except -1 nogil
cdef int open_a_side(Digger digger, int cell, int event) except -2 nogil
cdef int break_through(Digger digger, int row, int col, int event) except -2 nogil
cdef int next_floor(Digger digger, int row, int col, int down, int across) except -2 nogil
