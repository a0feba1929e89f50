import base64
import subprocess
import sys
import zipfile
from hashlib import sha256
from importlib.metadata import PathDistribution
from pathlib import Path

import pytest

from coursekit.build.archive import read_zip
from coursekit.build.cache import cache_dir, write_files
from coursekit.build.compile.build_copy import build_copy
from coursekit.build.compile.modules import Module
from coursekit.build.pyodide import run_in_pyodide
from coursekit.build.pyodide.precompile import with_bytecode
from coursekit.build.pyodide.runtime import CORE, REST, build_runtime
from coursekit.build.pyodide.wheel import build_wheel

pytestmark = pytest.mark.slow


def test_pip_installs_a_wheel_for_pyodide_with_source_data_and_wasm(tiny, tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--no-compile"]
    target = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "-t", tmp_path]
    subprocess.run([*pip, *target, build_wheel(tiny, 5)], check=True, capture_output=True)
    del tiny["tiny/__init__.py"]  # It gains a line.
    assert {path: (tmp_path / path).read_bytes() for path in tiny} == tiny
    assert (tmp_path / "tiny/_modules.abi3.so").read_bytes().startswith(b"\0asm")


def test_a_wheels_record_lists_every_file_with_its_hash(tiny):

    wheel = build_wheel(tiny, 5)
    distribution = PathDistribution(zipfile.Path(wheel, "ply_by_ply_engine-0.5.dist-info/"))
    assert {str(file) for file in distribution.files} == read_zip(wheel).keys()
    for file in distribution.files:
        if file.name != "RECORD":
            assert base64.urlsafe_b64decode(file.hash.value + "=") == (
                sha256(file.read_binary()).digest()
            )


def test_a_wheel_repeats_byte_for_byte_and_names_no_folder(tiny, tmp_path, monkeypatch):
    del tiny["tiny/kettle.pxd"]
    first = build_wheel(tiny, 0)
    folders = [str(cache_dir()), sys.prefix, sys.base_prefix + "/include", str(Path.cwd())]
    monkeypatch.setenv("PLY_CACHE", str(tmp_path / "another cache"))
    second = build_wheel(dict(reversed(tiny.items())), 0)
    assert second != first
    assert second.read_bytes() == first.read_bytes()
    contents = b"".join(read_zip(first).values())
    assert [folder for folder in folders if folder.encode() in contents] == []


@pytest.fixture
def runtime(tiny, root):
    command_line = ("tiny/__main__.py", b"import smtplib\n")
    return build_runtime(root, build_wheel(tiny, 0), [*tiny.items(), command_line])


def test_wasm_modules_run_in_pyodide_on_the_core_library_alone(tiny, root, runtime, tmp_path):
    with zipfile.ZipFile(build_wheel(tiny, 0)) as wheel:
        wheel.extractall(tmp_path)
    code = (
        "from tiny import cup, kettle; print(kettle.boil(2**63 + 3), cup.pour(), kettle.__file__)"
    )
    printed = run_in_pyodide(root, code, tmp_path, "failed", runtime / CORE)
    assert printed.split() == ["31", "1/2", "/host/tiny/kettle.abi3.so"]


@pytest.fixture
def run(root, tmp_path):
    """Runs code in Pyodide beside the wheel of some files, and returns the words that it prints."""

    def run(files, code, modules=None):
        write_files(tmp_path, read_zip(build_wheel(files, 0, modules)))
        return run_in_pyodide(root, code, tmp_path, "failed").split()

    return run


def test_modules_of_one_name_share_the_library_or_load_from_source(tiny, run):
    for package in ("hob", "camp", "lost"):
        tiny[f"tiny/{package}/__init__.py"] = tiny[f"tiny/{package}/flame.pxd"] = b""
        tiny[f"tiny/{package}/flame.py"] = f"from .. import cup\nplace = '{package}'".encode()
    code = """
import importlib, os
from tiny import _library
def show(name):
    it = importlib.import_module(name)
    print(it.__name__, getattr(it, "place", "-"), it.__file__[-2:])
_library.as_source.add("tiny.camp.flame")
for name in ("tiny.flame", "tiny.hob.flame", "tiny.camp.flame"):
    show(name)
os.remove(_library.LIBRARY)
show("tiny.lost.flame")
"""
    assert " ".join(run(tiny, code)) == (
        "tiny.flame - so tiny.hob.flame hob so tiny.camp.flame camp py tiny.lost.flame lost py"
    )


def test_modules_given_by_hand_may_use_integers_of_128_bits(tiny, run):
    wide = {
        "tiny/wide.pxd": b"""
cdef extern from *:
    ctypedef long long wide "__int128"
    bint overflows "__builtin_mul_overflow" (wide, wide, wide *)
cpdef tuple work(wide a, wide b, int n)
""",
        "tiny/wide.py": b"""
import cython
def work(a, b, n):
    product = a
    too_big = overflows(a, a, cython.address(product))
    return a * b, a // b, a % b, a << n, a >> n, too_big
""",
    }
    a, b, n = -(3**50), 7**9, 13
    wide["tiny/wide.py"] = build_copy("tiny/wide.py", wide["tiny/wide.py"], wide["tiny/wide.pxd"])
    module = Module("tiny/wide.py", wide, frozenset())
    code = f"from tiny.wide import work; print(*work({a}, {b}, {n}))"
    printed = run({**tiny, "tiny/wide.py": b""}, code, [module])
    assert printed == [str(it) for it in (a * b, a // b, a % b, a << n, a >> n, True)]


def test_the_core_and_the_rest_are_the_whole_library_as_bytecode(root, runtime):
    core, rest = read_zip(runtime / CORE), read_zip(runtime / REST)
    stock = read_zip(root / "node_modules/pyodide/python_stdlib.zip")
    expected = [name + "c" if name.endswith(".py") else name for name in stock]
    assert sorted([*core, *rest]) == sorted(expected)
    assert "fractions.pyc" in core
    assert "smtplib.pyc" in rest
    assert "encodings/utf_8_sig.pyc" in core
    assert "encodings/koi8_r.pyc" in rest


def test_the_core_library_has_no_docstrings(root, runtime, tmp_path):
    code = "import json; print([it.__doc__ for it in (json, json.dumps, json.JSONEncoder)])"
    assert run_in_pyodide(root, code, tmp_path, "failed", runtime / CORE).strip() == "['', '', '']"


def test_wasm_modules_neither_leak_objects_nor_free_them_early(tiny, root, runtime, tmp_path):
    tiny["tiny/shelf.pxd"] = b"cdef class Shelf:\n    cdef public object item\n"
    tiny["tiny/shelf.py"] = b"class Shelf:\n    pass\n"
    with zipfile.ZipFile(build_wheel(tiny, 0)) as wheel:
        wheel.extractall(tmp_path)
    code = """
import sys, weakref
from tiny.shelf import Shelf
shelf, immortal_count = Shelf(), sys.getrefcount(None)
shelf.item = {"cup"}
watch = weakref.ref(shelf.item)
print(watch())
for _ in range(100):
    shelf.item = None
    shelf.item
print(watch(), sys.getrefcount(None) - immortal_count)
"""
    printed = run_in_pyodide(root, code, tmp_path, "failed", runtime / CORE)
    assert printed.split() == ["{'cup'}", "None", "0"]


def test_pyodide_uses_shipped_bytecode_until_its_source_is_edited(root, runtime, tmp_path):
    [files] = with_bytecode(root, [{"pot/kept.py": b"x = 1\n", "pot/edited.py": b"x = 2\n"}])
    write_files(tmp_path, {**files, "pot/edited.py": b"x = 3\n"})
    code = """
import sys
compiled = []
sys.addaudithook(lambda event, args: event == "compile" and compiled.append(args[1]))
from pot import edited, kept
print(kept.x, edited.x, *compiled)
"""
    printed = run_in_pyodide(root, code, tmp_path, "failed", runtime / CORE)
    assert printed.split() == ["1", "3", "/host/pot/edited.py"]
