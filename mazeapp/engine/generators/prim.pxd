cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random
from mazeapp.engine.containers.bag cimport Bag

cdef int NONE, START, FRONTIER, JOIN

@cython.locals(listed="unsigned char[::1]")
cpdef dig(Digger digger)
