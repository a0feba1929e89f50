"""Runs inside Pyodide: empties the docstrings of every .pyc file under the working directory."""

import dis
import marshal
from itertools import pairwise
from pathlib import Path
from types import CodeType

HEADER_BYTES = 16
HAS_DOCSTRING = 0x4000000  # inspect.CO_HAS_DOCSTRING, which is new in Python 3.14.


def without_docstrings(code: CodeType) -> CodeType:
    """A function's docstring is its first constant. A class or a module assigns to __doc__."""
    constants = [
        without_docstrings(each) if isinstance(each, CodeType) else each for each in code.co_consts
    ]
    if code.co_flags & HAS_DOCSTRING:
        constants[0] = ""
    elif "__doc__" in code.co_names:
        for load, store in pairwise(dis.get_instructions(code)):
            assigns = (store.opname, store.argval) == ("STORE_NAME", "__doc__")
            if assigns and load.opname == "LOAD_CONST" and isinstance(load.argval, str):
                constants[load.arg or 0] = ""
    return code.replace(co_consts=tuple(constants))


def main() -> None:
    for path in sorted(Path().rglob("*.pyc")):
        data = path.read_bytes()
        code = without_docstrings(marshal.loads(data[HEADER_BYTES:]))
        path.write_bytes(data[:HEADER_BYTES] + marshal.dumps(code))


if __name__ == "__main__":
    main()
