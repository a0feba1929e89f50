cimport cython

from engine.game cimport Game
from engine.montecarlo cimport steps
from engine.montecarlo.dice cimport Dice
from engine.montecarlo.steps cimport Node
from engine.search.clock cimport Clock

cdef int CAPACITY, RIPE

@cython.locals(size=int, child=Node)
cpdef int prune(Node node, long long least) except -1

@cython.final
cdef class MonteCarlo:
    cdef readonly Clock clock
    cdef readonly double exploration
    cdef readonly Dice dice
    cdef readonly dict branches
    cdef readonly int size, room

    @cython.locals(node=Node, path=list, points=double, _=int)
    cpdef list simulate(self, Game game, Node root)
    @cython.locals(root=Node, playouts=object, _=cython.longlong)
    cpdef best(self, Game game, list moves, object depth)
