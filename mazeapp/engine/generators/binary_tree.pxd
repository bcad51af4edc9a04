cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random

cdef int UPWARDS, LEFTWARDS

cpdef dig(Digger digger)
