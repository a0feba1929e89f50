"""Programs and files from the release work with today's engine."""

import base64
import inspect
import pkgutil
from hashlib import sha256
from pathlib import Path

import pytest

from coursekit.build.cache import digest
from coursekit.model.files import read_folder
from engine import catalog, datafiles, saved
from engine.filler import learned as filler_learned
from engine.filler import weights as filler_weights
from engine.formats import games
from engine.othello import learned as othello_learned
from engine.othello import patterns
from tests.released import frozen

ROOT = Path(__file__).parents[2]
LEARNED = {
    "othello": lambda file: othello_learned.Learned(patterns.unpack(file)),
    "filler": lambda file: filler_learned.Learned(filler_weights.unpack(file)),
}


def test_no_search_and_replace_has_reached_the_frozen_files():
    files = read_folder(frozen.FOLDER, ".")
    del files["__init__.py"]
    assert digest(files) == "79894fa9daa27bd8981af0a146b18745"


@pytest.mark.parametrize("old", frozen.data("games"), ids=lambda old: old["game"])
def test_saved_and_exported_games_open_whole(old):
    records = [games.read(text.encode(), old["game"]) for text in old["exports"]]
    assert {record.game.position() for record in records} == {old["position"]}
    # Between the usual form and the saved game is the position alone.
    for game in (saved.restore(old["save"]), records[0].game, records[-1].game):
        assert [game.move_text(move) for move in game.history()] == old["moves"]
    assert (records[-1].headers, records[-1].comments) == ({"Event": "Café"}, {2: "Hm"})


@pytest.mark.parametrize("game", LEARNED)
def test_a_file_of_weights_gives_the_scores_that_it_gave(game):
    old = frozen.data("weights")[game]
    assert (datafiles.FOLDER / old["file"]).is_file()
    evaluation = LEARNED[game](base64.b64decode(old["base64"]))
    scores = {at: evaluation.score(catalog.new_game(game, at)) for at in old["scores"]}
    assert scores == old["scores"]


def has_attribute(owner, name):
    """Fields and what `__init__` sets are attributes too, though the class itself lacks them."""
    if hasattr(owner, name) or name in getattr(owner, "__dataclass_fields__", ()):
        return True
    classes = [kind for kind in getattr(owner, "__mro__", ()) if kind is not object]
    return any(
        name in inspect.get_annotations(kind) or f"self.{name} =" in inspect.getsource(kind)
        for kind in classes
    )


def is_the_same_parameter(old, new):
    """It may have gained a default. In api.txt, `...` stands for a default that is an object."""
    default = ... if old.default is ... and new.default is not new.empty else new.default
    return (old.name, old.kind) == (new.name, new.kind) and old.default in (old.empty, default)


def fault_in(entry):
    """Why a program written against a line of api.txt would break, if it would."""
    path, is_callable, listed = entry.removesuffix(")").partition("(")
    owner, _, name = path.rpartition(".")
    try:
        found = pkgutil.resolve_name(path)
    except AttributeError:
        is_field = not is_callable and has_attribute(pkgutil.resolve_name(owner), name)
        return None if is_field else "is gone"
    if not is_callable:
        return None
    old = inspect.signature(eval(f"lambda {listed}: None")).parameters.values()
    new = list(inspect.signature(found).parameters.values())
    kept = len(new) >= len(old) and all(map(is_the_same_parameter, old, new))
    optional = all(now.default is not now.empty for now in new[len(old) :])
    return None if kept and optional else f"takes {inspect.signature(found)}"


def test_every_name_on_the_api_page_is_there_and_takes_the_same_calls():
    faults = {entry: fault_in(entry) for entry in frozen.text("api.txt").splitlines()}
    assert {entry: fault for entry, fault in faults.items() if fault} == {}


def test_the_connect_four_files_that_the_guides_test_builds_are_the_released_ones():
    """tests/browser/test_new_game.py builds and plays them, so one build serves for both."""
    today = read_folder(ROOT / "docs/examples/connect4", ".")
    hashes = {
        path.replace("NN", "18"): sha256(content.replace(b"NN", b"18")).hexdigest()
        for path, content in today.items()
    }
    advice = "Teachers have these files: freeze them here, and build them too, before changing any"
    assert hashes == frozen.data("connect-four"), advice
