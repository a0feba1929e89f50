"""Filler's rules, on sets of cells, sharing nothing with the engine."""

COLOURS = "rygbpk"
CORNERS = (48, 7)


def around(cells):
    steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
    near = {(cell // 8 + down, cell % 8 + across) for cell in cells for down, across in steps}
    return {row * 8 + column for row, column in near if 0 <= row < 7 and 0 <= column < 8}


def spread(cells, through):
    while more := (around(cells) & through) - cells:
        cells = cells | more
    return cells


class Filler:
    def __init__(self, start, moves=()):
        rows, mover, *idle = start.split()
        self.cells = list(rows.replace("/", ""))
        self.turn, self.idle = int(mover) - 1, int(*idle)
        self.land = [spread({corner}, self.coloured(self.cells[corner])) for corner in CORNERS]
        for move in moves:
            self.play(move)

    def coloured(self, colour):
        return {cell for cell in range(56) if self.cells[cell] == colour}

    @property
    def free(self):
        return set(range(56)) - self.land[0] - self.land[1]

    @property
    def legal(self):
        held = [self.cells[corner] for corner in CORNERS]
        return [c for c in COLOURS if c not in held] if self.free and self.idle < 10 else []

    @property
    def position(self):
        rows = "/".join("".join(self.cells[at : at + 8]) for at in range(0, 56, 8))
        return f"{rows} {self.turn + 1}" + (f" {self.idle}" if self.idle else "")

    def gains(self, colour):
        return around(self.land[self.turn]) & self.free & self.coloured(colour)

    def enclosed(self, side):
        return self.free - spread(self.land[1 - side], self.free)

    def play(self, colour):
        assert colour in self.legal
        taken = self.gains(colour)
        self.land[self.turn] |= taken
        for cell in self.land[self.turn]:
            self.cells[cell] = colour
        self.turn, self.idle = 1 - self.turn, 0 if taken else self.idle + 1


def replay(start, moves):
    game = Filler(start, moves)
    return game.position, game.legal
