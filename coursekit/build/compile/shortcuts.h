/* Reads lists and small integers in line, to spare a search several calls to Python at each move.
 * The layouts are those of Python 3.14 on wasm32, which the wheel's platform tag pins.
 * Anything but the plainest case goes to Python's own function. */

#define LINKED __attribute__((visibility("hidden")))
#define CYTHON_SMALL_CODE __attribute__((cold, minsize))
#define OUT_OF_LINE __attribute__((noinline)) CYTHON_SMALL_CODE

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

/* Cython gives its classes this flag, which Python no longer sets, reads or passes to a subclass. */
#define is_python_class(self) \
    !(inline_type_flags(((PyObject *)self)->ob_type) & Py_TPFLAGS_HAVE_VERSION_TAG)

/* A list of moves is emptied and kept when it is dropped, to serve as the next new list. */
#define SPARE_LISTS 16
__attribute__((weak)) LINKED struct {
    int count;
    PyObject *lists[SPARE_LISTS];
} spare;

/* The brackets call Python's own function, which frees the object, and not our macro. */
static __attribute__((noinline)) void release(PyObject *object) {
    ListLayout *list = (ListLayout *)object;
    if (!PyList_CheckExact(object) || list->room > 64 || spare.count == SPARE_LISTS)
        return (Py_DecRef)(object);
    for (Py_ssize_t index = 0; index < list->head.ob_size; index++)
        if (!list->items[index] || list->items[index]->ob_refcnt < IMMORTAL_COUNT)
            return (Py_DecRef)(object);
    list->head.ob_size = 0;
    spare.lists[spare.count++] = object;
}

static inline PyObject *inline_new_list(Py_ssize_t size) {
    return size == 0 && spare.count ? spare.lists[--spare.count] : PyList_New(size);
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
#define PyType_HasFeature(type, flag) ((inline_type_flags(type) & (flag)) != 0)
#define PyList_New inline_new_list
#define PyList_Size inline_list_size
#define PyList_GetItem inline_list_item
#define PyList_Append inline_list_append
#define PyLong_AsLong inline_int_value
#define PyLong_FromLong inline_new_int
