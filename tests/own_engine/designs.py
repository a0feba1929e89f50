"""Engines as readers might write them in lesson 18, with helpers and state of their own."""

from coursekit.model.course import Course
from coursekit.model.source import Source

COURSE = Course.load()
LESSON = COURSE.lesson(18)
PLAYER, JUDGE = "engine/players/from_scratch.py", "engine/chess/homemade.py"

ROOT_LOOP = """
limits, start = with_a_limit(self.settings), game.ply
clock = Clock(limits)
{setting_up}
choice = Choice(game.legal_moves()[0])
clock.arm_from_the_start()
with suppress(OutOfTimeError):
    for depth in range(1, max_depth(game, limits) + 1):
        alpha = -INFINITY
        for move in sorted(game.legal_moves(), key=lambda m: (m != choice.move, -game.promise(m))):
            game.play(move)
            score = -{search}(game, depth - 1, 1, -INFINITY, -alpha)
            game.undo()
            if score > alpha:
                alpha, best = score, move
        choice = Choice(best, alpha, depth)
game.rewind(start)
return Choice(choice.move, choice.score, choice.depth, clock.nodes)
"""
# A class that lesson 12's functions can call, and a table that lasts from move to move.
WITH_A_CLASS = (
    ROOT_LOOP.format(
        setting_up="self.known = getattr(self, 'known', None) or table.Table(limits.hash_mb)\n"
        "thought = Thought(self.new_evaluation(), clock, self.known)",
        search="thought.score",
    ),
    """
from engine.search.searcher import Searcher

class Thought(Searcher):
    def __init__(self, evaluation, clock, known):
        self.clock, self.known, self.ordering = clock, known, Ordering()
        self.pickers = [Picker(self.ordering, plies) for plies in range(MAX_PLY)]
        self.horizon = Quiescence(evaluation, clock, self.pickers)

    def score(self, game, depth, plies, alpha, beta):
        self.clock.tick()
        if game.is_over():
            return game.final_score(plies)
        if depth <= 0:
            return self.horizon.score(game, plies, alpha, beta)
        entry = self.known.find(game.key())
        if entry is not None and entry.depth >= depth:
            score = table.recount(entry.score, plies)
            if table.settles(entry.bound, score, alpha, beta):
                return score
        if depth > 2 and beta - alpha == 1:
            if selective.survives_a_skip(self, game, depth, plies, beta):
                return beta
        picker, best = self.pickers[plies], -INFINITY
        best_move = NO_MOVE if entry is None else entry.move
        for tried in range(picker.fill(game, False, best_move)):
            move = picker.pop()
            less = selective.late_reduction(depth, tried) if selective.is_dull(game, move) else 0
            game.play(move)
            score = selective.scout(self, game, depth - 1, plies + 1, max(alpha, best), beta, less)
            game.undo()
            if score > best:
                best, best_move = score, move
            if best >= beta:
                self.ordering.reward(game, move, depth, plies)
                break
        bound = table.bound_of(best, alpha, beta)
        self.known.store(game.key(), depth, table.recount(best, -plies), bound, best_move, False)
        return best
""",
)
# The least that the page asks for, as methods of the player: no killers and no reductions.
WITH_METHODS = (
    ROOT_LOOP.format(
        setting_up="self.clock, self.known = clock, table.Table(limits.hash_mb)\n"
        "pickers = [Picker(Ordering(), plies) for plies in range(32)] * 4\n"
        "self.horizon = Quiescence(self.new_evaluation(), clock, pickers)",
        search="self.score",
    ),
    """
    def score(self, game, depth, plies, alpha, beta):
        self.clock.tick()
        if game.is_over():
            return game.final_score(plies)
        if depth == 0:
            return self.horizon.score(game, plies, alpha, beta)
        entry = self.known.find(game.key())
        if entry and entry.depth >= depth and table.settles(entry.bound, entry.score, alpha, beta):
            return entry.score
        best = -INFINITY
        for move in sorted(game.legal_moves(), key=game.promise, reverse=True):
            game.play(move)
            best = max(best, -self.score(game, depth - 1, plies + 1, -beta, -max(alpha, best)))
            game.undo()
            if best >= beta:
                break
        self.known.store(game.key(), depth, best, table.bound_of(best, alpha, beta), 0, False)
        return best
""",
)
DESIGNS = {"a class": WITH_A_CLASS, "methods": WITH_METHODS}
JUDGING = (
    "return side_worth(game.board, game.turn) - side_worth(game.board, 1 - game.turn)",
    """
CENTRAL = [min(file, 7 - file) + min(rank, 7 - rank) for rank in range(8) for file in range(8)]

def side_worth(board, side):
    total, squares = 0, board.by_side[side]
    while squares:
        square = bits.lowest(squares)
        squares &= squares - 1
        total += piece_worth(board.kind_on[square], square ^ 56 * side)
    return total

def piece_worth(kind, square):
    if kind == PAWN:
        return 100 + 5 * (square // 8)
    return 0 if kind == KING else VALUES[kind] + 5 * CENTRAL[square]
""",
)


def written(design):
    """Return lesson 18's checkpoint, with the starter filled in by one of the `DESIGNS`."""
    files = COURSE.starter(LESSON.number)
    for path, name, (body, below) in (
        (PLAYER, "Mine.choose", DESIGNS[design]),
        (JUDGE, "judge", JUDGING),
    ):
        files[path] = Source(path, files[path]).with_body(name, body.strip()) + below.encode()
    return files
