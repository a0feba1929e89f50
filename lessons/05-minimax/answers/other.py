"""Lesson 05's exercises, solved another way. The tests must accept these too."""


def minimax_value(tree, max_to_move=True):
    if not isinstance(tree, list):
        return tree
    in_order = sorted(minimax_value(branch, not max_to_move) for branch in tree)
    return in_order[-1 if max_to_move else 0]


class Minimax:
    def score(self, game, depth, plies):
        self.nodes += 1
        over = game.is_over()
        if over or depth < 1:
            return game.final_score(plies) if over else self.evaluation.score(game)
        theirs = []
        for move in reversed(game.legal_moves()):
            game.play(move)
            theirs.append(self.score(game, depth - 1, plies + 1))
            game.undo()
        return -min(theirs)
