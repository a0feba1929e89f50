"""The ladder: every opponent of the course, rated from seeded matches.

**Opponents** come from the engine's catalog, for each game that has a board. They are:

- each player at levels 1 to 6, at its own default depth, and at any deeper level on a board;
- each player with a clock at 5,000 nodes, and the strongest of each part at 25,000;
- each evaluation, in `alphabeta` at level 4;
- any setting that a lesson's match uses, unless it switches a technique off.

**Games** are those of `python -m engine match`, on the finished engine, compiled. Each opening is
played from both sides, to the end. `played` in the data has each match's terms, and a letter for
each game.

**A lesson's match** is recorded once, in that lesson's data. The ladder plays it again to confirm
it, which takes half of its time, and arranges no second match between those two.

**The other matches** come in three rounds. First each opponent meets an earlier one that is much
like it, usually its own level below. Then, twice, it meets the cheapest of the three nearest in
rating that it has not met. A match has from 3 to 50 openings of its own, and fewer if its players
need many nodes. A first match has half as many. In Filler, one long match ties `random` to
`greedy`. Raise `EFFORT` in schedule.py for more games.

**Twins** are players that make the same moves. They are rated as one, and the quickest plays the
games. From level 5, chess's alpha-beta orders its moves below the root, which gives the same moves
sooner. bench/figures/twins.py lists the twins, and each run confirms that they agree.

**Ratings** are one Bradley-Terry fit for each game, by maximum likelihood. A draw is half a win,
and `random` is at 0. Each player also gets one imagined game, half won and half lost, shared among
its matches. So a clean sweep gives a finite lead, which is more likely too small than too large.

**Errors** are 1.96 standard errors, by the sandwich estimate with a jackknife correction. All the
games from one opening count as one observation, and the pairings are taken as given. The tests
check on simulated players that about 95% of the intervals hold the truth.

Each finished pair of games is kept in the cache, under its terms and its players' signatures.
"""
