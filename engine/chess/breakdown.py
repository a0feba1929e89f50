"""The terms of each chess evaluation, for the mover. Each imports what its lesson adds."""

from engine import bits
from engine.chess.game import Chess
from engine.chess.pieces import KING, VALUES, WHITE

KINDS = ("pawns", "knights", "bishops", "rooks", "queens", "kings")


def material(game: Chess) -> dict[str, int]:
    def count(side: int, kind: int) -> int:
        return bits.count(game.board.by_side[side] & game.board.by_kind[kind])

    return {
        KINDS[kind]: VALUES[kind] * (count(game.turn, kind) - count(1 - game.turn, kind))
        for kind in range(KING)
    }


def blended(game: Chess, stages: dict[str, list[int]]) -> dict[str, int]:
    """Blend each term's middlegame and endgame values. The evaluation blends only their sums."""
    from engine.chess.tapered import blend, phase

    left = phase(game.board)
    terms = {name: blend(early, late, left) for name, (early, late) in stages.items()}
    early, late = map(sum, zip(*stages.values(), strict=True))
    return terms | {"rounding": blend(early, late, left) - sum(terms.values())}


def tapered(game: Chess) -> dict[str, int]:
    from engine.chess.piece_squares import ENDGAME_TABLES, MIDDLEGAME_TABLES

    board, stages = game.board, {name: [0, 0] for name in KINDS}
    for side in range(2):
        sign, flip = 1 if side == game.turn else -1, 0 if side == WHITE else 56
        for square in range(64):
            if board.by_side[side] >> square & 1:
                kind = board.kind_on[square]
                for stage, tables in enumerate((MIDDLEGAME_TABLES, ENDGAME_TABLES)):
                    stages[KINDS[kind]][stage] += sign * tables[kind][square ^ flip]
    return blended(game, stages)


def positional(game: Chess) -> dict[str, int]:
    from engine.chess.positional import FITTED, Ledger, judge
    from engine.chess.terms import SIZES, offset

    ledger = Ledger()
    counts = ledger.count_terms(game.board)
    stages = {
        name.lower().replace("_", " "): [
            sum(counts[at] * FITTED[stage][at] for at in range(offset(name), offset(name) + size))
            for stage in ("middlegame", "endgame")
        ]
        for name, size in SIZES.items()
    }
    return blended(game, stages) | {"known endings": judge(game, ledger) - ledger.total(game.board)}


def neural(game: Chess) -> dict[str, int]:
    """A network has no terms. These are what it would lose with each piece, and what is left."""
    from engine.chess.neural import Neural
    from engine.chess.worth import piece_worths

    board, network = game.board, Neural()
    terms = dict.fromkeys(KINDS[:KING], 0)
    for square, worth in piece_worths(network, board).items():
        is_movers = board.by_side[game.turn] & bits.only(square)
        terms[KINDS[board.kind_on[square]]] += worth if is_movers else -worth
    opinion = network.opinion(board)
    rest = opinion - sum(terms.values())
    return terms | {"the rest": rest, "known endings": network.score(game) - opinion}
