/* What wide.pxd declares. The C compiler drops most checks, and the upper 64 bits with them,
 * wherever it can see that a number is small. */

typedef __int128 ply_wide;
#define PLY_FAILED (-987654321)
#define PLY static inline __attribute__((always_inline, unused))
#define PLY_FITS(type, a) __builtin_expect((ply_wide)(type)(a) == (a), 1)

static __attribute__((cold, noinline)) int ply_fail(PyObject *kind, const char *message) {
    return PyErr_SetString(kind, message), PLY_FAILED;
}
#define PLY_FAIL(kind, message) (ply_fail(kind, message), PLY_FAILED)
#define PLY_TOO_BIG PLY_FAIL(PyExc_OverflowError, "this number is too big for compiled code")
#define PLY_BY_ZERO PLY_FAIL(PyExc_ZeroDivisionError, "integer division or modulo by zero")
#define PLY_BAD_SHIFT PLY_FAIL(PyExc_ValueError, "negative shift count")

#define PLY_NARROW(narrow, a) ((narrow) = (a), __builtin_expect((narrow) != (a), 0) && PLY_TOO_BIG)
#define PLY_INDEX(index, a, size) ((index) = (a) < 0 ? (a) + (size) : (a), \
    __builtin_expect((ply_wide)(a) < -(size) || (ply_wide)(a) >= (size), 0) \
    && PLY_FAIL(PyExc_IndexError, "list index out of range"))

PLY ply_wide ply_of(ply_wide a) { return a; }
PLY ply_wide ply_and(ply_wide a, ply_wide b) { return a & b; }
PLY ply_wide ply_or(ply_wide a, ply_wide b) { return a | b; }
PLY ply_wide ply_xor(ply_wide a, ply_wide b) { return a ^ b; }
PLY ply_wide ply_min(ply_wide a, ply_wide b) { return b < a ? b : a; }
PLY ply_wide ply_max(ply_wide a, ply_wide b) { return b > a ? b : a; }
PLY ply_wide ply_add(ply_wide a, ply_wide b) { return __builtin_add_overflow(a, b, &a) ? PLY_TOO_BIG : a; }
PLY ply_wide ply_sub(ply_wide a, ply_wide b) { return __builtin_sub_overflow(a, b, &a) ? PLY_TOO_BIG : a; }
PLY ply_wide ply_abs(ply_wide a) { return a < 0 ? ply_sub(0, a) : a; }

PLY ply_wide ply_mul(ply_wide a, ply_wide b) {
    if (PLY_FITS(unsigned long long, a) && PLY_FITS(int, b)) return (ply_wide)(unsigned long long)a * (int)b;
    if (PLY_FITS(long long, a) && PLY_FITS(long long, b)) return (ply_wide)(long long)a * (long long)b;
    return __builtin_mul_overflow(a, b, &a) ? PLY_TOO_BIG : a;
}

PLY ply_wide ply_floordiv(ply_wide a, ply_wide b) {
    if (b == 0 || b == -1) return b ? ply_sub(0, a) : PLY_BY_ZERO;
    ply_wide whole = PLY_FITS(long long, a) && PLY_FITS(long long, b) ? (long long)a / (long long)b : a / b;
    return whole - (whole * b != a && (a < 0) != (b < 0));
}

PLY ply_wide ply_mod(ply_wide a, ply_wide b) {
    if (b == 0 || b == -1) return b ? 0 : PLY_BY_ZERO;
    ply_wide rest = PLY_FITS(long long, a) && PLY_FITS(long long, b) ? (long long)a % (long long)b : a % b;
    return rest && (rest < 0) != (b < 0) ? rest + b : rest;
}

PLY ply_wide ply_pow(ply_wide a, ply_wide b) {
    if (b < 0) return PLY_FAIL(PyExc_TypeError, "compiled code expected a whole number");
    ply_wide result = 1;
    for (; b; b >>= 1)
        if ((b & 1 && __builtin_mul_overflow(result, a, &result)) || (b > 1 && __builtin_mul_overflow(a, a, &a)))
            return PLY_TOO_BIG;
    return result;
}

PLY ply_wide ply_lshift(ply_wide a, ply_wide b) {
    if (PLY_FITS(unsigned long long, a) && b >= 0 && b < 64) return (ply_wide)(unsigned long long)a << ((int)b & 63);
    if (b < 0) return PLY_BAD_SHIFT;
    if (b > 126) return a ? PLY_TOO_BIG : 0;
    ply_wide shifted = (unsigned __int128)a << (int)b;
    return shifted >> (int)b == a ? shifted : PLY_TOO_BIG;
}

PLY ply_wide ply_rshift(ply_wide a, ply_wide b) {
    if (PLY_FITS(unsigned long long, a) && b >= 0 && b < 64) return (unsigned long long)a >> (int)b;
    return b < 0 ? PLY_BAD_SHIFT : a >> (b > 127 ? 127 : (int)b);
}

PLY ply_wide ply_bit_count(ply_wide a) {
    unsigned __int128 size = a < 0 ? -a : a;
    return __builtin_popcountll(size) + __builtin_popcountll(size >> 64);
}

PLY ply_wide ply_bit_length(ply_wide a) {
    unsigned __int128 size = a < 0 ? -a : a;
    return size >> 64 ? 128 - __builtin_clzll(size >> 64) : size ? 64 - __builtin_clzll(size) : 0;
}

PLY int ply_enter(void) { return Py_EnterRecursiveCall("") ? -1 : 0; }

/* One turn of a `while` loop, which Ctrl+C must be able to stop. */
PLY int ply_turn(void) {
    static unsigned turns;
    return __builtin_expect(++turns & 0xFFFFF, 1) ? 0 : PyErr_CheckSignals();
}

static __attribute__((unused)) PyObject *ply_to_python(ply_wide a) {
    if (PLY_FITS(long, a)) return PyLong_FromLong(a);
    if (PLY_FITS(unsigned long long, a)) return PyLong_FromUnsignedLongLong(a);
    char digits[36];
    unsigned __int128 size = a < 0 ? -a : a;
    PyOS_snprintf(digits, sizeof digits, "%c%llx%016llx", a < 0 ? '-' : '+',
                  (unsigned long long)(size >> 64), (unsigned long long)size);
    return PyLong_FromString(digits, NULL, 16);
}

static __attribute__((unused)) ply_wide ply_from_long_python(PyObject *object) {
    if (!PyLong_Check(object))
        return PyErr_Format(PyExc_TypeError, "compiled code expected a whole number, not %R", object), -1;
    int beyond;
    long long value = PyLong_AsLongLongAndOverflow(object, &beyond);
    if (!beyond) return value;
    PyObject *bits = PyLong_FromLong(64), *top = PyNumber_Rshift(object, bits);
    long long high = top ? PyLong_AsLongLong(top) : -1;
    Py_XDECREF(top);
    Py_DECREF(bits);
    if (high == -1 && PyErr_Occurred()) return -1;
    return (unsigned __int128)high << 64 | PyLong_AsUnsignedLongLongMask(object);
}

PLY ply_wide ply_from_python(PyObject *object) {
#if CYTHON_USE_PYLONG_INTERNALS
    if (PyLong_CheckExact(object)) {
        if (__Pyx_PyLong_IsCompact(object)) return __Pyx_PyLong_CompactValue(object);
        Py_ssize_t count = __Pyx_PyLong_DigitCount(object);
        if (count <= 3 && !__Pyx_PyLong_IsNeg(object)) {
            const digit *digits = __Pyx_PyLong_Digits(object);
            ply_wide top = count == 3 ? (ply_wide)digits[2] << 2 * PyLong_SHIFT : 0;
            return top | (unsigned long long)digits[1] << PyLong_SHIFT | digits[0];
        }
    }
#endif
    return ply_from_long_python(object);
}
