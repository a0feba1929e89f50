/* A C array in a compiled object, as Python sees it: a list of fixed length that is not a copy.
 * Whatever only reads a whole list, such as `+`, `==`, a slice or `count`, is done on a copy. */

typedef struct {
    PyObject head, *owner;
    void *items;
    Py_ssize_t length;
    int width; /* In bytes, and negative for a signed type. */
} PlyView;

#define PLY_EACH_WIDTH(DO) switch (view->width) { \
    case -1: DO(signed char) case -2: DO(short) case -4: DO(int) case -8: DO(long long) \
    case 1: DO(unsigned char) case 2: DO(unsigned short) case 4: DO(unsigned) }

static Py_ssize_t view_length(PlyView *view) { return view->length; }

static int view_lacks(PlyView *view, Py_ssize_t index) {
    if ((size_t)index < (size_t)view->length) return 0;
    return PyErr_SetString(PyExc_IndexError, "list index out of range"), 1;
}

static PyObject *view_item(PlyView *view, Py_ssize_t index) {
    if (view_lacks(view, index)) return NULL;
#define PLY_READ(type) return PyLong_FromLongLong(((type *)view->items)[index]);
    PLY_EACH_WIDTH(PLY_READ)
    return PyLong_FromUnsignedLongLong(((unsigned long long *)view->items)[index]);
}

static int view_store(PlyView *view, Py_ssize_t index, PyObject *item) {
    if (!item) return PyErr_SetString(PyExc_TypeError, "a compiled list has a fixed length"), -1;
    if (view_lacks(view, index)) return -1;
    long long value = view->width == 8 ? PyLong_AsUnsignedLongLong(item) : PyLong_AsLongLong(item);
    if (value == -1 && PyErr_Occurred()) return -1;
#define PLY_WRITE(type) if ((type)value == value) return ((type *)view->items)[index] = value, 0; break;
    PLY_EACH_WIDTH(PLY_WRITE)
    if (view->width == 8) return ((long long *)view->items)[index] = value, 0;
    return PyErr_SetString(PyExc_OverflowError, "value too large for a compiled list"), -1;
}

static PyObject *view_on_copy(PyObject *view, const char *method, PyObject *argument) {
    PyObject *list = PySequence_List(view);
    if (argument && Py_TYPE(argument) == Py_TYPE(view)) argument = PySequence_List(argument);
    else Py_XINCREF(argument);
    PyObject *result = list ? PyObject_CallMethod(list, method, argument ? "(O)" : "", argument) : NULL;
    Py_XDECREF(list);
    Py_XDECREF(argument);
    return result;
}

static PyObject *view_subscript(PyObject *view, PyObject *key) {
    if (!PyLong_Check(key)) return view_on_copy(view, "__getitem__", key);
    Py_ssize_t index = PyLong_AsSsize_t(key);
    if (index == -1 && PyErr_Occurred()) return NULL;
    return view_item((PlyView *)view, index < 0 ? index + ((PlyView *)view)->length : index);
}

static PyObject *view_compare(PyObject *view, PyObject *other, int how) {
    PyObject *list = PySequence_List(view), *result = list ? PyObject_RichCompare(list, other, how) : NULL;
    Py_XDECREF(list);
    return result;
}

static PyObject *view_add(PyObject *view, PyObject *other) { return view_on_copy(view, "__add__", other); }
static PyObject *view_count(PyObject *view, PyObject *item) { return view_on_copy(view, "count", item); }
static PyObject *view_index(PyObject *view, PyObject *item) { return view_on_copy(view, "index", item); }
static PyObject *view_copy(PyObject *view, PyObject *none) { return PySequence_List(view); }
static PyObject *view_repr(PyObject *view) { return view_on_copy(view, "__repr__", NULL); }

static PyObject *view_reduce(PyObject *view, PyObject *none) {
    return Py_BuildValue("O(N)", &PyList_Type, PySequence_List(view));
}

static void view_free(PlyView *view) {
    Py_DECREF(view->owner);
    Py_DECREF((PyObject *)Py_TYPE((PyObject *)view));
    PyObject_Free(view);
}

/* Weak, so that modules which are linked into one library share one. */
__attribute__((weak)) PyObject *ply_view(PyObject *owner, void *items, Py_ssize_t length, int width) {
    static PyMethodDef methods[] = {
        {"count", view_count, METH_O}, {"index", view_index, METH_O},
        {"copy", view_copy, METH_NOARGS}, {"__reduce__", view_reduce, METH_NOARGS}, {0}};
    static PyType_Slot slots[] = {
        {Py_sq_length, view_length}, {Py_sq_item, view_item}, {Py_sq_ass_item, view_store},
        {Py_mp_subscript, view_subscript}, {Py_sq_concat, view_add}, {Py_tp_repr, view_repr},
        {Py_tp_richcompare, view_compare}, {Py_tp_methods, methods}, {Py_tp_dealloc, view_free}, {0}};
    static PyType_Spec spec = {"compiled.list", sizeof(PlyView), 0, Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
    static PyObject *type;
    if (!type && !(type = PyType_FromSpec(&spec))) return NULL;
    PlyView *view = PyObject_New(PlyView, (PyTypeObject *)type);
    if (!view) return NULL;
    Py_INCREF(owner);
    view->owner = owner, view->items = items, view->length = length, view->width = width;
    return (PyObject *)view;
}

#define PLY_VIEW(owner, array, is_signed) ply_view((PyObject *)(owner), array, \
    sizeof(array) / sizeof(*(array)), (is_signed ? -1 : 1) * (int)sizeof(*(array)))
