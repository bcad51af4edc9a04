cimport cython
from mazeapp.engine.containers.queue cimport Queue
from mazeapp.engine.containers.splitmix cimport Random
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.progress cimport Progress

cdef int NONE, STEP, WHIM, CORNER

@cython.locals(owner="int[::1]", homeward="int[::1]", costs="int[::1]", cell=int, side=int)
cpdef claim_rock(owners, Random random, Progress progress)
@cython.locals(inner=int, side=int)
cdef bint at_a_corner(CellMap cells, int[::1] owner, int[::1] homeward, int cell) except -1 nogil
