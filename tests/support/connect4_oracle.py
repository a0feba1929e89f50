"""Connect Four on a plain grid. As a program, it compares itself with the engine on the path."""

import random
from itertools import product

DRAW = list("547125662261271266215743771576315353334444")


def grid_after(moves):
    grid = {}
    for ply, move in enumerate(moves):
        column = int(move) - 1
        grid[column, sum(x == column for x, _ in grid)] = "RY"[ply % 2]
    return grid


def is_won(grid):
    return any(
        all(grid.get((x + n * across, y + n * up)) == grid[x, y] for n in range(4))
        for (x, y), (across, up) in product(grid, [(0, 1), (1, 0), (1, 1), (1, -1)])
    )


def replay(moves):
    """The position and its legal moves."""
    grid = grid_after(moves)
    rows = ["".join(grid.get((x, y), ".") for x in range(7)) for y in reversed(range(6))]
    legal = [] if is_won(grid) else [str(x + 1) for x in range(7) if (x, 5) not in grid]
    return f"{'/'.join(rows)} {'RY'[len(moves) % 2]}", legal


def margin(moves):
    """The mover's result under perfect play."""
    legal = replay(moves)[1]
    return max((-margin([*moves, move]) for move in legal), default=-is_won(grid_after(moves)))


def compare():
    from engine.catalog import new_game

    numbers = random.Random(4)
    for script in [DRAW, *[[]] * 150]:
        game, moves, positions = new_game("connect4"), [], []
        while True:
            position, legal = replay(moves)
            for each in (game, new_game("connect4", position)):
                assert each.position() == position
                assert sorted(map(each.move_text, each.legal_moves())) == legal
                assert each.is_over() == (not legal)
            if not legal:
                break
            positions.append(position)
            moves.append(script[len(moves)] if script else numbers.choice(legal))
            game.play_text(moves[-1])
        assert game.margin() == margin(moves)
        assert not script or game.outcome().result == "1/2-1/2"
        for position in reversed(positions):
            game.undo()
            assert game.position() == position


if __name__ == "__main__":
    compare()
    print("agreed")
