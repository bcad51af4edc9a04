cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random
from mazeapp.engine.containers.bag cimport Bag
from mazeapp.engine.containers.disjoint_sets cimport DisjointSets

cdef int NONE, MOST_SIDES, JOIN, KEEP

cpdef dig(Digger digger)
cdef bint is_listed(CellMap cells, int cell, int side) except -1 nogil
