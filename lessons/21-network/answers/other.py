"""Lesson 21's exercises, solved another way. The tests must accept these too."""


class Network:
    def forward(self, features):
        sums = list(self.biases)
        for index, feature in enumerate(features):
            for unit in range(len(sums)):
                sums[unit] += self.first[unit][index] * feature
        levels = [(total + abs(total)) / 2 for total in sums]
        output = self.base
        for weight, level in zip(self.last, levels, strict=True):
            output += weight * level
        return levels, output

    def step(self, example, rate):
        # A layer at a time, into new lists, down the slope of half the squared miss.
        features, result = example
        levels, output = self.forward(features)
        excess = output - result
        blames = [excess * w * (level != 0) for w, level in zip(self.last, levels, strict=True)]

        def lowered(numbers, slopes, scale):
            return [n - rate * scale * slope for n, slope in zip(numbers, slopes, strict=True)]

        self.first = [lowered(row, features, b) for row, b in zip(self.first, blames, strict=True)]
        self.biases = lowered(self.biases, blames, 1)
        self.last = lowered(self.last, levels, excess)
        self.base -= rate * excess


class View:
    def update(self, side, kind, before, now):
        for square in range(64):
            change = (now >> square & 1, before >> square & 1)
            if change == (1, 0):
                self.add(self.input_for(side, kind, square))
            elif change == (0, 1):
                self.subtract(self.input_for(side, kind, square))
