cimport cython
from mazeapp.engine.generators.grid cimport Grid
from mazeapp.engine.generators.site cimport Site
from mazeapp.engine.splitmix cimport Random
from mazeapp.engine.containers.bag cimport Bag

cdef int NONE, SPINE, BULGE

cpdef dig(Site site)

cdef int lay_spine(Site site, int col) except -1 nogil
cdef int enter_block(Site site, Grid blocks, int source, int block) except -1 nogil
cdef int bulge(Site site, int first, int along, int outwards) except -1 nogil
