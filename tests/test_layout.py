"""Imports run one way between folders.

Within any folder, each subfolder counts as one thing, with all that is in it, and so does each
loose file. No chain of imports may lead from a subfolder back to itself. So a folder's loose files
may stand above its subfolders or below them, but no one file may do both. Imports that are only
for types, or are made inside a function, count like any other.
"""

import ast
import os
import re
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SCRIPT_IMPORT = re.compile(r"""\b(?:from|import)[\s(]*"(\.[^"]+)\"""")


def script_imports(root):
    for path in root.rglob("*.ts"):
        for name in SCRIPT_IMPORT.findall(path.read_text(encoding="utf-8")):
            yield path, Path(os.path.normpath(path.parent / name))


def python_imports(root, *packages):
    def find(base, name):
        stem = base.joinpath(*name.split("."))
        files = (stem / "__init__.py", stem.with_suffix(".py"))
        return next((file for file in files if file.is_file()), None)

    for path in (path for package in packages for path in (root / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                found = [find(root, alias.name) for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                base, module = (
                    path.parents[node.level - 1] if node.level else root,
                    node.module or "",
                )
                found = [
                    find(base, f"{module}.{alias.name}") or find(base, module)
                    for alias in node.names
                ]
            else:
                continue
            yield from ((path, target) for target in found if target)


def cycles(root, imports):
    """For each folder that leads back to itself, the imports along a shortest way round."""
    arrows = defaultdict(dict)
    for source, target in imports:
        if source != target:
            fork = len(Path(os.path.commonpath([source, target])).parts) + 1
            tail, head = Path(*source.parts[:fork]), Path(*target.parts[:fork])
            ends = (path.relative_to(root).as_posix() for path in (source, target))
            arrows[tail].setdefault(head, " -> ".join(ends))
    found = {}
    for folder in sorted(path for path in arrows if path.is_dir()):
        ways, queue = {}, [folder]
        for tail in queue:
            for head in sorted(arrows[tail].keys() - ways.keys()):
                ways[head] = [*ways.get(tail, []), arrows[tail][head]]
                queue.append(head)
        if folder in ways:
            found[folder.relative_to(root).as_posix()] = ways[folder]
    return found


@pytest.mark.parametrize(
    ("root", "read"),
    [
        pytest.param(ROOT / "site_assets", script_imports, id="TypeScript"),
        pytest.param(ROOT / "site_assets/python", lambda at: python_imports(at, ""), id="worker"),
        pytest.param(
            ROOT, lambda at: python_imports(at, "coursekit", "bench", "training"), id="tools"
        ),
        pytest.param(ROOT, lambda at: python_imports(at, "engine"), id="engine"),
    ],
)
def test_no_folder_leads_back_to_itself(root, read):
    imports = list(read(root))
    assert imports
    assert cycles(root, imports) == {}


def test_a_cycle_is_found_through_folders_files_and_every_kind_of_import(tmp_path):
    files = {
        "top.py": "import a.one",
        "base.py": "",
        "a/one.py": "import base\ndef late():\n    from b.deep import two",
        "b/deep/two.py": "from ..three import name",
        "b/three.py": "from top import name",
        "c/one.ts": 'import type { Name } from "../d/two.ts";',
        "d/two.ts": 'const load = () => import("../c/other.ts");',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    found = cycles(tmp_path, [*python_imports(tmp_path, ""), *script_imports(tmp_path)])
    assert list(found) == ["a", "b", "c", "d"]
    assert found["a"] == ["a/one.py -> b/deep/two.py", "b/three.py -> top.py", "top.py -> a/one.py"]
