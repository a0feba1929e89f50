"""Puts the course inside the wheel's one package. An editable install reads it from the clone."""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COURSE = (
    "bench",  # The benchmarks page quotes its docstrings.
    "docs",
    "engine",
    "lessons",
    "site_assets",
    "LICENSE",
    "mkdocs.yml",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
)


class CarryTheCourse(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            build_data["force_include"] |= {name: f"coursekit/carried/{name}" for name in COURSE}
