"""Refuses an interpreter that we would misread, and otherwise runs probe.py.

Usage: gate.py OLDEST_MINOR NEWEST_MINOR ARGUMENTS_OF_PROBE...

This file has to run on 2.7, so it has no annotations and nothing that needs them.
"""

import os
import platform
import struct
import sys
import sysconfig

here = os.path.dirname(__file__)
oldest, newest = (3, int(sys.argv[1])), (3, int(sys.argv[2]))
name = platform.python_implementation()
free_threaded = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))

checks = [
    (name != "CPython", "not CPython"),
    (sys.version_info[:2] < oldest, "too old"),
    (sys.version_info[:2] > newest, "too new"),
    (sys.version_info[3] in ("alpha", "beta"), "a pre-release"),
    (struct.calcsize("P") != 8, "a 32-bit build"),
    (sys.byteorder != "little", "a big-endian build"),
    (free_threaded and sys.version_info[:2] < (3, 14), "an early free-threaded build"),
    (hasattr(sys, "getobjects"), "a trace-refs build"),
    (hasattr(sys, "gettotalrefcount"), "a debug build"),
    (getattr(int, "__itemsize__", 0) == 2, "a build with 15-bit digits"),
]
faults = " and ".join(fault for applies, fault in checks if applies)

if faults:
    with open(os.path.join(here, "refused"), "w") as refusal:
        refusal.write("%s %s, which is %s" % (name, platform.python_version(), faults))
else:
    # In these globals, so that one dictionary has all that is ours.
    with open(os.path.join(here, "probe.py"), "rb") as probe:
        exec(compile(probe.read(), probe.name, "exec"))
