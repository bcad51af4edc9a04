cimport cython
from mazeapp.engine.containers.bag cimport Bag
from mazeapp.engine.generators.site cimport Site

cdef int DOWN, LEFT, NONE, RIGHT, UP, FLOOR, THICKEST

@cython.locals(wanted=int)
cpdef remove_dead_ends(Site site, double share, int stairs_up, int stairs_down, int event)

cdef bint is_dead_end(Site site, int tile) except -1 nogil
cdef int walls_round(Site site, int tile) except -1 nogil
cdef int break_through(Site site, int row, int col, int event) except -2 nogil
cdef int next_floor(Site site, int row, int col, int down, int across) except -2 nogil
