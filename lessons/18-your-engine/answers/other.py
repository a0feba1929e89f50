def judge(game):
    from engine.chess import attacks

    def side_worth(side):
        board = game.board
        worth = sum(
            price * board.pieces(side, kind).bit_count()
            for kind, price in enumerate((100, 325, 335, 500, 975))
        )
        for square in range(64):
            if board.by_side[side] >> square & 1:
                if board.kind_on[square] == 0:
                    worth += 6 * (square // 8 if side == 0 else 7 - square // 8)
                elif board.kind_on[square] == 1:
                    worth += 5 * attacks.KNIGHT[square].bit_count()
        return worth

    return 10 + side_worth(game.turn) - side_worth(1 - game.turn)


class Mine:
    def choose(self, game):
        from time import perf_counter

        from engine.move_list import MoveList
        from engine.player import Choice

        settings, opinion = self.settings, self.new_evaluation()
        unlimited = not (settings.depth or settings.nodes or settings.time_ms)
        allowed_ms = 1000 if unlimited else settings.time_ms or 1e9

        class Thought:
            """Fail-hard, with one loop for moves and captures, a dictionary and no exception."""

            def __init__(self):
                self.nodes, self.stopped, self.seen = 0, False, {}
                self.deadline = perf_counter() + allowed_ms / 1000

            def value(self, depth, plies, low, high):
                self.nodes += 1
                if self.nodes >= (settings.nodes or 10**9) or perf_counter() > self.deadline:
                    self.stopped = True
                if plies and game.is_over():
                    return game.final_score(plies), None
                key, floor, found = game.key(), low, MoveList()
                had, least, most, best = self.seen.get(key, (-1, 0, 0, None))
                if plies and had >= depth > 0 and (least >= high or most <= low):
                    return (high if least >= high else low), best
                if depth > 0:
                    game.generate(found)
                else:
                    low = max(low, opinion.score(game))
                    game.generate_captures(found)
                for move in sorted(found.as_list(), key=lambda m: (m != best, -game.promise(m))):
                    if low >= high or self.stopped:
                        break
                    game.play(move)
                    score = -self.value(depth - 1, plies + 1, -high, -low)[0]
                    game.undo()
                    if score > low and not self.stopped:
                        low, best = score, move
                if depth > 0:
                    least, most = low if low > floor else -(10**8), low if low < high else 10**8
                    self.seen[key] = depth, least, most, best
                return min(low, high), best

        thought, choice = Thought(), Choice(game.legal_moves()[0])
        for depth in range(1, (settings.depth or 60) + 1):
            score, move = thought.value(depth, 0, -(10**8), 10**8)
            if thought.stopped:
                break
            choice = Choice(move, score, depth, thought.nodes)
            if game.is_certain(score):
                break
        return choice
