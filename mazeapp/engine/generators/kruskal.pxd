cimport cython
from mazeapp.engine.generators.grid cimport Grid
from mazeapp.engine.generators.site cimport Site
from mazeapp.engine.splitmix cimport Random
from mazeapp.engine.containers.bag cimport Bag
from mazeapp.engine.containers.disjoint_sets cimport DisjointSets

cdef int DOWN, NONE, RIGHT, JOIN, KEEP

cpdef dig(Site site)
