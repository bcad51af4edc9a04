cimport cython
from mazeapp.engine.containers.bag cimport Bag
from mazeapp.engine.containers.splitmix cimport Random
from mazeapp.engine.generators.cell_map cimport CellMap
from mazeapp.engine.generators.digger cimport Digger

cdef int NONE, WINDING, SHORTEST, LONGEST

cpdef carve_steps(Digger digger, int[:, ::1] steps, int event)

@cython.final
cdef class Winder:
    cdef Digger digger
    cdef Random random
    cdef CellMap cells
    cdef Bag corridors
    cdef readonly int left

    @cython.locals(slot=int, cell=int, beyond=int)
    cpdef branch_from(self, list corridors)
    @cython.locals(steps=int)
    cpdef int wind(self, int cell, int beyond) except -1 nogil
    cdef int onward(self, int behind, int cell) except -2 nogil
