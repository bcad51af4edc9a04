cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random

cdef int EXTEND, CLOSE

@cython.locals(in_top_row=bint, cell=int, run=int, door=int)
cpdef dig(Digger digger)
