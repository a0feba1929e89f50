"""A toy game whose whole tree is written out, for trying searches by hand."""
