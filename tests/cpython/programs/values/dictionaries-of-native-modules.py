"""A native module's dictionary has all of CPython's names, even those that we lack."""

import builtins
import gc
import sys
from time import *  # noqa: F403

names = vars(builtins)
print("open" in names, "help" in names, "nothing" in names)
print(list(names))
errors = [n for n, v in names.items() if isinstance(v, type) and issubclass(v, OSError)]
print(errors)
print(open, open.__module__, input, type(breakpoint), callable(open), __builtins__.__loader__)
print("stdin" in sys.__dict__, "strftime" in globals(), list(vars(gc)))

gc.extra = 1
print(list(vars(gc))[-1], dir(gc) == sorted(vars(gc)))
del builtins.input
try:
    input
except NameError as error:
    print(error, "input" in vars(builtins), hasattr(builtins, "input"))
