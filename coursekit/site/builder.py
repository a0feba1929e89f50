"""Builds the site aside, and replaces the last one only when the new one is whole."""

import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from sys import maxsize

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from coursekit.build.publish import publish
from coursekit.build.record import built_names
from coursekit.model.errors import CourseError
from coursekit.site.plugin import SOURCES
from coursekit.site.reuse import Reuse

CONFIG = "mkdocs.yml"


def build_site(
    root: Path,
    out: Path,
    site_url: str | None = None,
    reuse: Reuse | None = None,
    **options: object,
) -> None:
    """Build the course in `root` into `out`: a new or empty folder, or an earlier build.

    `options` take the place of the plugin's in mkdocs.yml.
    """
    built_names(out)
    for folder in ("docs", *SOURCES):
        if out.resolve().is_relative_to(root / folder):
            raise CourseError(f"{out} lies in {folder}/, which the site is built from")
    with tempfile.TemporaryDirectory(prefix="ply-site-") as scratch:
        site = Path(scratch, "site")
        with _first_complaint_as_error(f"{CONFIG}: "):
            config = load_config(str(root / CONFIG), site_dir=str(site), site_url=site_url)
        if options:
            config.plugins["course"].config.update(options)
        if reuse:
            config.plugins["reuse"] = reuse
        with _first_complaint_as_error():
            build(config)
        publish(site, out, replace=built_names(out))


@contextmanager
def _first_complaint_as_error(prefix: str = "") -> Iterator[None]:
    """MkDocs logs what is wrong and then aborts with a count. Raise the cause itself instead."""
    complaints = BufferingHandler(maxsize)
    complaints.setLevel(logging.WARNING)
    logger = logging.getLogger("mkdocs")
    logger.addHandler(complaints)
    try:
        yield
    except MkDocsException as error:
        if isinstance(error.__cause__, CourseError):
            raise error.__cause__ from None
        cause = complaints.buffer[0].getMessage() if complaints.buffer else error.message
        raise CourseError(prefix + cause) from error
    finally:
        logger.removeHandler(complaints)
