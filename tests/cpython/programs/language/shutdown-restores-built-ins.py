# By the time that the globals die, the built-ins and the streams are as they were at first.
import builtins
import sys


class Muffler:
    def write(self, text):
        pass

    def flush(self):
        pass


class D:
    def __del__(self):
        print(len("ab"), sys.path, sys.argv, len(sys.modules))
        for attempt in lambda: open, lambda: added, lambda: __import__("math"):
            try:
                attempt()
            except (NameError, ImportError) as error:
                print(type(error).__name__, error)


last = D()
builtins.len = builtins.added = None
sys.stdout = Muffler()
