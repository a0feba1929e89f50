"""The package as a stranger gets it: from a wheel or a git URL, far from this clone."""

import json
import os
import shutil
import socket
import subprocess
import sys
import venv
import zipfile
from contextlib import contextmanager
from importlib.metadata import distribution, distributions
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from packaging.requirements import Requirement

from coursekit.build.assets import build_assets
from coursekit.model.course import Course
from coursekit.workspace import history
from coursekit.workspace.downloads import build_downloads

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.slow
OUTSIDE = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
# What Git for Windows does unless a repository says otherwise.
CRLF = {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "core.autocrlf", "GIT_CONFIG_VALUE_0": "true"}


def run(*command, cwd, status=0, **env):
    done = subprocess.run(command, cwd=cwd, env=OUTSIDE | env, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def lend(requirements, folder, extras=("",)):
    """Link packages, with all that they require and no more: 500 MB are not unpacked again."""
    for requirement in map(Requirement, requirements or ()):
        marker = requirement.marker
        if marker and not any(marker.evaluate({"extra": extra}) for extra in extras):
            continue
        package = distribution(requirement.name)
        assert requirement.specifier.contains(package.version, prereleases=True), requirement
        records = package.read_text("RECORD").splitlines()
        for name in {line.split(",")[0].split("/")[0] for line in records} - {"..", "__pycache__"}:
            if not (folder / name).exists():
                (folder / name).symlink_to(package.locate_file(name))
        lend(package.requires, folder, ("", *requirement.extras))


class Stranger:
    """A new virtual environment, into which pip has installed `source`."""

    def __init__(self, home, source, backend):
        self.home, self.command = home, home / "énv 1/bin/course"
        venv.create(home / "énv 1", symlinks=True)
        [self.packages] = home.glob("énv 1/lib/python*/site-packages")
        pip = [sys.executable, "-m", "pip", "--python", self.command.with_name("python"), "install"]
        options = ["--no-deps", "--no-index", "--no-build-isolation"]
        run(*pip, *options, source, cwd=home, PYTHONPATH=str(backend), **CRLF)
        self.tops = sorted(path.name for path in self.packages.iterdir())
        [package] = distributions(path=[str(self.packages)])
        lend(package.requires, self.packages)
        self.installed = self.files()

    def files(self):
        package = self.packages / "coursekit"
        files = (path for path in package.rglob("*") if path.is_file())
        return {path.relative_to(package): path.read_bytes() for path in files}

    def course(self, *arguments, cwd=".", status=0):
        return run(self.command, *arguments, cwd=self.home / cwd, status=status)

    @contextmanager
    def serving(self, *arguments, cwd="."):
        """Start a server, and yield a function that fetches from it."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        url, opener = f"http://127.0.0.1:{port}/", build_opener(ProxyHandler({}))
        command = [self.command, *arguments, "--port", str(port)]
        with subprocess.Popen(
            command, cwd=self.home / cwd, env=OUTSIDE, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert any(url in line for line in server.stdout)
                yield lambda path: opener.open(url + path).read()
            finally:
                server.terminate()
        assert server.returncode == 0


@pytest.fixture
def repository(tmp_path):
    """This clone as it is now, edits included, as the one commit of another repository."""
    folder = tmp_path / "dépôt git"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=A", "-c", "user.email=a@example.invalid"]
    for command in (["init"], ["add", "--all"], [*author, "commit", "--message=All"]):
        history.plain_git(folder, *command)
    return folder


@pytest.fixture
def strangers(repository, tmp_path):
    """One who has a wheel, made by way of the sdist, and one who has the repository's address."""
    backend, dist = tmp_path / "backend", tmp_path / "dist"
    backend.mkdir()
    lend(["hatchling"], backend)
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", dist, cwd=repository)
    pip = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-index", "--no-build-isolation"]
    run(*pip, "--no-cache-dir", *dist.glob("*.tar.gz"), cwd=dist)
    [wheel] = dist.glob("*.whl")
    assert not [name for name in zipfile.ZipFile(wheel).namelist() if name.endswith(".pyc")]
    sources = {"Zoë's wheel": wheel, "José's git": f"git+{repository.as_uri()}"}
    made = [Stranger(tmp_path / name, source, backend) for name, source in sources.items()]
    shutil.rmtree(repository)
    return made


def test_a_wheel_and_a_git_url_each_install_the_whole_course(strangers):
    with_wheel, with_git = strangers
    course = Course.load(ROOT)
    ours = build_assets(course).files | build_downloads(course)
    sources = [{p: c for p, c in it.installed.items() if p.suffix != ".pyc"} for it in strangers]
    assert sources[0] == sources[1]

    for stranger in strangers:
        assert [name.partition("-")[0] for name in stranger.tops] == ["coursekit", "ply_by_ply"]
        stranger.course("checkout", "0", "leçon 0", "--starter")
        tags = run("git", "show-ref", "--tags", cwd=stranger.home / "leçon 0").split()
        assert len(tags) == 2 * len(course.lessons)
        assert set(tags) <= set(ours["checkpoints.git/info/refs"].read_text().split())
        assert "NotImplementedError" in stranger.course("test", cwd="leçon 0", status=1)
        assert stranger.course("engine", "perft", "chess", "3").split()[-1] == "8902"

    # The two hold the same files, so they share the slow commands between them.
    with_wheel.course("build")
    site = with_wheel.home / "site"
    # The site's build writes its list of files on the worker's first line.
    assert (site / "sw.js").read_bytes().partition(b"\n")[2] == ours.pop("sw.js").read_bytes()
    assert [name for name in ours if (site / name).read_bytes() != ours[name].read_bytes()] == []
    assert not list(site.rglob("*.pyc"))
    assert "Every check holds" in with_wheel.course("check", "0")
    with with_git.serving("serve") as fetch:
        assert b"<game-board" in fetch(f"lessons/{course.lessons[1].slug}/")
        assert fetch("assets/engine.js") == ours["assets/engine.js"].read_bytes()

    with_git.course("hint", cwd="leçon 0")
    with_git.course("next", "--force", cwd="leçon 0")
    assert "Lesson 01" in with_git.course("status", cwd="leçon 0")
    with with_git.serving("play", "--no-browser", cwd="leçon 0") as fetch:
        assert json.loads(fetch("edits.json"))["files"]

    for stranger in strangers:
        assert stranger.files() == stranger.installed
