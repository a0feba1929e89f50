import ast
import os
import re
import subprocess
import sys
from pathlib import Path

from coursekit.build.compile.declarations import read_pxd
from coursekit.model.course import Course
from coursekit.model.files import pxd_of

ROOT = Path(__file__).parents[2]
COMPILED = [
    pxd.with_suffix(".py")
    for pxd in sorted((ROOT / "engine").rglob("*.pxd"))
    if "cdef extern" not in pxd.read_text()
]
# Runs the script, and then names the compiled modules that it loaded.
DRIVER = """
import runpy, sys
runpy.run_path(sys.argv[1], run_name="__main__")
files = {name: getattr(module, "__file__", None) or "" for name, module in sys.modules.items()}
print(*(name for name, file in files.items() if file.endswith(".so")), file=sys.stderr)
"""


def exercise(root):
    return subprocess.run(
        [sys.executable, "-P", "-c", DRIVER, Path(__file__).with_name("exercise.py")],
        env={**os.environ, "PYTHONPATH": str(root)},
        capture_output=True,
        text=True,
        check=True,
    )


def test_every_compiled_module_agrees_with_its_source(compiled_root):
    source, compiled = exercise(ROOT), exercise(compiled_root)
    names = {".".join(path.relative_to(ROOT).with_suffix("").parts) for path in COMPILED}
    assert names <= set(compiled.stderr.split())
    assert not names & set(source.stderr.split())
    for expected, line in zip(
        source.stdout.splitlines(), compiled.stdout.splitlines(), strict=True
    ):
        assert line == expected


def test_each_pxd_names_its_exercises():
    course = Course.load(ROOT)
    for lesson in course.lessons:
        files = course.checkpoint(lesson.number)
        for exercise in (
            each for past in course.lessons[: lesson.number + 1] for each in past.exercises
        ):
            if pxd := files.get(pxd_of(exercise.file)):
                assert exercise.function in read_pxd(pxd).exercises, (lesson.number, exercise.file)


def test_the_engine_imports_only_the_standard_library():
    for path in (ROOT / "engine").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            modules += [node.module] if isinstance(node, ast.ImportFrom) else []
            for module in modules:
                assert module.split(".")[0] in {*sys.stdlib_module_names, "engine"}, path


def test_a_million_nodes_solve_lesson_11s_locked_ending_only_with_the_table(compiled_root):
    # This is far too slow to be one of the lesson's own tests, which run interpreted.
    def best(player):
        command = [sys.executable, "-m", "engine", "best", "chess", "--player", player]
        command += ["--nodes", "1000000", "--position", "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1"]
        return subprocess.check_output(command, cwd=compiled_root, text=True)

    assert re.match(r"Kb2 .*depth 14,", best("quiescent"))
    assert re.match(r"Kb1 .*depth 36,", best("remembering"))
