"""Serves a folder on the loopback interface, under a path prefix, as a plain static host would."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from threading import Thread
from typing import Any, BinaryIO
from urllib.parse import quote

from coursekit.workspace.play import MEDIA_TYPES, QuietServer


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = SimpleHTTPRequestHandler.extensions_map | MEDIA_TYPES

    def __init__(self, *args: Any, folder: Path, prefix: str, log: list[str] | None) -> None:
        self.prefix, self.log = prefix, log
        super().__init__(*args, directory=str(folder))

    def send_head(self) -> BinaryIO | None:
        if self.log is not None:
            self.log.append(self.path)
        if not self.path.startswith(self.prefix):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        return super().send_head()

    def translate_path(self, path: str) -> str:
        return super().translate_path("/" + path.removeprefix(self.prefix))

    def log_message(self, format: str, *args: Any) -> None:
        """Keep quiet about requests."""


@contextmanager
def serve_folder(
    folder: Path, prefix: str = "/", port: int = 0, log: list[str] | None = None
) -> Iterator[str]:
    """Serve `folder` for the length of a `with` block, and yield its address, ending in a slash.

    Port 0 takes any free port. `log` gets the path of every request.
    """
    prefix = quote(f"/{prefix.strip('/')}/".replace("//", "/"))
    handler = partial(_Handler, folder=folder, prefix=prefix, log=log)
    with QuietServer(("127.0.0.1", port), handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
