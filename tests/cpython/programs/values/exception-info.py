# What sys.exc_info and the collector's thresholds report.
import gc
import sys


def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


def nested():
    try:
        raise KeyError(1)
    except KeyError as outer:
        try:
            [][0]
        except IndexError:
            print(sys.exc_info()[0])
        kind, value, traceback = sys.exc_info()
        return (kind, value is outer, traceback is outer.__traceback__)


show(lambda: nested())
show(lambda: sys.exc_info())
show(lambda: gc.set_threshold(0))
show(lambda: gc.get_threshold()[0])
show(lambda: gc.set_threshold(700, 5))
show(lambda: gc.get_threshold()[:2])
show(lambda: gc.set_threshold("a"))
show(lambda: gc.garbage)
show(lambda: getattr(int, "__abstractmethods__", "none"))
