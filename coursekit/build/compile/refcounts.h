/* Counts references in line. Under the stable ABI Cython calls Python for every change of a
 * count, and in Wasm a call into another module costs more than most of a search's own steps. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>

/* On a 32-bit machine, Python 3.14 takes a count this high to mean that the object is immortal. */
#define IMMORTAL_COUNT (1L << 30)

static inline void add_reference(PyObject *object) {
    if (object->ob_refcnt < IMMORTAL_COUNT) object->ob_refcnt++;
}

static void release(PyObject *object); /* In shortcuts.h. */

static inline void drop_reference(PyObject *object) {
    if (object->ob_refcnt >= IMMORTAL_COUNT) return;
    if (object->ob_refcnt == 1) release(object);
    else object->ob_refcnt--;
}

static inline PyObject *add_unless_null(PyObject *object) {
    if (object) add_reference(object);
    return object;
}

static inline void drop_unless_null(PyObject *object) {
    if (object) drop_reference(object);
}

#undef Py_NewRef
#undef Py_XNewRef
#define Py_NewRef(object) add_unless_null((PyObject *)(object))
#define Py_XNewRef Py_NewRef
#define Py_IncRef add_unless_null
#define Py_DecRef(object) drop_unless_null(object)
#define _Py_IncRef add_reference
#define _Py_DecRef drop_reference
