# sys.stdout, the builtins module, and the small attributes of functions.
import builtins
import sys

print(sys.stdout.write("né\n"), sys.stdout.flush(), sys.stdout is sys.stdout)
print("to", "it", file=sys.stdout, flush=True)
print(builtins.len is len, __builtins__ is builtins, hasattr(builtins, "nothing"))


def outer(kept):
    return lambda: kept


print(outer.__type_params__, repr(outer(1).__closure__[0]).split()[3:5])


class Plain:
    pass


class Both(Plain, Exception):
    pass


try:
    del Both().__dict__
except TypeError as error:
    print(error)


class Meddler:
    def __del__(self):
        global name
        name = None
        print("unbound")


class Noisy:
    def __del__(self):
        print("freed")


name = Meddler()
name = Noisy()
