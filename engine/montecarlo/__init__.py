"""Monte Carlo tree search, which judges a position by playing random games from it."""
