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
cdef long long[1050] WEIGHTS
cdef long long HALF
cdef u64 A_FILE, EVERY_SQUARE, REMEMBERED, STIR

@cython.locals(reached=u64)
cdef u64 ahead(u64 squares, int side) noexcept
cdef int distance(int square, int other) noexcept

@cython.final
cdef class Ledger:
    cdef long long sum
    cdef int side, sign
    cdef bint is_counting
    cdef int[1050] counts
    cdef u64[2] attacked
    cdef u64[10] checks
    cdef u64[6144] skeletons
    cdef long long[2048] skeleton_sums
    cdef u64[2048] passed

    cdef inline void begin(self, int side) noexcept
    cdef inline void note(self, int term, int count) noexcept
    @cython.locals(passed=u64, side=int, safe=u64, kind=int, both=cython.longlong,
                   endgame=cython.longlong)
    cpdef int total(self, Board board) except? -1
    @cython.locals(kings=u64, skeleton=u64, white=u64, black=u64, slot=int, at=int, is_known=bint,
                   side=int)
    cdef u64 start_from_skeleton(self, Board board) noexcept
    @cython.locals(squares=u64, king=int, other_king=int, turn=int, table=int, square=int)
    cdef void placement(self, Board board, u64 among) noexcept
    @cython.locals(side=int, own=u64, pawns=u64, theirs=u64, files=u64, king=u64, near=u64,
                   connected=u64)
    cdef u64 pawns(self, Board board) noexcept
    @cython.locals(square=int, rank=int, stop=int, blocked=int)
    cdef void passed_pawns(self, Board board, u64 passed) noexcept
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
