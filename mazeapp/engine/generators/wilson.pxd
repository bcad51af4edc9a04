cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random
from mazeapp.engine.containers.stack cimport Stack

cdef int ROOT, BEGIN, WALK, ERASE, CARVE

@cython.locals(on_walk="unsigned char[::1]")
cpdef dig(Digger digger)
