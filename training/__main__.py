"""Fit an evaluation to the positions of many quick games."""

import importlib
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import engine
from coursekit.build.compile.native import native_tree
from coursekit.model.errors import CourseError
from coursekit.model.files import read_folder

ROOT = Path(__file__).resolve().parent.parent
# Each names a module here, whose `train(seed)` returns its data files' contents by name.
FITS = ("chess", "filler", "network", "othello", "othello-strong")
# The chess weights lie beside their evaluation: they are small, and every chess board has them.
# The network's report is for the pages.
HOMES = {"fitted.json": ROOT / "engine/chess", "network.json": ROOT / "docs/data"}


def read_options() -> Namespace:
    parser = ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("fit", choices=FITS)
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="0 gives what is shipped")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: the engine's own folder")
    return parser.parse_args()


def restart_on_the_compiled_engine() -> None:
    tree = native_tree(read_folder(ROOT, "engine"))
    # The matrices are so small that numpy's threads would only wait for each other.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    environment["PYTHONPATH"] = os.pathsep.join([str(tree), str(ROOT)])
    os.execve(sys.executable, [sys.executable, "-P", "-m", "training", *sys.argv[1:]], environment)


def train(options: Namespace) -> None:
    if options.out:
        options.out.mkdir(parents=True, exist_ok=True)  # Before the long part, in case it fails.
    module = importlib.import_module(f"training.{options.fit.replace('-', '_')}")
    for name, content in module.train(options.seed).items():
        out = options.out or HOMES.get(name, ROOT / "engine/data")
        draft = out / f".{name}.{os.getpid()}"
        draft.write_bytes(content)
        print(f"Wrote {draft.replace(out / name)} ({len(content):,} bytes)")


def main() -> int:
    options = read_options()
    try:
        if Path(engine.__file__).resolve().is_relative_to(ROOT / "engine"):
            restart_on_the_compiled_engine()
        train(options)
    except (CourseError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Stopped. No weights were changed.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
