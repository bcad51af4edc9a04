cimport cython
from mazeapp.engine.generators.grid cimport Grid
from mazeapp.engine.generators.site cimport Site
from mazeapp.engine.splitmix cimport Random
from mazeapp.engine.containers.stack cimport Stack

cdef int NONE, START, ADVANCE, DEAD_END

cpdef dig(Site site)
