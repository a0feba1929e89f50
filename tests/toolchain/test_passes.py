"""The rewritten C behaves as the source does, in Pyodide."""

import json

import pytest

from coursekit.build.archive import read_zip
from coursekit.build.cache import write_files
from coursekit.build.compile.constants import constants_of
from coursekit.build.compile.modules import compiled_modules
from coursekit.build.compile.passes import tuned
from coursekit.build.pyodide import run_in_pyodide
from coursekit.build.pyodide.wheel import build_wheel
from coursekit.model.errors import CourseError

KITCHEN = {
    "tiny/__init__.py": b"",
    "tiny/sizes.py": b"SMALL, LARGE = range(2, 4)\n",
    "tiny/pot.pxd": b"""
cimport cython
cdef int LARGE, CUPS
cdef class Pot:
    cdef list things
    cpdef int cups(self, int extra) except -1
    cpdef list holding(self, list things)
@cython.final
cdef class Lid:
    cpdef int size(self)
""",
    "tiny/pot.py": b"""
from tiny.sizes import LARGE
CUPS = LARGE * 2
class Pot:
    def cups(self, extra):
        if extra < 0:
            raise ValueError(f"spilt {-extra} of {CUPS}")
        extra += CUPS
        return extra
    def holding(self, things):
        self.things = [thing for thing in things]
        return self.things
class Lid:
    def size(self):
        return LARGE
""",
    "tiny/urn.pxd": b"""
from tiny cimport pot
cdef class Urn(pot.Pot):
    pass
cdef class Vat(Urn):
    cpdef int cups(self, int extra) except -1
cpdef int serve(pot.Pot any, pot.Lid lid, int extra) except -1
""",
    "tiny/urn.py": b"""
from tiny import pot
class Urn(pot.Pot):
    pass
class Vat(Urn):
    def cups(self, extra):
        return 50
def serve(any, lid, extra):
    return 100 * any.cups(extra) + 10 * lid.size() + pot.CUPS
""",
}
USE = """
import weakref
from tiny.pot import Lid, Pot
from tiny.urn import Urn, Vat, serve
class Plain(Urn): pass
class Bigger(Plain):
    __slots__ = ()
    def cups(self, extra): return super().cups(extra) + 1
patched = Plain()
patched.cups = lambda extra: 42
print([serve(it, Lid(), 1) for it in (Pot(), Urn(), Vat(), Plain(), Bigger(), patched)])
for it in (Urn(), Plain(), Bigger()):
    try:
        serve(it, Lid(), -1)
    except ValueError as error:
        print(error)
pot = Pot()
kept, watch = pot.holding([1, 2]), weakref.ref(pot.holding([3, {"tea"}])[1])
print([pot.holding([n] * n)[:] for n in (4, 3, 2, 0)], kept, watch())
"""


@pytest.mark.slow
def test_overrides_errors_constants_and_lists_behave_as_in_source(root, tmp_path):
    write_files(tmp_path / "source", KITCHEN)
    write_files(tmp_path / "wheel", read_zip(build_wheel(KITCHEN, 0)))
    source = run_in_pyodide(root, USE, tmp_path / "source", "failed")
    code = USE + "import tiny; print(tiny.urn.__file__)"
    compiled = run_in_pyodide(root, code, tmp_path / "wheel", "failed")
    assert compiled == source + "/host/tiny/urn.abi3.so\n"


@pytest.mark.slow
def test_a_constant_ties_its_users_to_its_home_and_is_checked_at_import(root, tmp_path):
    wheel = read_zip(build_wheel(KITCHEN, 0))
    table = json.loads(wheel["ply_by_ply_engine-0.0.dist-info/compiled.json"])
    assert "tiny/sizes.py" in table["tiny/urn.py"]["tied_to"]
    write_files(tmp_path, {**wheel, "tiny/sizes.py": b"LARGE = 4\n"})
    with pytest.raises(CourseError, match=r"ImportError: LARGE in tiny/pot\.py was compiled as 3"):
        run_in_pyodide(root, "import tiny.pot", tmp_path, "failed")


@pytest.mark.parametrize(
    "source",
    [
        "CUPS = 1\nCUPS += 1",
        "CUPS = 1\ndef refill():\n    global CUPS\n    CUPS = 2",
        "CUPS = len('tea')",
        "CUPS = 1 // 0",
        "CUPS = 1.5",
        "CUPS = (",
        "from tiny.pot import CUPS",
        "from nowhere import CUPS",
    ],
)
def test_only_a_whole_number_that_is_set_once_by_arithmetic_is_a_constant(source):
    files = {**KITCHEN, "tiny/pot.py": source.encode()}
    assert constants_of(compiled_modules(KITCHEN)[0], files) == {}


def test_c_that_a_pass_does_not_know_stops_the_build():
    with pytest.raises(CourseError, match=r"tiny/pot\.py: passes\.py does not know"):
        tuned("  /* Check if overridden in Python */\n", compiled_modules(KITCHEN)[0], {}, {})
