cimport cython
from mazeapp.engine.generators.grid cimport Grid
from mazeapp.engine.generators.site cimport Site
from mazeapp.engine.splitmix cimport Random
from mazeapp.engine.containers.bag cimport Bag

cdef int NONE, START, FRONTIER, JOIN

@cython.locals(listed="unsigned char[::1]")
cpdef dig(Site site)
