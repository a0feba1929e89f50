"""The file by which a folder is known to be a built site, and safe to build over."""

import json
from collections.abc import Sequence
from pathlib import Path

from coursekit.build.publish import names_in
from coursekit.model.errors import CourseError

RECORD = ".course-site.json"


def write_record(site: Path, record: str = RECORD, hidden: Sequence[str] = ()) -> None:
    """Note what the build made. MkDocs leaves hidden files alone, so those are someone else's."""
    names = [name for name in names_in(site) if not name.startswith(".") or name in hidden]
    (site / record).write_text(json.dumps({"version": 1, "names": names}), encoding="utf-8")


def built_names(folder: Path, record: str = RECORD) -> list[str]:
    """What an earlier build put in `folder`. A folder with files and no record is refused."""
    if not names_in(folder):
        return []
    try:
        return [record, *json.loads((folder / record).read_bytes())["names"]]
    except (FileNotFoundError, ValueError, KeyError, TypeError) as error:
        raise CourseError(
            f"{folder} has files in it and is not an earlier build: choose a new or empty folder"
        ) from error
