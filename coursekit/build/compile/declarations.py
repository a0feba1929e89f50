"""Reads a .pxd, and makes the copy that is compiled: one that hides nothing from Python."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

LOCALS = r"(?:^[ \t]*@cython\.locals\((?P<locals>(?:[^()]|\([^()]*\))*)\)\s*\n)"
FUNCTION = re.compile(
    LOCALS + r"?^(?P<indent>[ \t]*)(?P<signature>(?P<kind>cp?def) (?!class )(?:inline )?"
    r"(?P<returns>[^(\n]*?)(?P<name>\w+)\((?P<parameters>[^)]*)\)[^\n]*)",
    re.MULTILINE,
)
CLASS = re.compile(r"^cdef class (\w+)(?:\((\w+)\))?", re.MULTILINE)
VARIABLES = re.compile(
    r"^(?P<indent>[ \t]*)cdef (?!class\b)(?:readonly |public )?(?P<rest>[^(\n]*)$", re.MULTILINE
)
EXERCISES = re.compile(r"^# Exercises:(.*)", re.MULTILINE)


@dataclass(frozen=True)
class Declared:
    """A function as a .pxd declares it. `parameters` maps each name to its type."""

    signature: str
    returns: str
    parameters: dict[str, str]
    locals: str


@dataclass(frozen=True)
class Pxd:
    """What a .pxd says. A method is named `Class.method`, and a field `Class.field`."""

    code: str
    functions: dict[str, Declared]
    variables: dict[str, str]
    """The line that declares each variable and field."""
    classes: frozenset[str]
    exercises: tuple[str, ...]
    """The functions that a Python function may stand in for, from `# Exercises: a, B.c`."""


@cache
def read_pxd(content: bytes) -> Pxd:
    text = content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    code = re.sub(r"[ \t]*(#.*)?$", "", text, flags=re.MULTILINE)
    functions, variables = {}, {}
    for found in FUNCTION.finditer(code):
        words = [each.partition("=")[0].split() for each in found["parameters"].split(",")]
        parameters = {each[-1]: " ".join(each[:-1]) or "object" for each in words if each}
        if owner := _owner(found):
            parameters[next(iter(parameters), "self")] = owner[:-1]
        returns, local = found["returns"].strip() or "object", (found["locals"] or "").split()
        declared = Declared(found["signature"], returns, parameters, " ".join(local))
        functions[owner + found["name"]] = declared
    for found in VARIABLES.finditer(code):
        for name in re.findall(r"(\w+) *(?:,|$)", re.sub(r"\[.*?\]", "", found["rest"])):
            variables[_owner(found) + name] = found["rest"]
    classes = frozenset(name for name, _ in CLASS.findall(code))
    exercises = re.findall(r"[\w.]+", " ".join(EXERCISES.findall(text)))
    return Pxd(code, functions, variables, classes, tuple(dict.fromkeys(exercises)))


def _owner(found: re.Match[str]) -> str:
    above = CLASS.findall(found.string, 0, found.start()) if found["indent"] else []
    return f"{above[-1][0]}." if above else ""


def is_pointer(declaration: str) -> bool:
    return "*" in re.sub(r"\[.*?\]", "", declaration)


@cache
def opened(content: bytes, raising: Collection[str], with_locals: bool) -> bytes:
    """Return a .pxd with public fields and functions, and no `noexcept` on those in `raising`.

    Other modules get it without its locals, so that a change to those does not rebuild them.
    """

    def function(found: re.Match[str]) -> str:
        signature = found["signature"]
        if not is_pointer(found["returns"] + found["parameters"].replace("=*", "")):
            signature = signature.replace(found["kind"], "cpdef", 1)
        if _owner(found) + found["name"] in raising:
            # C asks Python whether there was an error only when it gets this unlikely number.
            check = "except *" if found["returns"].strip() == "void" else "except? 32109"
            signature = signature.replace("noexcept", check)
        above = found[0].removesuffix(found["signature"]) if with_locals else found["indent"]
        return above + signature

    def field(found: re.Match[str]) -> str:
        is_plain = found["indent"] and not is_pointer(found["rest"])
        return f"{found['indent']}cdef public {found['rest']}" if is_plain else found[0]

    code = VARIABLES.sub(field, FUNCTION.sub(function, read_pxd(content).code))
    return (code if with_locals else re.sub(r"\n+", "\n", code).lstrip()).encode()
