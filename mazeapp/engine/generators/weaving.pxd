cimport cython
from mazeapp.engine.containers.bag cimport Bag
from mazeapp.engine.containers.disjoint_sets cimport DisjointSets
from mazeapp.engine.generators.digger cimport Digger

cdef int FLOOR, WALL

@cython.locals(tiles=int, tries=int, along=int, across=int, row=int, col=int, sets=DisjointSets, corridors=Bag)
cpdef weave(Digger digger, int[::1] route, double share, int event)

cdef bint is_open(Digger digger, int tile) except -1 nogil
cdef bint is_bridge(Digger digger, int cell) except -1 nogil
@cython.locals(ways=int)
cdef int ways_out(Digger digger, int cell) except -1 nogil
@cython.locals(side=int, step=int, beside=int)
cdef bint is_straight(Digger digger, int cell) except -1 nogil
@cython.locals(same_pair=bint, on_route=bint)
cdef bint join_across(DisjointSets sets, int cell, int along, int across) except -1 nogil
cdef int dig_under(Digger digger, int cell, int event) except -1 nogil
@cython.locals(walls=Bag, row=int, col=int, step=int, wall=int, near=int, far=int)
cdef Bag passages(Digger digger, int junctions)
@cython.locals(step=int, on_route=bint)
cdef int close_loops(Digger digger, Bag walls, DisjointSets sets, int event) except -1
