"""The build stops at a Pyodide whose objects may not be laid out as our C headers assume."""

import json

import pytest

from coursekit.build.assets import build_assets
from coursekit.build.cache import write_files
from coursekit.build.npm import npm_package
from coursekit.model.course import Course
from coursekit.model.errors import CourseError


@pytest.mark.parametrize(
    "change", [{"abi_version": "2027_0"}, {"python": "3.15.0"}, {"arch": "wasm64"}]
)
def test_another_abi_stops_the_build(root, smallest_course, tmp_path, change):
    package, _ = npm_package(root, "pyodide")
    info = json.loads((package / "pyodide-lock.json").read_bytes())["info"] | change
    files = {
        "package.json": (package / "package.json").read_bytes(),
        "pyodide-lock.json": json.dumps({"info": info}).encode(),
    }
    write_files(tmp_path / "node_modules/pyodide", files)
    with pytest.raises(CourseError, match=r"shortcuts\.h and refcounts\.h assume Python 3\.14"):
        build_assets(Course.load(smallest_course(tmp_path)))
