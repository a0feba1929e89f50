import subprocess
import sys
import sysconfig

import pytest

from coursekit.build.compile.modules import compiled_modules
from coursekit.build.compile.native import native_tree
from coursekit.build.compile.wasm import object_steps
from coursekit.model.errors import CourseError

pytestmark = pytest.mark.slow
REPORT = """
from tiny import bits, flame, kettle
print(kettle.boil(2**63 + 3), *(m.__file__.rpartition(".")[2] for m in (bits, flame, kettle)))
"""


def report(folder):
    return subprocess.check_output([sys.executable, "-c", REPORT], cwd=folder, text=True).split()


def test_modules_with_a_pxd_run_natively_and_headers_stay_source(tiny):
    assert report(native_tree(tiny)) == ["31", "py", "so", "so"]


def test_an_edited_module_runs_interpreted_over_the_compiled_rest(tiny):
    tiny["tiny/kettle.py"] = tiny["tiny/kettle.py"].replace(b"+ 1", b"+ 0.5")
    assert report(native_tree(tiny, ["tiny/kettle.py"])) == ["30.5", "py", "so", "py"]


def test_whatever_cimports_an_interpreted_module_is_interpreted_too(tiny):
    assert report(native_tree(tiny, ["tiny/flame.py"])) == ["31", "py", "py", "py"]


def test_an_interpreted_module_can_call_what_a_compiled_one_keeps_to_c(tiny):
    tiny["tiny/flame.pxd"] = tiny["tiny/flame.pxd"].replace(b"cpdef", b"cdef")
    assert report(native_tree(tiny, ["tiny/kettle.py"])) == ["31", "py", "so", "py"]


def test_python_sees_a_compiled_modules_constants_fields_and_arrays(tiny):
    tiny["tiny/rack.py"] = b"""
SIZES = (3, 5)
class Rack:
    def __init__(self): self.cups = [0, 0, 0]
    def total(self): return weigh(self.cups[0] + self.cups[2])
def weigh(cups): return cups * SIZES[1]
"""
    tiny["tiny/rack.pxd"] = b"""# Exercises: weigh
cdef int[2] SIZES
cdef class Rack:
    cdef short[3] cups
    cdef int total(self) noexcept
cdef int weigh(int cups) noexcept
"""
    program = """
import pytest
from tiny import rack
assert rack.__file__.endswith(".so") and rack.SIZES == (3, 5)
mine = rack.Rack()
cups = mine.cups
cups[0], cups[-1] = -1, 3
assert mine.cups == [-1, 0, 3] == cups[:1] + [0, 3] and mine.total() == 10
with pytest.raises(OverflowError): cups[1] = 2**15
with pytest.raises(IndexError): cups[3] = 0
with pytest.raises(TypeError): rack.weigh(0.5)
rack._forward({"weigh": lambda cups: 100 // (cups - 3)})
assert mine.total() == -100
cups[0] = 0
with pytest.raises(ZeroDivisionError): mine.total()
rack._forward({"weigh": None})
assert mine.total() == 15
"""
    subprocess.run([sys.executable, "-c", program], cwd=native_tree(tiny), check=True)


def test_another_checkpoint_reuses_compiled_modules_in_silence(tiny, tmp_path, capsys):
    native_tree(tiny)
    capsys.readouterr()
    tree = native_tree({**tiny, "notes.txt": str(tmp_path).encode()})
    assert capsys.readouterr() == ("", "")
    assert (tree / "notes.txt").read_text() == str(tmp_path)


@pytest.mark.parametrize(
    ("edited", "rebuilt"),
    [
        ("tiny/cup.py", set()),
        ("tiny/bits.py", set()),
        ("tiny/flame.py", {"flame"}),
        ("tiny/kettle.pxd", {"kettle"}),
        ("tiny/flame.pxd", {"flame", "kettle"}),
        ("tiny/bits.pxd", {"flame", "kettle"}),
    ],
)
def test_an_edit_rebuilds_exactly_the_modules_that_read_the_file(tiny, edited, rebuilt):
    more = b"cdef int edited\n" if edited.endswith(".pxd") else b"edited = 1\n"
    before = {step.key for step in object_steps(compiled_modules(tiny), tiny)}
    after = compiled_modules({**tiny, edited: tiny[edited] + more})
    changed = {step.label for step in object_steps(after, tiny) if step.key not in before}
    assert changed == {f"tiny/{name}.py" for name in rebuilt}


@pytest.mark.parametrize(
    "statement",
    [
        "cimport tiny.flame",
        "cimport cython, tiny.flame as fire",
        "from tiny cimport flame",
        "from tiny cimport (\n    bits,  # (a comment)\n    flame,\n)",
        "from tiny cimport bits, \\\n    flame",
        "from . cimport flame",
        "from .flame cimport heat",
        "from tiny.flame cimport *\r",
    ],
)
def test_every_form_of_cimport_is_followed(tiny, statement):
    tiny["tiny/kettle.pxd"] = f"{statement}\n".encode()
    _, kettle = compiled_modules(tiny)
    assert {"tiny/flame.pxd", "tiny/bits.pxd"} <= kettle.inputs.keys()


def test_a_compile_error_names_the_file_and_line_after_showing_progress(tiny, capsys):
    tiny["tiny/kettle.pxd"] += b"cdef Teapot pot\n"
    with pytest.raises(CourseError, match=r"tiny/kettle\.pxd:4:\d+: 'Teapot' is not a type"):
        native_tree(tiny)
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "tiny/kettle.py" in printed.err


def test_missing_headers_say_what_to_install(tiny, empty_cache, tmp_path, monkeypatch):
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(tmp_path))
    with pytest.raises(CourseError, match=r"install python3\.\d+-dev"):
        native_tree(tiny)
