"""Serves the site on loopback, and keeps serving the last good build while a newer one fails."""

import logging
import mimetypes
import signal
import socket
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from mkdocs.livereload import LiveReloadServer

from coursekit.errors import CourseError
from coursekit.site.builder import CONFIG, build_site
from coursekit.site.plugin import SOURCES

LOOPBACK = "127.0.0.1"


class _Server(LiveReloadServer):
    """Gives its address once it is listening, and no sooner."""

    def server_activate(self) -> None:
        super().server_activate()
        print(f"Serving the course at {self.url} (Ctrl+C stops it)", flush=True)


def serve_site(root: Path, port: int) -> None:
    """Build the site and serve it until interrupted, reloading open pages after each edit."""
    _require_free(port)
    url = f"http://{LOOPBACK}:{port}/"
    # Browsers refuse these under any other type, and some systems' tables lack them.
    mimetypes.add_type("application/wasm", ".wasm")
    mimetypes.add_type("text/javascript", ".mjs")
    # A request for a missing page is logged as a warning, which would fail a strict build.
    logging.getLogger("mkdocs.livereload").propagate = False
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    with tempfile.TemporaryDirectory(prefix="ply-serve-") as folder:
        site = Path(folder)
        build_site(root, site, url)
        server = _Server(lambda: _rebuild(root, site, url), LOOPBACK, port, folder)
        server.error_handler = lambda code: _error_page(site / f"{code}.html")
        for source in (CONFIG, "docs", *SOURCES):
            if (root / source).exists():
                server.watch(str(root / source))
        try:
            with suppress(KeyboardInterrupt):
                server.serve()  # type: ignore[no-untyped-call]
        finally:
            server.shutdown()


def _rebuild(root: Path, site: Path, url: str) -> None:
    try:
        build_site(root, site, url)
    except CourseError as error:
        print(f"course: {error} (still serving the last good build)", file=sys.stderr)
    else:
        print("Rebuilt.", flush=True)


def _error_page(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _require_free(port: int) -> None:
    """Fail before the build, which may be long, and not after it."""
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError as error:
        raise CourseError(
            f"port {port} is in use or not allowed: choose another with --port"
        ) from error
