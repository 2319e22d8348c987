"""What chapter 16 says about NumPy."""

import gc
import importlib
import sys
import types
import weakref

import numpy

HEAPTYPE, HAVE_GC = 1 << 9, 1 << 14
core = sys.modules["numpy._core._multiarray_umath"]

assert not numpy.ndarray.__flags__ & (HEAPTYPE | HAVE_GC)
assert numpy.ndarray.__basicsize__ == 96
assert type(numpy.ndarray.shape) is types.GetSetDescriptorType
assert type(numpy.ndarray.__add__) is types.WrapperDescriptorType
assert ".cpython-314" in core.__file__


class Dog:
    pass


kennel = numpy.empty(2, dtype=object)
kennel[0], kennel[1] = kennel, Dog()
rex = weakref.ref(kennel[1])
del kennel
gc.collect()
assert rex() is not None, "the cycle was collected"

del sys.modules[core.__name__]
try:
    importlib.import_module(core.__name__)
except ImportError as error:
    assert str(error) == "cannot load module more than once per process"
else:
    raise AssertionError("it was imported twice")
print(f"Confirmed with NumPy {numpy.__version__}.")
