"""Starts Firefox and WebKit under Selenium, first installing whatever is missing."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from filelock import FileLock
from selenium import webdriver

from bench.chromium import is_root_on_debian, run_installers
from coursekit.build.cache import cache_dir
from coursekit.model.errors import CourseError


def find(commands, installers, advice, folder=None):
    """The path of the first of these commands, on PATH or in `folder`, installed if need be."""
    path = os.pathsep.join([*os.get_exec_path(), *([str(folder)] if folder else [])])

    def look():
        return next(filter(None, (shutil.which(it, path=path) for it in commands)), None)

    cache_dir().mkdir(parents=True, exist_ok=True)
    with FileLock(cache_dir() / "webdrivers.lock"):
        if not look() and installers:
            run_installers(commands[0], installers, advice)
        if found := look():
            return found
    raise CourseError(f"{commands[0]} is not on PATH: {advice}")


def from_debian(package, *commands):
    apt = [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", package]]
    return find(
        commands, is_root_on_debian() and apt, f"install it (on Debian, it is in {package})"
    )


def geckodriver():
    """Debian does not package it."""
    home = cache_dir() / "geckodriver"
    create = ["micromamba", "create", "-y", "-p", str(home), "-c", "conda-forge", "geckodriver"]
    installers = shutil.which("micromamba") and [create]
    return find(["geckodriver"], installers, "install it, or micromamba to fetch it", home / "bin")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = from_debian("firefox-esr", "firefox-esr", "firefox")
    options.add_argument("-headless")
    # Given no driver's path, Selenium would download one.
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver())) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    path = from_debian("webkit2gtk-driver", "WebKitWebDriver")
    command = [from_debian("xvfb", "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = screen.stdout.readline().strip()
            assert display, "Xvfb did not start"
            settings = os.environ | {"DISPLAY": f":{display}", "GDK_BACKEND": "x11"}
            service = webdriver.WebKitGTKService(path, env=settings)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()
