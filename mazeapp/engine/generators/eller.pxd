cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random
from mazeapp.engine.containers.disjoint_sets cimport DisjointSets

cdef int NONE, ACROSS, BELOW

@cython.locals(last_chance="int[::1]", set_of="int[::1]", first=int, end=int, cell=int, own=int)
cpdef dig(Digger digger)
