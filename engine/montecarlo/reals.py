"""Fractions that come out the same on every machine, to the last bit.

Machines agree on adding, multiplying, dividing and square roots. They differ on logarithms, and
on `a * b + c`, which some compilers round once and some twice. Compiled modules: see reals.pxd.
"""

import math

sqrt = math.sqrt
