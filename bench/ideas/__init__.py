"""The sequential tests that chose the ideas of `refined`, the chess player of lesson 19.

The ideas are tried in order. Each plays against the player that has all the earlier ones that
passed, from the seeded openings of `course match`, at 5,000 nodes a move. The test tells a lead of
0 Elo from one of 30. An idea that has not passed after 1,200 games has failed.

An idea that failed is not in the engine. It is a patch in this folder, which is applied to a copy.
"""
