"""Merging a reader's module with the course's, judged by running the result."""

import random
from pathlib import Path

import pytest

from coursekit.workspace.merge import merge_python

ROOT = Path(__file__).resolve().parents[2]


def run(base, mine, ours):
    merged = merge_python(base, mine, ours)
    names = {}
    exec(merged.text, names)
    return names, merged


def test_what_the_course_drops_stays_while_the_reader_uses_it():
    kept = "from math import floor, pi\nimport os\nK = floor(pi)\n"
    base = f"{kept}def old(): return K\ndef f():\n    return 1\n"
    mine = base.replace("return 1", "return old()").replace("floor, pi", "e, floor, pi")
    names, _ = run(base, mine, "from math import tau\ndef f():\n    return 1\n")
    assert names["f"]() == 3
    assert ({"e", "tau"} <= names.keys(), "os" in names) == (True, False)


def test_an_import_that_the_reader_removed_comes_back_for_the_courses_code():
    base = "import math\ndef f():\n    return math.floor(1.5)\n"
    names, _ = run(base, "def f():\n    return 7\n", f"{base}G = math.ceil(1.5)\n")
    assert (names["f"](), names["G"]) == (7, 2)


def test_a_helper_whose_name_the_course_takes_is_renamed():
    base = "class A:\n    def f(self):\n        return 0\ndef g(h):\n    return h\n"
    mine = "def h(): return 1\n" + base.replace(
        "return 0", "return 'é', h(), self.m()\n    def m(self):\n        return 2"
    )
    ours = base.replace("def g", "    def m(self):\n        return 20\ndef h(): return 10\ndef g")
    names, merged = run(base, mine, ours)
    assert names["A"]().f() == ("é", 1, 2)
    assert (names["h"](), names["A"]().m(), names["g"](h=5)) == (10, 20, 5)
    assert merged.renamed == {"h": "h_mine", "A.m": "m_mine"}


def test_a_new_signature_meets_the_readers_body():
    base = "def f(a):\n    return a + a\n"
    names, merged = run(base, base.replace("a + a", "3 * a"), base.replace("(a)", "(a=2)"))
    assert (names["f"](), merged.replaced) == (6, [])


def test_a_class_indented_another_way_is_never_mixed_with_ours():
    base = "class A:\n    def f(self):\n        return 1\n"
    ours = f"{base}    def g(self):\n        return 2\n"
    names, merged = run(base, base.replace("    ", "  "), ours)
    assert (names["A"]().g(), merged.replaced) == (2, ["A"])


@pytest.mark.parametrize("seed", range(20))
def test_each_method_ends_as_whoever_changed_it_left_it(seed):
    chance = random.Random(seed)
    base = {f"m{number}": "base" for number in range(6)}

    def edited(who):
        items = [(name, chance.choice(["base", who])) for name in base]
        items.insert(chance.randrange(7), (who, who))
        if chance.random() < 0.3:
            chance.shuffle(items)
        return dict(items)

    def module(methods):
        lines = [f"    def {name}():\n        return {who!r}\n" for name, who in methods.items()]
        return "class A:\n" + "".join(lines)

    mine, ours = edited("mine"), edited("ours")
    names, merged = run(module(base), module(mine), module(ours))
    expected = mine | {name: who for name, who in ours.items() if who == "ours"}
    assert {name: getattr(names["A"], name)() for name in expected} == expected
    assert set(merged.replaced) == {f"A.{n}" for n in base if "base" not in (mine[n], ours[n])}


def test_a_file_that_only_the_course_changed_becomes_the_courses():
    drafts = sorted(ROOT.glob("lessons/*/engine/**/*.py"))
    assert drafts
    for draft in drafts:
        base = draft.read_text(encoding="utf-8")
        ours = ROOT.joinpath(*draft.relative_to(ROOT).parts[2:]).read_text(encoding="utf-8")
        assert merge_python(base, base, ours).text == ours
