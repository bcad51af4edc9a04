cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random

cdef int UPWARDS, LEFTWARDS

@cython.locals(row=int, col=int, cell=int, up=bint, neighbour=int)
cpdef dig(Digger digger)
