"""Gathers everything that the browser loads. It knows nothing of MkDocs.

Each of these paths under assets/ has a hash of its contents, so browsers may keep it for ever:

    main-HASH.js, .css      the board and the figures, with a catalog of lessons and file names
    engine-HASH.js          the engine for other pages; engine.js finds this name in engine.json
    worker-HASH.js          the worker, which starts Pyodide
    race-worker-HASH.js     the race's JavaScript runner, the only script that knows any rules
    bridge-HASH.zip         the Python that turns the page's calls into the engine's
    pytest-HASH.zip         pytest, and the plugin that reports to the editor
    exercises/HASH.json     one lesson's starter files, solutions and tests
    runtime/HASH/           Pyodide, and the two parts of its library
    bundles/HASH/NAME.whl   one lesson's engine
    data/HASH/NAME          a file of engine/data/
"""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from coursekit.build.archive import zip_bytes
from coursekit.build.assets.exercises import build_test_kit, describe_exercises, pytest_step
from coursekit.build.assets.games import describe_games
from coursekit.build.assets.my_code import REFEREE, describe_plan
from coursekit.build.bundle import build_bundle
from coursekit.build.cache import cached_file, digest
from coursekit.build.compile.modules import compiled_modules
from coursekit.build.compile.wasm import object_steps
from coursekit.build.pyodide.bytecode import stdlib_step
from coursekit.build.pyodide.precompile import behind_blanks, only_bytecode, with_bytecode
from coursekit.build.pyodide.runtime import CORE, PACKED_CORE, REST, build_runtime
from coursekit.build.pyodide.wheel import build_wheel
from coursekit.build.steps import run_steps
from coursekit.build.tools import find_node
from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files, read_folder, under
from coursekit.model.manifest import Lesson

FOLDER = "assets"
WORKER = "sw.js"
"""The service worker. It lies at the top, because it can serve only what lies below it."""
DATA = "engine/data/"
POOL = "engine/pool.py"


@dataclass(frozen=True)
class Assets:
    """Cached files by their path in the site, and the paths of the two that every page links."""

    files: dict[str, Path]
    script: str
    stylesheet: str
    packages: list[dict[str, str]]
    """The npm packages in the bundle, for the credits."""
    catalog: dict[str, Any]


def build_assets(
    course: Course, only: Collection[int] | None = None, guests: Files | None = None
) -> Assets:
    """Build the wheels, the runtime, the bridge and the bundle, or find them in the cache.

    With `only`, the other lessons are left out. The runtime also gets what `guests` import.
    """
    find_node()  # Before the long wait, not after it.
    lessons = [lesson for lesson in course.lessons if only is None or lesson.number in only]
    engines = [engine_files(course, lesson.number) for lesson in lessons]
    objects = [step for files in engines for step in object_steps(compiled_modules(files), files)]
    bytecode = [stdlib_step(course.root), pytest_step(course.root)]
    run_steps("Compiling for the browser", [*bytecode, *objects])

    shipped = with_bytecode(course.root, [without_data(engine) for engine in engines])
    wheels = [_wheel(course, each, files) for each, files in zip(lessons, shipped, strict=True)]
    bridge = _bridge_files(course.root)
    sources = {item for files in (bridge, guests or {}, *engines) for item in files.items()}
    # Every week's site has the whole course's runtime, so that readers download it only once.
    later = [engine_files(course.whole, lesson.number) for lesson in course.later]
    sources |= {item for files in later for item in files.items()}
    last = build_wheel(without_data(later[-1]), course.later[-1].number) if later else wheels[-1]
    runtime = build_runtime(course.root, last, sources)
    if course.withheld:  # For early lessons, the bridge does some of what later exercises ask for.
        bridge = only_bytecode(course.root, bridge)

    base = f"runtime/{runtime.name}/"
    files = {base + path.name: path for path in sorted(runtime.iterdir()) if path.name != CORE}
    sizes = {name: path.stat().st_size for name, path in files.items()}

    def add(pattern: str, content: bytes) -> str:
        name = _hashed(pattern, content)
        files[name] = cached_file("assets", digest(content), lambda: content)
        return name

    described = []
    for lesson, engine, wheel in zip(lessons, engines, wheels, strict=True):
        name = _hashed(f"bundles/*/{wheel.name}", wheel.read_bytes())
        files[name] = wheel
        for data_name, content in _data(engine).items():
            add(f"data/*/{data_name}", content)
        exercises = add("exercises/*.json", json.dumps(describe_exercises(course, lesson)).encode())
        described.append(describe_lesson(lesson, engine, name, wheel) | {"exercises": exercises})
    plans = {lesson.number: describe_plan(course, lesson) for lesson in lessons}
    catalog = {
        "myCode": add("my-code-*.json", json.dumps(plans).encode()),
        "pytest": add("pytest-*.zip", build_test_kit(course.root).read_bytes()),
        "bridge": add("bridge-*.zip", zip_bytes(bridge)),
        "runtime": {
            "base": base,
            "stdlib": base + PACKED_CORE,
            "stdlibRest": base + REST,
            "sizes": sizes,
        },
        **describe_games(course, lessons[-1].number),
        "playPages": sorted(page.stem for page in course.root.glob("docs/play/*.md")),
        "withheld": course.withheld and course.withheld.number,
        "lessons": described,
    }
    bundle = build_bundle(course.root, catalog)
    files |= {path.name: path for path in sorted(bundle.folder.iterdir())}
    return Assets(
        files={WORKER if it == bundle.worker else f"{FOLDER}/{it}": files[it] for it in files},
        script=f"{FOLDER}/{bundle.script}",
        stylesheet=f"{FOLDER}/{bundle.stylesheet}",
        packages=bundle.packages,
        catalog=catalog,
    )


def _wheel(course: Course, lesson: Lesson, files: Files) -> Path:
    if lesson != course.withheld:
        return build_wheel(files, lesson.number)
    starter, paths = course.starter(lesson.number), {each.file for each in lesson.exercises}
    answers, blanks = ({path: each[path] for path in paths} for each in (files, starter))
    return build_wheel(files, lesson.number, instead=behind_blanks(course.root, answers, blanks))


def engine_files(course: Course, number: int) -> dict[str, bytes]:
    """Return a checkpoint's engine, without its tests."""
    return under("engine", course.checkpoint(number))


def _data(engine: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the data files by name. A worker downloads each only if its engine reads it."""
    return {path.removeprefix(DATA): data for path, data in engine.items() if _is_data(path)}


def without_data(engine: Mapping[str, bytes]) -> dict[str, bytes]:
    return {path: content for path, content in engine.items() if not _is_data(path)}


def _is_data(path: str) -> bool:
    return path.startswith(DATA) and not path.endswith(".py")


def _hashed(pattern: str, content: bytes) -> str:
    """Return a name that changes whenever the content does: a hash stands in for the `*`."""
    return pattern.replace("*", digest(content)[:12], 1)


def describe_lesson(
    lesson: Lesson, engine: Mapping[str, bytes], wheel_name: str, wheel: Path
) -> dict[str, object]:
    boards = [
        {
            "game": board.game,
            "opponents": board.opponents,
            "levels": board.levels,
            "level": board.level,
            "timeMs": board.time_ms,
        }
        for board in lesson.boards
    ]
    return {
        "number": lesson.number,
        "slug": lesson.slug,
        "title": lesson.title,
        "wheel": wheel_name,
        "wheelBytes": wheel.stat().st_size,
        "boards": boards,
        "data": {
            name: {"path": _hashed(f"data/*/{name}", content), "bytes": len(content)}
            for name, content in _data(engine).items()
        },
        "pool": POOL in engine,
        "referee": REFEREE in engine,
        "odds": [Path(path).parent.name for path in engine if Path(path).match("engine/*/odds.py")],
    }


def _bridge_files(root: Path) -> dict[str, bytes]:
    files = read_folder(root / "site_assets/python", "bridge")
    if "bridge/__init__.py" not in files:
        raise CourseError("site_assets/python/bridge/__init__.py does not exist")
    return dict(sorted(files.items()))
