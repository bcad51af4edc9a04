cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random
from mazeapp.engine.containers.stack cimport Stack

cdef int NONE, START, ADVANCE, DEAD_END

cpdef dig(Digger digger)
