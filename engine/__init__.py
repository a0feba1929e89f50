"""One engine for several board games: rules, players, and the searches that they use."""
