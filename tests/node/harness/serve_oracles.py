"""Says where some moves lead, a line of JSON each, by rules that share nothing with the engine."""

import json
import sys
from functools import cache

import chess

from tests.support import filler_oracle, othello_oracle


@cache
def chess_board(start, moves):
    if not moves:
        return chess.Board(start)
    board = chess_board(start, moves[:-1]).copy()
    board.push_uci(moves[-1])
    return board


@cache
def after(game, start, moves):
    if game == "chess":
        board = chess_board(start, moves)
        over = board.is_game_over() or board.is_repetition() or board.is_fifty_moves()
        position, legal = board.fen(), [move.uci() for move in board.legal_moves]
    else:
        before = after(game, start, moves[:-1])["position"] if moves else start
        oracle = {"othello": othello_oracle, "filler": filler_oracle}[game]
        position, legal = oracle.replay(before, moves[-1:])
        over = not legal
    return {"position": position, "legal": sorted(legal), "over": over}


if __name__ == "__main__":
    for line in sys.stdin:
        game, start, moves = json.loads(line)
        print(json.dumps(after(game, start, tuple(moves))), flush=True)
