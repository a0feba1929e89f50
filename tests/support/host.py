"""An awkward static host, and a second build to publish on it."""

import gzip
import json
import re
import shutil
from collections import Counter
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from threading import Thread
from urllib.parse import quote, unquote, urlsplit

from playwright.sync_api import expect

from bench.static import QuietServer
from coursekit.site.stamp import PLACEHOLDER, STAMP, stamp
from tests.support.audit import pages_of

PREFIX = "/mon cours/échecs/"
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
INDEX = "search/search_index.json"
NEW_FIGURE = 7654321


def build_of(site):
    return json.loads((site / STAMP).read_bytes())["build"]


def expect_build(page, site):
    """The page and the scripts that run in it are both of this build."""
    stamp = page.locator("meta[name=ply-build]")
    expect(stamp).to_have_attribute("content", build_of(site))
    page.wait_for_function("() => !!customElements.get('game-board')")
    assert page.evaluate("plySite.build") == build_of(site)


def notice(page):
    return (
        page.get_by_role("alert").filter(has_text="The site was updated.").locator("button").first
    )


def next_build(site, folder):
    """`site` as after a change to every script, style and wheel, and to one lesson's figures."""
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns("downloads", "checkpoints.git"))
    (folder / "sw.js").write_bytes((site / "sw.js").read_bytes().partition(b"\n")[2])
    assets = folder / "assets"
    hashes = {build_of(site): PLACEHOLDER}
    for path in [*assets.glob("*-*.js"), *assets.glob("*-*.css"), *assets.glob("bundles/*")]:
        old = path.stem.rpartition("-")[2]
        hashes[old] = old[::-1]
        path.rename(path.with_name(path.name.replace(old, hashes[old])))
    pattern = re.compile("|".join(hashes))
    for path in [*folder.rglob("*.html"), *assets.glob("*.js"), assets / "engine.json"]:
        path.write_bytes(pattern.sub(lambda it: hashes[it[0]], path.read_bytes().decode()).encode())
    figures = json.loads((folder / "data/05-minimax.json").read_bytes())
    figures["depths"][0]["Nodes"] = NEW_FIGURE
    (folder / "data/05-minimax.json").write_text(json.dumps(figures))
    stamp(folder)
    return folder


class Host(QuietServer):
    """Says to keep everything for a year, compresses it, and gets most media types wrong."""

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{quote(PREFIX)}"
        self.site, self.hits = site, Counter()
        self.fixed = {}
        self.missing = ()
        self.is_down = False

    def list_pages(self):
        """Serve the sitemap of a site that was built for this address."""
        pages = "".join(f"<url><loc>{self.url}{page}</loc></url>" for page in pages_of(self.site))
        self.fixed["sitemap.xml"] = f"<urlset>{pages}</urlset>".encode()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = unquote(urlsplit(self.path).path).removeprefix(PREFIX)
        if self.server.is_down:
            return None
        self.server.hits[name] += 1
        path = self.server.site / name
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file() or name.endswith(self.server.missing):
            return self.send_error(404)
        body = gzip.compress(self.server.fixed.get(name) or path.read_bytes(), 1)
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(path.suffix, "text/plain"))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=31536000, immutable")
        self.end_headers()
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(site):
    with Host(site) as host:
        Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
