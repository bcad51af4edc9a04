cimport cython
from mazeapp.engine.containers.disjoint_sets cimport DisjointSets
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.containers.queue cimport Queue
from mazeapp.engine.containers.tape cimport Tape

cdef int NONE

@cython.locals(depths="int[::1]", ends="int[::1]")
cpdef find_tunnels(Graph rock, int[::1] owners, DisjointSets sets, Progress progress)

cdef int grow(Graph rock, int[::1] owners, int[::1] depths, Progress progress) except -1
cdef meetings(Graph rock, int[::1] owners, DisjointSets sets, Progress progress)
cdef int dig_home(Graph rock, int tile, int[::1] owners, int[::1] depths, Tape dug) except -1 nogil
