/* CPython's side of the benchmark: each C API call in a loop of its own, so that no
   bytecode runs while the clock does. The operands arrive as plain PyObject pointers. */

#include <Python.h>

/* LOOP(name, call) defines name(count, a, b, c), which releases each result. */
#define LOOP(name, call)                                           \
    static PyObject *name(PyObject *module, PyObject *args) {      \
        Py_ssize_t count;                                          \
        PyObject *a = NULL, *b = NULL, *c = NULL;                  \
        if (!PyArg_ParseTuple(args, "n|OOO", &count, &a, &b, &c))  \
            return NULL;                                           \
        PyObject *const x = a, *const y = b, *const z = c;         \
        for (Py_ssize_t left = count; left > 0; left--) {          \
            PyObject *result = call;                               \
            if (result == NULL)                                    \
                return NULL;                                       \
            Py_DECREF(result);                                     \
        }                                                          \
        Py_RETURN_NONE;                                            \
    }

LOOP(new_float, PyFloat_FromDouble(2.5))
LOOP(add, PyNumber_Add(x, y))
LOOP(multiply, PyNumber_Multiply(x, y))
LOOP(remainder_of, PyNumber_Remainder(x, y))
LOOP(less, PyObject_RichCompare(x, y, Py_LT))
LOOP(get_attr, PyObject_GetAttr(x, y))
LOOP(set_attr, PyObject_SetAttr(x, y, z) < 0 ? NULL : Py_None)
LOOP(get_item, PyObject_GetItem(x, y))
LOOP(instantiate, PyObject_CallNoArgs(x))
LOOP(new_class, PyObject_Vectorcall((PyObject *)&PyType_Type,
                                    (PyObject *[]){x, y, z}, 3, NULL))

/* A property's two functions. Like the model's, they do nothing. */
static PyObject *fget(PyObject *module, PyObject *self) { Py_RETURN_NONE; }
static PyObject *fset(PyObject *module, PyObject *const *args, Py_ssize_t count) {
    Py_RETURN_NONE;
}

#define ROW(name) {#name, name, METH_VARARGS}

static PyMethodDef functions[] = {
    ROW(new_float), ROW(add), ROW(multiply), ROW(less), ROW(get_attr), ROW(set_attr),
    ROW(get_item), ROW(remainder_of), ROW(instantiate), ROW(new_class),
    {"getter", fget, METH_O},
    {"setter", (PyCFunction)(void (*)(void))fset, METH_FASTCALL},
    {NULL},
};

static PyModuleDef loops = {PyModuleDef_HEAD_INIT, "loops", NULL, 0, functions};

PyMODINIT_FUNC PyInit_loops(void) { return PyModuleDef_Init(&loops); }
