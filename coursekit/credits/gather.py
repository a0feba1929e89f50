"""Finds the parts that the site ships: in the bundle, in pytest's wheels and in declared.toml."""

import json
import re
import tomllib
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

from coursekit.build.assets.exercises import PYTEST
from coursekit.build.npm import npm_package
from coursekit.build.pyodide.bytecode import fetch_packages
from coursekit.credits.part import Part
from coursekit.model.errors import CourseError

DECLARED = Path(__file__).with_name("declared.toml")
TEST_RUNNER, THEME = "The test runner", "The pages"
_TEXTS = Path(__file__).with_name("texts")
_WHERE = "coursekit/credits/declared.toml"
_PACKAGE = re.compile(r".*node_modules/((?:@[^/]+/)?[^/]+)")


def gather(
    root: Path, bundled: Iterable[Mapping[str, str]], source_maps: Iterable[Path]
) -> dict[str, list[Part]]:
    """The parts, by heading. `source_maps` are the theme's, and show what it has bundled."""
    npm = [Part(**package) for package in bundled]
    declared = tomllib.loads(DECLARED.read_text(encoding="utf-8"))
    _, pyodide = npm_package(root, "pyodide")
    if pyodide != declared["pyodide"]:
        raise CourseError(
            f"{_WHERE} lists what is in Pyodide {declared['pyodide']}: "
            f"check the list against {pyodide}, and put that version there"
        )
    art, runtime, wheels, theme = (
        [_declared(entry) for entry in declared[group]]
        for group in ("art", "runtime", "wheels", "theme")
    )
    if unknown := _mapped(source_maps) - {part.name for part in theme}:
        raise CourseError(f"the theme ships {min(unknown)}, whose licence is not in {_WHERE}")
    pytest = metadata.distributions(path=[str(fetch_packages(PYTEST, "pytest"))])
    return {
        "Boards, figures and the editor": npm + art,
        "Python in the browser": runtime,
        "The compiled engine": wheels,
        TEST_RUNNER: sorted(map(_installed, pytest), key=lambda part: part.name.lower()),
        THEME: theme,
    }


def _mapped(source_maps: Iterable[Path]) -> set[str]:
    sources = (name for path in source_maps for name in json.loads(path.read_bytes())["sources"])
    return {found[1] for name in sources if (found := _PACKAGE.match(name))}


def _declared(entry: Mapping[str, Any]) -> Part:
    note, text = entry.get("note", ""), "\n\n".join(map(_read, entry.get("texts", [])))
    if "distribution" in entry:
        return _installed(metadata.distribution(entry["distribution"]), note, text)
    return Part(entry["name"], entry["licence"], text, entry.get("version", ""), note)


def _read(source: str) -> str:
    """`NAME` is a file of texts/, and `DISTRIBUTION:PATH` is one of an installed package."""
    package, _, name = source.rpartition(":")
    path = metadata.distribution(package).locate_file(name) if package else _TEXTS / f"{name}.txt"
    try:
        return Path(str(path)).read_text(encoding="utf-8")
    except FileNotFoundError as error:
        raise CourseError(f"{_WHERE}: there is no licence text {source}") from error


def _installed(package: metadata.Distribution, note: str = "", text: str = "") -> Part:
    facts = package.metadata
    licences = facts.get_all("License-Expression") or facts.get_all("License") or [""]
    files = (package.read_text(f"licenses/{name}") for name in facts.get_all("License-File") or [])
    text = text or "\n\n".join(filter(None, files))
    return Part(package.name, licences[0], text, package.version, note)
