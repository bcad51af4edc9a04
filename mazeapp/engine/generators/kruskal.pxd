cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random
from mazeapp.engine.containers.bag cimport Bag
from mazeapp.engine.containers.disjoint_sets cimport DisjointSets

cdef int NONE, SIDE_BITS, SHUFFLED, HANDFUL, JOIN, KEEP

@cython.locals(parted="int[::1]", kin="int[::1]")
cpdef dig(Digger digger)
@cython.locals(cell=int, side=int, onward=int)
cdef Bag shuffled_walls(Digger digger)
@cython.locals(count=int, cell=int, side=int)
cdef int list_parted(CellMap cells, Bag walls, int first, int[::1] parted) except -1 nogil
cdef bint is_listed(CellMap cells, int cell, int side) except -1 nogil
