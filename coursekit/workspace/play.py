"""`course play`: serves one lesson's board, on a workspace's code, to this machine alone."""

import json
import mimetypes
import signal
import sys
import webbrowser
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import Template
from threading import Thread
from typing import Any

from coursekit.build.assets import Assets, build_assets, engine_files, without_data
from coursekit.build.assets.my_code import referee_for
from coursekit.build.pyodide.wheel import build_wheel
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files
from coursekit.model.manifest import ENGINE_FILE, Lesson
from coursekit.standalone.page import page
from coursekit.workspace import Workspace
from coursekit.workspace.compiled import wheel_for
from coursekit.workspace.released import untouched
from coursekit.workspace.text import same

LOOPBACK = "127.0.0.1"
# A browser keeps saved games by port, so the same one is used whenever it is free.
USUAL_PORT = 8765
PAGE = Path(__file__).with_name("play.html")
# Python asks the operating system for media types, and some get these wrong.
MEDIA_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


def edits_of(ours: Files, theirs: Files) -> dict[str, Any]:
    """Return the files that a reader has changed or added, and notes on what a page cannot use."""
    files: dict[str, str] = {}
    notes = [
        f"{path} is missing, so the lesson's own is used."
        for path in sorted(ours.keys() - theirs.keys())
        if not path.endswith(".pxd")
    ]
    given = untouched(theirs)  # The page needs today's version of what a release gave.
    for path, content in theirs.items():
        if path.endswith(".pxd") or path in given or same(content, ours.get(path)):
            continue
        if not ENGINE_FILE.fullmatch(path):
            notes.append(f"{path} is left out: Python could not import a file of that name.")
            continue
        try:
            files[path] = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            notes.append(f"Your {path} is left out: it is not UTF-8 text.")
    return {"files": files, "notes": notes}


class QuietServer(ThreadingHTTPServer):
    request_queue_size = 64

    def server_bind(self) -> None:
        # On Windows this option would let a second server take a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser hangs up on downloads that it no longer needs.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Server(QuietServer):
    page: bytes
    assets: dict[str, Path]
    course: Course
    workspace: Workspace
    source: bool

    def edits(self) -> dict[str, Any]:
        """Return the reader's changes as they are now, with a wheel that has them compiled."""
        lesson, theirs = self.workspace.lesson, self.workspace.engine()
        ours = engine_files(self.course, lesson)
        edits = edits_of(ours, theirs)
        given = untouched(theirs)
        pxds = {p: c for p, c in theirs.items() if p.endswith(".pxd") and p not in given}
        files = ours | pxds | {path: text.encode() for path, text in edits["files"].items()}
        try:
            if self.source:
                wheel = build_wheel(without_data(files), lesson, [])
            elif files != ours:
                wheel = wheel_for(self.course, lesson, files)
            else:
                return edits
        except CourseError as error:
            edits["notes"].append(f"Your code is not compiled: {error}")
            return edits
        address = f"yours/{wheel.parent.name}/{wheel.name}"
        self.assets[address] = wheel
        return edits | {"wheel": address}


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        server, path = self.server, self.path.partition("?")[0].removeprefix("/")
        # Another site can point a name of its own at this machine, but cannot send our names.
        hosts = [f"{name}:{server.server_port}" for name in (LOOPBACK, "localhost")]
        if self.headers.get("Host") not in hosts:
            self.send_error(HTTPStatus.FORBIDDEN, f"Open http://{hosts[0]}/ instead")
        elif path == "":
            self._send(server.page, "text/html; charset=utf-8")
        elif path == "edits.json":
            self._send_edits()
        elif file := server.assets.get(path):
            kind = MEDIA_TYPES.get(Path(path).suffix) or mimetypes.guess_type(path)[0]
            # Its name holds a hash of its contents.
            self._send(file.read_bytes(), kind or "application/octet-stream", "max-age=86400")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send_edits(self) -> None:
        try:
            edits = self.server.edits()
        except OSError as error:
            edits = {"problem": f"{error.filename} could not be read: {error.strerror}."}
        self._send(json.dumps(edits).encode(), "application/json")

    def _send(self, body: bytes, kind: str, keep: str = "no-store") -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", keep)
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep quiet about requests."""


def play(
    course: Course,
    workspace: Workspace,
    port: int | None,
    player: str | None,
    browser: bool,
    source: bool = False,
) -> None:
    """Serve the board of the workspace's lesson until interrupted."""
    lesson = course.lesson(str(workspace.lesson))
    # Listening comes first, so that a port in use fails before the build and not after it.
    with _listen(port) as server, suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        print(f"Preparing lesson {lesson.label} for the browser", file=sys.stderr)
        referee = referee_for(course, lesson.number) or lesson.number
        assets = build_assets(course, only={lesson.number, referee})
        server.page, server.assets = _page(lesson, assets, player), assets.files
        server.course, server.workspace, server.source = course, workspace, source
        with suppress(OSError):  # The page reports it.
            server.edits()
        url = f"http://{LOOPBACK}:{server.server_port}/"
        print(f"Your code is at {url} (reload after an edit; Ctrl+C stops it)", flush=True)
        if browser:
            # A browser that runs in the terminal would wait for a page that is not yet served.
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.serve_forever()


def _listen(port: int | None) -> _Server:
    for choice in (USUAL_PORT, 0) if port is None else (port,):
        with suppress(OSError):
            return _Server((LOOPBACK, choice), _Handler)
    raise CourseError(f"port {choice} is in use or not allowed: choose another with --port")


def _page(lesson: Lesson, assets: Assets, player: str | None) -> bytes:
    body = Template(PAGE.read_text(encoding="utf-8")).substitute(
        title=escape(lesson.label),
        lesson=lesson.number,
        player=f' player="{escape(player)}"' if player else "",
    )
    return page(f"Your code: {lesson.label}", body, assets.script, assets.stylesheet)
