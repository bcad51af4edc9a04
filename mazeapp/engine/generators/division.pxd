cimport cython
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger
from mazeapp.engine.containers.splitmix cimport Random
from mazeapp.engine.containers.stack cimport Stack

cdef int WHOLE, TAKE, BUILD, HALF

cpdef dig(Digger digger)

cdef int build_wall(Digger digger, int first, int length, int along, int across) except -1 nogil
