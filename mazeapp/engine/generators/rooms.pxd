cimport cython
from mazeapp.engine.generators.grid cimport Grid
from mazeapp.engine.generators.site cimport Site
from mazeapp.engine.splitmix cimport Random
from mazeapp.engine.containers.stack cimport Stack

cdef int NONE, SECTOR, ROOM, CORRIDOR, SHORTCUT

@cython.locals(doors="int[::1]")
cpdef dig(Site site)

cdef int dig_room(Site site, Grid grid, Grid sectors, int sector, Random random) except -1 nogil
cdef int share(long long whole, int part, int parts) noexcept nogil
cdef int dig_corridor(Site site, int first, int second, int event) except -1 nogil
