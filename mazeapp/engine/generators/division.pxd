cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random
from mazeapp.engine.containers.stack cimport Stack

cdef int WHOLE, TAKE, BUILD, HALF

@cython.locals(horizontal=bint, rows=int, cols=int, across=int, along=int)
cpdef dig(Digger digger)
