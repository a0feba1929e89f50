# mypy: ignore-errors
"""Runs Cython's command line, with a few changes that keep Python's meaning.

An array in a field reaches Python as a view, not as a copy. In a function with `boundscheck`,
an array's index is checked, and may be negative. A `wide` number that does not fit the C type
that it is given to raises OverflowError. See views.h and wide.h.
An `inline` method may be `cpdef`, and a closure sees the typed variables around it.
"""

import gc
from pathlib import Path
from string import digits

from Cython.Compiler import ExprNodes, Lexicon, Main, Nodes, PyrexTypes


class Checked(ExprNodes.CoercionNode):
    """A C number that is passed through one of the macros in wide.h, which may raise."""

    def __init__(self, arg, kind, macro, *more):
        super().__init__(arg)
        self.type, self.macro, self.more, self.is_temp = kind, macro, more, True

    def generate_result_code(self, code):
        arguments = ", ".join([self.result(), self.arg.result(), *self.more])
        code.putln(code.error_goto_if(f"{self.macro}({arguments})", self.pos))


def is_wide(kind):
    return getattr(kind, "typedef_cname", None) == "ply_wide"


def coerce_to(node, kind, env, usual=ExprNodes.ExprNode.coerce_to):
    if is_wide(node.type) and kind is PyrexTypes.c_bint_type:
        return node.coerce_to_boolean(env)
    if is_wide(node.type) and kind.is_int and not is_wide(kind):
        return Checked(node, kind, "PLY_NARROW")
    return usual(node, kind, env)


def new_typedef(kind, *arguments, usual=PyrexTypes.CTypedefType.__init__, **options):
    usual(kind, *arguments, **options)
    if is_wide(kind):
        kind.to_py_function, kind.from_py_function = "ply_to_python", "ply_from_python"
        kind.create_to_py_utility_code = kind.create_from_py_utility_code = lambda env: True


def type_arguments(node, env, usual=Nodes.DefNode.analyse_argument_types):
    usual(node, env)
    if not (env.is_module_scope or env.is_c_class_scope or env.is_py_class_scope):
        node.directive_locals = {}


def index_array(node, env, is_slice, usual=ExprNodes.IndexNode.analyse_as_c_array):
    usual(node, env, is_slice)
    if env.directives["boundscheck"] and node.base.type.is_array and not is_slice:
        size = str(node.base.type.size)
        node.index = Checked(node.index, PyrexTypes.c_py_ssize_t_type, "PLY_INDEX", size)
    return node


def to_python(node, code, usual=ExprNodes.CoerceToPyTypeNode.generate_result_code):
    array = node.arg
    is_field = array.is_attribute and array.obj.type.is_extension_type
    if not (is_field and array.type.is_array and array.type.base_type.is_int):
        return usual(node, code)
    signed = int(bool(array.type.base_type.signed))
    code.putln(f"{node.result()} = PLY_VIEW({array.obj.py_result()}, {array.result()}, {signed});")
    code.putln(code.error_goto_if_null(node.result(), node.pos))
    return node.generate_gotref(code)


def declare_method(node, env, usual=Nodes.DefNode.declare_pyfunction):
    method = env.lookup_here(node.name)
    if not (method and method.is_inline_cmethod):
        return usual(node, env)
    method.is_final_cmethod = False
    usual(node, env)
    method.is_final_cmethod = True
    return None


if __name__ == "__main__":
    gc.disable()
    # Half of Cython's time would go on a table of all the letters that a name may have.
    letters = {*"".join(file.read_text("utf-8", "replace") for file in Path().rglob("*.p*"))}
    Lexicon.unicode_start_ch_any = "".join(filter(str.isidentifier, letters)) + "_"
    Lexicon.unicode_continuation_ch_any = "".join(
        c for c in {*letters, *digits} if f"_{c}".isidentifier()
    )
    Lexicon.unicode_start_ch_range = Lexicon.unicode_continuation_ch_range = "azAZ"
    ExprNodes.ExprNode.coerce_to = coerce_to
    ExprNodes.IndexNode.analyse_as_c_array = index_array
    ExprNodes.CoerceToPyTypeNode.generate_result_code = to_python
    Nodes.DefNode.declare_pyfunction = declare_method
    PyrexTypes.CTypedefType.__init__ = new_typedef
    Nodes.DefNode.analyse_argument_types = type_arguments
    Main.main(command_line=1)
