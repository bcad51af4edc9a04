cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random

cdef int FLOOR, HOLLOW, ROCK_PERCENT

cpdef dig(Digger digger)

@cython.locals(tiles="unsigned char[:, ::1]")
cdef noise(Digger digger)

@cython.locals(wanted="unsigned char[:, ::1]")
cdef int open_up(Digger digger, plan, int event) except -1
