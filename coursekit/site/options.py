"""What a teacher may set in mkdocs.yml: how much of the course is published, and its colours."""

import re
from pathlib import Path
from typing import Literal

from mkdocs.config import config_options as option
from mkdocs.config.base import Config
from pydantic import TypeAdapter

from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.manifest import reading_toml

TOKENS = "site_assets/theme/styles/tokens.css"
_SCHEMES = TypeAdapter(dict[Literal["light", "dark"], dict[str, object]])


class CourseOptions(Config):  # type: ignore[no-untyped-call]
    through = option.Optional(option.Type((int, str)))
    withhold = option.Type(bool, default=False)
    offline = option.Type(bool, default=True)


def published(course: Course, options: CourseOptions) -> Course:
    """The part of the course that the site has."""
    if options.through is not None:
        return course.through(str(options.through), withhold=options.withhold)
    if options.withhold:
        raise CourseError(
            "`withhold` needs `through`, to say whose answers: --through 8 --withhold"
        )
    return course


def check_colours(root: Path, colours: object) -> None:
    with reading_toml("mkdocs.yml: colours"):
        schemes = _SCHEMES.validate_python(colours)
    for name, value in (item for scheme in schemes.values() for item in scheme.items()):
        dark = (root / TOKENS).read_text(encoding="utf-8").partition("slate")[2]
        if name not in (known := re.findall(r"--ply-([\w-]+):", dark)):
            raise CourseError(f"mkdocs.yml: there is no colour {name!r}: use {', '.join(known)}")
        if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", str(value)):
            raise CourseError(f'mkdocs.yml: write {name} in quotes, with a #, like "#185f56"')
