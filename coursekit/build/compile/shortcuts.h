/* Reads lists and small integers in line, to spare a search several calls to Python at each move.
 * The layouts are those of Python 3.14 on wasm32, which the wheel's platform tag pins.
 * Anything but the plainest case goes to Python's own function. */

typedef struct {
    PyVarObject head;
    PyObject **items;
    Py_ssize_t room;
} ListLayout;

typedef struct {
    PyObject head;
    uintptr_t tag; /* The count of digits times 8, plus 0, 1 or 2 for positive, zero or negative. */
    uint32_t digit;
} IntLayout;

typedef struct {
    PyVarObject head;
    void *name_to_buffer[18];
    unsigned long flags;
} TypeLayout;

static inline unsigned long inline_type_flags(PyTypeObject *type) {
    return ((TypeLayout *)type)->flags;
}

static inline Py_ssize_t inline_list_size(PyObject *list) {
    return PyList_CheckExact(list) ? ((PyVarObject *)list)->ob_size : PyList_Size(list);
}

static inline int inline_list_has(PyObject *list, Py_ssize_t index) {
    return PyList_CheckExact(list) && (size_t)index < (size_t)((PyVarObject *)list)->ob_size;
}

static inline PyObject *inline_list_item(PyObject *list, Py_ssize_t index) {
    if (!inline_list_has(list, index)) return PyList_GetItem(list, index);
    return ((ListLayout *)list)->items[index];
}

static inline int inline_list_append(PyObject *object, PyObject *item) {
    ListLayout *list = (ListLayout *)object;
    if (!PyList_CheckExact(object) || !item || list->head.ob_size >= list->room)
        return PyList_Append(object, item);
    add_reference(item);
    list->items[list->head.ob_size++] = item;
    return 0;
}

static inline long inline_int_value(PyObject *object) {
    IntLayout *number = (IntLayout *)object;
    if (!object || !PyLong_CheckExact(object) || number->tag >= 16) return PyLong_AsLong(object);
    return (1 - (long)(number->tag & 3)) * (long)number->digit;
}

/* Python keeps one immortal object for each of these, so they need no counting. */
static inline PyObject *inline_new_int(long value) {
    static PyObject *small[256];
    if ((unsigned long)value >= 256) return PyLong_FromLong(value);
    return small[value] ? small[value] : (small[value] = PyLong_FromLong(value));
}

#define PyType_GetFlags inline_type_flags
#define PyList_Size inline_list_size
#define PyList_GetItem inline_list_item
#define PyList_Append inline_list_append
#define PyLong_AsLong inline_int_value
#define PyLong_FromLong inline_new_int
