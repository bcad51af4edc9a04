cimport cython
from mazeapp.engine.generators.grid cimport Grid
from mazeapp.engine.generators.site cimport Site
from mazeapp.engine.splitmix cimport Random
from mazeapp.engine.containers.disjoint_sets cimport DisjointSets

cdef int NONE, ACROSS, BELOW

@cython.locals(last_chance="int[::1]")
cpdef dig(Site site)
