cimport cython
from libc.stdint cimport uint64_t as u64

from engine cimport bits
from engine.chess cimport attacks, moves, tapered
from engine.chess.board cimport Board
from engine.chess.game cimport Chess
from engine.evaluation cimport Evaluation
from engine.game cimport Game

cdef int WHITE, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING
cdef int MATERIAL, PLACEMENT, MOBILITY, BISHOP_PAIR, OPEN_FILE, ISOLATED, DOUBLED, CONNECTED
cdef int PASSED, OWN_KING_DISTANCE, ENEMY_KING_DISTANCE, SHELTER, KING_ZONE, KING_ATTACKERS
cdef int SAFE_CHECK, THREAT, TO_MOVE, KING_STEP
cdef int[1050] MIDDLEGAME, ENDGAME
cdef u64 A_FILE, H_FILE, EVERY_SQUARE, REMEMBERED

cdef u64 beside(u64 squares) noexcept
@cython.locals(reached=u64)
cdef u64 ahead(u64 squares, int side) noexcept
cdef int distance(int square, int other) noexcept

@cython.final
cdef class Ledger:
    cdef int middlegame, endgame, side, sign
    cdef public list entries
    cdef u64[2] attacked
    cdef u64[10] checks

    cdef inline void begin(self, int side, int mover) noexcept
    cdef inline void note(self, int term, int count) noexcept
    cdef void record(self, int term, int count) noexcept
    @cython.locals(side=int, safe=u64, kind=int)
    cpdef int total(self, Board board) except? -1
    @cython.locals(squares=u64, king=int, other_king=int, turn=int, table=int, kind=int, square=int)
    cdef void placement(self, Board board) noexcept
    @cython.locals(side=int, own=u64, pawns=u64, theirs=u64, files=u64, king=u64, near=u64,
                   connected=u64, passed=u64)
    cdef void pawns(self, Board board) noexcept
    @cython.locals(rank=int, stop=int, blocked=int)
    cdef void passed_pawn(self, Board board, int square) noexcept
    @cython.locals(pawns=u64, own=u64, which=int)
    cdef void open_file(self, Board board, int square) noexcept
    @cython.locals(side=int, own=u64, pawns=u64, safe=u64, king=int, checks=u64[5], covered=u64,
                   attackers=int, kind=int, squares=u64, all_reached=u64, square=int, reached=u64)
    cdef void pieces(self, Board board) noexcept
    @cython.locals(victims=u64, row=int)
    cdef void threats(self, Board board, int kind, u64 reached) noexcept

@cython.locals(board=Board, score=int, leader=u64, closeness=int)
cpdef int judge(Chess game, Ledger ledger) except? -1

cdef class Positional(Evaluation):
    cdef Ledger ledger
    cdef u64[16384] keys
    cdef int[16384] scores

    @cython.locals(key=u64, slot=int)
    cpdef int score(self, Game game) except? -1
