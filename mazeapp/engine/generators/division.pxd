cimport cython
from mazeapp.engine.generators.grid cimport Grid
from mazeapp.engine.generators.site cimport Site
from mazeapp.engine.splitmix cimport Random
from mazeapp.engine.containers.stack cimport Stack

cdef int WHOLE, TAKE, BUILD, HALF

cpdef dig(Site site)

cdef int build_wall(Site site, int first, int length, int along, int across) except -1 nogil
