"""Lesson 00's exercises, solved another way. The tests must accept these too."""


def first_move(game):
    by_text = {game.move_text(move): move for move in game.legal_moves()}
    return by_text[sorted(by_text)[0]]
