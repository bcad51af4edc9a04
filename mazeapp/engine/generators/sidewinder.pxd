cimport cython
from mazeapp.engine.generators.grid cimport Grid
from mazeapp.engine.generators.site cimport Site
from mazeapp.engine.splitmix cimport Random

cdef int EXTEND, CLOSE

@cython.locals(in_top_row=bint)
cpdef dig(Site site)
