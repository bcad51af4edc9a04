cimport cython
from mazeapp.engine.generators.grid cimport Grid
from mazeapp.engine.generators.site cimport Site
from mazeapp.engine.splitmix cimport Random
from mazeapp.engine.containers.stack cimport Stack

cdef int ROOT, BEGIN, WALK, ERASE, CARVE

@cython.locals(on_walk="unsigned char[::1]")
cpdef dig(Site site)
