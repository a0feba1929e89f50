"""Serves the site on loopback, and keeps serving the last good build while a newer one fails."""

import logging
import mimetypes
import os
import signal
import socket
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserverVFS

from coursekit.model.errors import CourseError
from coursekit.model.files import is_leftover
from coursekit.site.builder import CONFIG, build_site
from coursekit.site.plugin import SOURCES
from coursekit.site.reuse import Reuse

LOOPBACK = "127.0.0.1"
_POLL_SECONDS = 1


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
        server = _Server(LiveSite(root, site, url).rebuild, LOOPBACK, port, folder)
        server.observer = watcher()  # type: ignore[assignment]
        server.error_handler = lambda code: _error_page(site / f"{code}.html")
        for source in (CONFIG, "docs", *SOURCES):
            if (root / source).exists():
                server.watch(str(root / source))
        try:
            with suppress(KeyboardInterrupt):
                server.serve()  # type: ignore[no-untyped-call]
        finally:
            server.shutdown()


def watcher() -> PollingObserverVFS:
    """Polls, as WSL and shared folders need, and never sees caches or editors' scratch files."""

    def sources_in(folder: str | None) -> Iterator[os.DirEntry[str]]:
        with os.scandir(folder) as entries:
            yield from (entry for entry in entries if not is_leftover(Path(entry.name)))

    return PollingObserverVFS(os.stat, sources_in, polling_interval=_POLL_SECONDS)


class LiveSite:
    """A site that is built again and again, each time with what it can keep from the last."""

    def __init__(self, root: Path, out: Path, url: str) -> None:
        self._reuse = Reuse()
        # A service worker would answer each reload with the page as it was before the edit.
        self._build = partial(build_site, root, out, url, self._reuse, offline=False)
        self._build()
        self._reuse.accept()

    def rebuild(self) -> None:
        """Bring the site up to date, and say what that took or why it failed."""
        start = time.monotonic()
        try:
            self._build_with_references()
        except CourseError as error:
            print(f"course: {error} (still serving the last good build)", file=sys.stderr)
            return
        self._reuse.accept()
        news = self._reuse.news or "no page or bundle has changed"
        print(f"Rebuilt in {time.monotonic() - start:.1f} s: {news}", flush=True)

    def _build_with_references(self) -> None:
        try:
            self._build()
        except CourseError as error:
            if "cross-reference" not in str(error):
                raise
            # The names in the API reference are known only to a build that converts its pages.
            self._reuse.forget()
            self._build()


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
