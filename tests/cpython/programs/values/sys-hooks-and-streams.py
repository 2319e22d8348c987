# What sys says of the interpreter, and the streams and hooks that a program can replace.
def show(action):
    try:
        print(repr(action()))
    except BaseException as error:
        print(type(error).__name__, error)


import sys

print(sys.version_info[:2], sys.version_info >= (3, 9), sys.version_info.releaselevel, sys.implementation.name)
print(sys.flags.optimize, sys.flags.context_aware_warnings, len(sys.flags), sys.int_info, sys.maxunicode)
print(sys._getframemodulename(), sys._getframemodulename(50), sys.audit("event", 1), sys.exc_info())
for args in [(), (None,), (3,), ((1, 2),), (SystemExit(4),)]:
    try:
        sys.exit(*args)
    except SystemExit as error:
        print(error.args, error.code, sys.exc_info()[1] is error)


class Kept(list):
    write = list.append


sys.stdout = kept = Kept()
print(1, 2, sep="-")
sys.stdout = None
print("lost")
sys.stdout = sys.__stdout__
print(kept)


class Fails:
    def __del__(self):
        raise ValueError("too late")


sys.unraisablehook = lambda report: print(report.exc_type, report.exc_value, report.err_msg[:43], report.object)
Fails()
show(lambda: sys.__unraisablehook__(1))
del sys.stdout
try:
    print()
except RuntimeError as error:
    print(error, file=sys.__stdout__)
sys.stdout = sys.__stdout__
