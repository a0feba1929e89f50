# Exercises: count_lines
cimport cython

from engine.game cimport Game
from engine.move_list cimport MoveList

@cython.locals(found=MoveList, lines=cython.longlong, index=int)
cpdef long long count_lines(Game game, int depth, list lists) except -1
