cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random
from mazeapp.engine.containers.bag cimport Bag

cdef int NONE, SPINE, BULGE

cpdef dig(Digger digger)

cdef int lay_spine(Digger digger, int col) except -1 nogil
cdef int enter_quad(Digger digger, CellMap quads, int source, int quad) except -1 nogil
cdef int bulge(Digger digger, int first, int along, int outwards) except -1 nogil
