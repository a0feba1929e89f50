import subprocess
import sys

import pytest

from coursekit.build.cache import cached, cached_bytes, digest
from coursekit.model.errors import CourseError

pytestmark = pytest.mark.usefixtures("empty_cache")


def python(code):
    preamble = "import os, time\nfrom coursekit.build.cache import cached\n"
    return subprocess.Popen([sys.executable, "-c", preamble + code], stdout=subprocess.PIPE)


def test_a_value_is_made_once_for_each_key():
    assert cached_bytes("kind", "a", lambda: b"first") == b"first"
    assert cached_bytes("kind", "a", lambda: b"second") == b"first"
    assert cached_bytes("kind", "b", lambda: b"second") == b"second"


def test_a_key_depends_on_where_parts_end_but_not_on_the_order_of_files():
    assert digest("ab", "c") != digest("a", "bc")
    assert digest({"a": b"1", "b": b"2"}) == digest({"b": b"2", "a": b"1"})
    assert digest({"a": b"1", "b": b"2"}) != digest({"a": b"2", "b": b"1"})


def test_an_interrupted_build_leaves_nothing_behind(empty_cache):
    def interrupted(out):
        (out / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("kind", "key", interrupted)
    assert not list(empty_cache.rglob("half"))
    assert cached_bytes("kind", "key", lambda: b"whole") == b"whole"


def test_the_next_build_recovers_from_one_that_died(empty_cache):
    dying = python("cached('kind', 'key', lambda out: ((out / 'half').touch(), os._exit(9)))")
    dying.communicate()
    assert list(empty_cache.rglob("half"))
    assert cached_bytes("kind", "key", lambda: b"whole") == b"whole"
    assert not list(empty_cache.rglob("half"))


def test_processes_that_want_the_same_entry_make_it_once():
    code = """
def make(out):
    print("made")
    time.sleep(0.3)
    (out / "file").write_text("whole")
print((cached("kind", "key", make) / "file").read_text())
"""
    racers = [python(code) for _ in range(3)]
    words = [word for racer in racers for word in racer.communicate()[0].split()]
    assert sorted(words) == [b"made", b"whole", b"whole", b"whole"]


def test_an_unusable_cache_folder_names_the_setting(empty_cache):
    empty_cache.write_text("a file")
    with pytest.raises(CourseError, match="set PLY_CACHE"):
        cached_bytes("kind", "key", bytes)
