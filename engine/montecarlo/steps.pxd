# Exercises: select, expand, playout, back_up
cimport cython

from engine cimport bits
from engine.game cimport Game
from engine.montecarlo cimport reals
from engine.montecarlo.dice cimport Dice
from engine.search.clock cimport Clock

cdef int LONGEST_PLAYOUT
cdef double LOG_OF_TWO

@cython.final
@cython.no_gc  # A tree has no cycles, so the collector need not walk it.
cdef class Node:
    cdef public int move
    cdef public long long visits
    cdef public double points
    cdef public list children

    cpdef double mean(self) except? -1

@cython.locals(doublings=int, power=cython.longlong)
cpdef double log(long long number) except? -1
@cython.locals(child=Node, best=Node, doubt=double, highest=double, ucb=double)
cpdef Node select(Node parent, double exploration)
cpdef expand(Node leaf, Game game)
@cython.locals(plies=int, margin=int, _=int)
cpdef double playout(Game game, Dice dice, Clock clock) except? -1
@cython.locals(node=Node)
cpdef back_up(list path, double points)
