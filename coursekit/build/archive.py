"""Zip files whose bytes depend on their contents alone."""

import io
import stat
import zipfile
from collections.abc import Mapping
from pathlib import Path

UNIX = 3


def zip_bytes(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Pack files in the order given, with no trace of the time or the machine."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = UNIX
            mode = stat.S_IFDIR | 0o755 if member.is_dir() else stat.S_IFREG | 0o644
            member.external_attr = mode << 16
            archive.writestr(member, content, method, compresslevel=9)
    return buffer.getvalue()


def read_zip(path: Path) -> dict[str, bytes]:
    """Unpack a zip file, sorted by name."""
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in sorted(archive.namelist())}
