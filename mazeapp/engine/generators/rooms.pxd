cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random
from mazeapp.engine.containers.stack cimport Stack

cdef int NONE, SECTOR, ROOM, CORRIDOR, SHORTCUT

@cython.locals(doors="int[::1]")
cpdef dig(Digger digger)

cdef int dig_room(Digger digger, CellMap cells, CellMap sectors, int sector, Random random) except -1 nogil
cdef int share(long long whole, int part, int parts) noexcept nogil
cdef int dig_corridor(Digger digger, int first, int second, int event) except -1 nogil
