# An endless recursion through slots alone makes an object at each level. Even the
# deepest of them has room for its finalizer.
deaths = 0


class C(dict):
    def __del__(self):
        global deaths
        deaths += 1
        if deaths <= 3:
            print("death", deaths, [type(self).__name__])


C.__init__ = C.__call__
try:
    C(1)
except RecursionError:
    print("too deep")
