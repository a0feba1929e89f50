"""Rewrites Cython's C for a library that holds every module. shortcuts.h defines the new names.

The patterns are those of the pinned Cython. What a pass leaves behind stops the build.
"""

import re
from collections.abc import Mapping

from coursekit.build.compile.dispatch import (
    FUNCTION,
    call_methods_by_name,
    dispatchers,
    mangled,
    parameter_names,
)
from coursekit.build.compile.modules import Module
from coursekit.model.errors import CourseError

OVERRIDE = re.compile(
    r"  /\* Check if called by wrapper \*/\n  if \(unlikely\(__pyx_skip_dispatch\)\) ;\n"
    r"  /\* Check if overridden in Python \*/\n  else if \(\n.*?\n  \) (\{\n.*?\n  \}\n)",
    re.DOTALL,
)
STAND_IN = re.compile(r"^static (?=[^\n(]*__pyx_f_\w+_call_python_\d+\()", re.MULTILINE)
# Code that runs at import, or on the way in from Python, is most of a module.
SELDOM_RUN = re.compile(
    r"^static (?!CYTHON_INLINE)"
    r"(?=[^\n(]*\b(?:__Pyx|__pyx_(?:p[wf]|tp|[gs]etprop|\w*unpickle))_\w+\()",
    re.MULTILINE,
)


CALL_OF_TWO = re.compile(
    r"PyObject \*__pyx_callargs\[2\] = \{(.*)\};\s+(\w+) = (__Pyx_PyObject_FastCall(?:Method)?)"
    r"\(([^,\n]*), __pyx_callargs\+(\w+),"
)
LEFT_BEHIND = re.compile(
    r"/\* Check if overridden in Python|\(\*__pyx_f_\w+\)\(|#define \w+ \(\*__pyx_vp_"
)
CODE_STARTS = "/* #### Code section: module_code ### */"


def tuned(
    c: str, module: Module, constants: Mapping[str, int], overrides: Mapping[str, list[str]]
) -> str:
    """Return a module's C, with the same behaviour and less work."""
    prefix = mangled(module.path)
    c = FUNCTION.sub(_outline_override, c)
    for name, value in constants.items():
        c = _fix_constant(c, f"__pyx_v_{prefix}{name}", value, f"{name} in {module.path}")
    c = _spare_the_stack(c) + dispatchers(c, module, overrides)
    c = STAND_IN.sub("static OUT_OF_LINE ", c)
    c = SELDOM_RUN.sub("static CYTHON_SMALL_CODE ", c)
    c = _link_directly(call_methods_by_name(c, module), prefix)
    if found := LEFT_BEHIND.search(c):
        raise CourseError(f"{module.path}: passes.py does not know this Cython's {found[0]!r}")
    return c


def _outline_override(function: re.Match[str]) -> str:
    """Look for an override only in a class written in Python, and do so in another function."""
    result, name, parameters, body = function.groups()
    check = OVERRIDE.search(body)
    if check is None:
        return function[0]
    result = result.removeprefix("CYTHON_INLINE ")
    arguments = parameter_names(parameters)
    passed = ", ".join(arguments)
    call = f"{name}({passed.replace('__pyx_skip_dispatch', '1')})"
    store = "" if result.strip() == "void" else "__pyx_r = "
    before, after = body[: check.start()], body[check.end() :]
    ending = after[after.rindex("  /* function exit code */") :]
    return (
        f"static OUT_OF_LINE {result}slow{name}{parameters} {{\n"
        f"{before}{check[1]}{store}{call}; goto __pyx_L0;\n{ending}}}\n"
        f"static {result}{name}{parameters} {{\n"
        f"if (unlikely(!__pyx_skip_dispatch && is_python_class({arguments[0]})))\n"
        f"  return slow{name}({passed});\n{before}{after}}}\n"
    )


def _fix_constant(c: str, variable: str, value: int, label: str) -> str:
    """Make a C variable constant. Its assignment becomes a check, which can fail the import."""
    declared = re.search(rf"^static ([\w ]+) {variable};", c, re.MULTILINE)
    if declared is None or not -(2**63) < value < 2**64:
        return c
    kind, literal = declared[1], f"{value}{'ULL' if value >= 2**63 else 'LL'}"
    c = c.replace(declared[0], f"LINKED const {kind} {variable} = {literal};")
    error = f'PyErr_SetString(PyExc_ImportError, "{label} was compiled as {value}")'
    check = rf"if ({variable} != ({kind})(\1)) {{ {error}; __PYX_ERR(0, 1, __pyx_L1_error) }}"
    return re.sub(rf"\b{variable} = (?!{literal};)(.*?);", check, c)  # C refuses any that is left.


def _spare_the_stack(c: str) -> str:
    """Take the arrays of a `raise` out of its function, which then needs no frame in memory."""
    for call in sorted({found[3] for found in CALL_OF_TWO.finditer(c)}):
        helper = (
            f"static OUT_OF_LINE PyObject *two{call}"
            "(PyObject *callee, PyObject *a, PyObject *b, size_t skip, size_t count) "
            f"{{ PyObject *both[] = {{a, b}}; return {call}(callee, both + skip, count); }}"
        )
        c = c.replace(CODE_STARTS, f"{helper}\n{CODE_STARTS}")
    c = CALL_OF_TWO.sub(r"\2 = two\3(\4, \1, \5,", c)
    # The parts of an f-string. No Python runs between the filling of the array and its use.
    return re.sub(r"^  (?=PyObject \*__pyx_t_\d+\[\d+\];)", "  static ", c, flags=re.MULTILINE)


def _link_directly(c: str, prefix: str) -> str:
    """Let the linker join what modules cimport. Their import still checks every signature."""
    for pattern, replacement in (
        (rf"^static (?:CYTHON_INLINE )?(?=[^\n(=]*[ *]__pyx_[fv]_{prefix}\w+[(;\[])", "LINKED "),
        (r"^static ([^\n(]*)\(\*(__pyx_f_\w+)\)(.*;)", r"LINKED \1\2\3 static void *unused\2;"),
        (r"(\(void \(\*\*\)\(void\)\)&)(__pyx_f_\w+)", r"\1unused\2"),
        (r"^#define (__pyx_v_\w+) (\(\*__pyx_vp_\w+\))", r"extern LINKED __typeof__\2 \1;"),
    ):
        c = re.sub(pattern, replacement, c, flags=re.MULTILINE)
    return c
