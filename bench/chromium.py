"""Finds a Chromium for the tests and benchmarks to drive, or installs one."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from playwright.sync_api import Browser, Playwright, sync_playwright
from playwright.sync_api import Error as PlaywrightError

from coursekit.build.cache import cache_dir
from coursekit.model.errors import CourseError

SETTING = "PLY_CHROMIUM"
# The headless shell comes first: with no windows to draw, it opens pages sooner.
COMMANDS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def find_chromium(playwright: Playwright) -> Path:
    """Return the browser that PLY_CHROMIUM names, else one on PATH, else one just installed."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(Path(chosen).expanduser()):
            return Path(found)
        raise CourseError(f"{SETTING} is {chosen}, which is not a program")
    cache_dir().mkdir(parents=True, exist_ok=True)
    # Look under the lock too: a browser that another process is installing appears before it works.
    with FileLock(cache_dir() / "chromium.lock"):
        if browser := _installed(playwright):
            return browser
        _install()
        if browser := _installed(playwright):
            return browser
    raise CourseError(f"Chromium was installed but cannot be found: set {SETTING} to its path")


@contextmanager
def launch_chromium(*flags: str) -> Iterator[Browser]:
    """Run a headless Chromium for the length of a `with` block."""
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        try:
            browser = playwright.chromium.launch(executable_path=path, args=flags)
        except PlaywrightError as error:
            cause = error.message.splitlines()[0]
            raise CourseError(f"{path} did not start ({cause}): set {SETTING}") from error
        with browser:
            yield browser


def _installed(playwright: Playwright) -> Path | None:
    for command in (*COMMANDS, playwright.chromium.executable_path):
        if found := shutil.which(command):
            return Path(found)
    return None


def _install() -> None:
    if is_root_on_debian():
        commands = [["apt-get", "update"], ["apt-get", "install", "-y", COMMANDS[0]]]
    else:
        commands = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    run_installers("Chromium", commands, f"install Chromium, or set {SETTING}")


def run_installers(name: str, commands: list[list[str]], advice: str) -> None:
    """Run the commands that install `name`. If one fails, the error ends with `advice`."""
    print(f"Installing {name}…", file=sys.stderr)
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    for command in commands:
        done = subprocess.run(
            command, env=environment, capture_output=True, encoding="utf-8", errors="replace"
        )
        if done.returncode != 0:
            cause = (done.stderr or done.stdout).strip().rpartition("\n")[2]
            raise CourseError(f"`{' '.join(command)}` failed ({cause}): {advice}")


def is_root_on_debian() -> bool:
    """Debian itself: on Ubuntu, apt's chromium is only a pointer to a snap."""
    release = Path("/etc/os-release")
    return (
        release.is_file()
        and "ID=debian" in release.read_text("utf-8").split()
        and os.geteuid() == 0
    )


if __name__ == "__main__":
    with sync_playwright() as driver:
        try:
            print(find_chromium(driver))
        except CourseError as problem:
            print(problem, file=sys.stderr)
            sys.exit(2)
