cimport cython
from mazeapp.engine.generators.grid cimport Grid
from mazeapp.engine.generators.site cimport Site
from mazeapp.engine.splitmix cimport Random

cdef int FLOOR, HOLLOW, ROCK_PERCENT

cpdef dig(Site site)

@cython.locals(tiles="unsigned char[:, ::1]")
cdef noise(Site site)

@cython.locals(wanted="unsigned char[:, ::1]")
cdef int open_up(Site site, plan, int event) except -1
