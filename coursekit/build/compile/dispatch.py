"""Rewrites calls of methods in Cython's C. In Wasm, a call through a pointer is slow."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from coursekit.build.compile.modules import Module
from coursekit.model.files import pxd_of

CLASS = re.compile(
    r"^(@cython\.final\s+)?cdef class (\w+)(?:\((?:\w+\.)*(\w+)\))?:(.*?)(?=^[^\s#]|\Z)",
    re.M | re.S,
)
METHOD = re.compile(r"^[ \t]+cp?def [^(\n#]*?(\w+)\(", re.MULTILINE)
METHOD_CALL = re.compile(r"\(\(struct (\w+) \*\)[^;\n]*?->__pyx_vtab\)->(\w+)\(")
FUNCTION = re.compile(r"^static ([^\n(]*?)(__pyx_f_\w+)(\([^\n]*\)) \{\n(.*?)^\}\n", re.M | re.S)


class Class(NamedTuple):
    """A class in a .pxd. `table` is its C struct of methods, and `prefix` starts their C names."""

    name: str
    base: str
    is_final: bool
    methods: list[str]
    table: str
    prefix: str


def overrides_of(module: Module, library: Sequence[Module]) -> dict[str, list[str]]:
    """Return, for each method of a module's base classes, its versions in the library's classes."""
    classes = [each for other in library for each in _own_classes(other)]
    found = {}
    for root in _own_classes(module):
        if not root.base and not root.is_final:
            family = [root]
            for parent in family:
                family += [it for it in classes if it.base == parent.name and it not in family]
            for method in root.methods:
                versions = [it.prefix + method for it in family if method in it.methods]
                found[root.prefix + method] = versions[1:] + versions[:1]
    return found


def mangled(path: str) -> str:
    parts = path.rpartition(".")[0].removesuffix("/__init__").split("/")
    return "".join(f"{len(part)}{part}_" for part in parts)


@cache
def _classes(pxd: str, content: bytes) -> list[Class]:
    home = mangled(pxd)
    return [
        Class(
            name,
            base,
            bool(final),
            METHOD.findall(body),
            f"__pyx_vtabstruct_{home}{name}",
            f"__pyx_f_{home}{len(name)}{name}_",
        )
        for final, name, base, body in CLASS.findall(content.decode())
    ]


def _own_classes(module: Module) -> list[Class]:
    return _classes(pxd_of(module.path), module.inputs[pxd_of(module.path)])


def parameter_names(parameters: str) -> list[str]:
    return re.findall(r"(\w+)(?:,|\)$)", parameters)


def dispatchers(c: str, module: Module, overrides: Mapping[str, list[str]]) -> str:
    """Write a function for each method that tries its known versions, by name, before a pointer."""
    headers = {found[2]: found for found in FUNCTION.finditer(c)}
    text = ""
    for owner in _own_classes(module):
        for method in owner.methods:
            if (name := owner.prefix + method) in overrides:
                result, _, parameters, _ = headers[name].groups()
                this, passed = (
                    parameter_names(parameters)[0],
                    ", ".join(parameter_names(parameters)),
                )
                text += f"LINKED {result.removeprefix('CYTHON_INLINE ')}any{name}{parameters} {{\n"
                text += f"  __auto_type chosen = {this}->__pyx_vtab->{method};\n"
                for version in overrides[name]:
                    text += f"  extern LINKED __typeof__({name}) {version};\n"
                    text += f"  if (chosen == {version}) return {version}({passed});\n"
                text += f"  return chosen({passed});\n}}\n"
    return text


def call_methods_by_name(c: str, module: Module) -> str:
    """Call a final class's method itself, and a base class's dispatcher, not a table's pointer."""
    pxds = [path for path in module.inputs if path.endswith(".pxd")]
    classes = {each.table: each for pxd in pxds for each in _classes(pxd, module.inputs[pxd])}

    def by_name(call: re.Match[str]) -> str:
        table, method = call.groups()
        owner = classes.get(table)
        if owner is None or owner.base or method not in owner.methods:
            return call[0]
        name = f"{'' if owner.is_final else 'any'}{owner.prefix}{method}"
        kind = f"__typeof__(*((struct {table} *)0)->{method})"
        return f"({{ extern LINKED {kind} {name}; {name}; }})("

    return METHOD_CALL.sub(by_name, c)
