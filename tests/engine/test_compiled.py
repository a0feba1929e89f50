import ast
import os
import re
import subprocess
import sys
from pathlib import Path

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


def test_compiled_modules_build_their_tables_inside_functions():
    # Cython drops a reference to None for each module-level comprehension that runs, and enough
    # of those abort Python 3.11.
    comprehensions = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
    for path in COMPILED:
        for statement in ast.parse(path.read_text()).body:
            if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                found = [node for node in ast.walk(statement) if isinstance(node, comprehensions)]
                assert not found, f"{path.name}, line {statement.lineno}"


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
