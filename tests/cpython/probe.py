"""Asks one interpreter how it behaves, and prints a `name: answer` line for each probe.

This runs unchanged from Python 2.7 on. An answer must be the same in every patch
release of a version, so nothing here prints an address or a count that varies.
"""

import ctypes
import gc
import sys
import warnings

warnings.simplefilter("ignore")


def say(name, answer):
    print("%s: %s" % (name, answer))


def ask(name, question):
    say(name, "yes" if question else "no")


def attempt(name, action):
    """Prints what `action` returns or raises, as Markdown code."""
    try:
        outcome = repr(action())
    except Exception as error:
        outcome = "%s: %s" % (type(error).__name__, error)
    say(name, "`%s`" % outcome)


def new_class(base=object, **namespace):
    return type("A", (base,), namespace)


def instance(**namespace):
    return new_class(**namespace)()


def succeeds(action):
    try:
        action()
    except Exception:
        return False
    return True


# Counts.


def count_is_fixed(obj):
    before = sys.getrefcount(obj)
    references = [obj] * 100
    return sys.getrefcount(obj) < before + len(references) // 2


def count_of_a_local():
    local = object()
    return sys.getrefcount(local)


a_global = object()
say("count-none", sys.getrefcount(None) if count_is_fixed(None) else "it varies")
ask("immortal-int", count_is_fixed(1))
ask("immortal-literal", count_is_fixed(123456.5))
say("count-local", count_of_a_local())
say("count-global", sys.getrefcount(a_global))
ask("is-immortal", hasattr(sys, "_is_immortal"))

# Integers and sizes.

cached = [n for n in range(-5000, 5000) if int(str(n)) is int(str(n))]
say("cached-ints", "from %d to %d" % (cached[0], cached[-1]))
say("big-int-type", "`%s`" % type(2**70).__name__)
say("size-zero", sys.getsizeof(0))
say("size-one", sys.getsizeof(1))
say("size-float", sys.getsizeof(1.5))
say("basicsize-tuple", tuple.__basicsize__)
say("basicsize-class", new_class().__basicsize__)
say("dictoffset-sign", "negative" if new_class().__dictoffset__ < 0 else "positive")

# The old record was padded, by an amount that depends on the patch release.
gc_record = sys.getsizeof([]) - [].__sizeof__()
say("gc-record", gc_record if gc_record <= 16 else "more than 16")

# Types and classes.


def find_tp_dict():
    """The offset of the word in a class that points to the class's dictionary."""
    cls = new_class(marker=None)
    (namespace,) = [r for r in gc.get_referents(cls) if isinstance(r, dict)]
    offsets = range(0, type.__basicsize__, 8)
    return next(at for at in offsets if word(cls, at) == id(namespace))


def word(obj, offset):
    return ctypes.c_void_p.from_address(id(obj) + offset).value


class Bare:
    pass


ask("bare-class-is-type", isinstance(Bare, type))
ask("int-tp-dict", word(int, find_tp_dict()))
ask("int-getattribute", "__getattribute__" in vars(int))
attempt("dict-descriptor", lambda: vars(new_class())["__dict__"])
ask("tuple-slots", succeeds(lambda: new_class(tuple, __slots__=("x",))))
attempt("set-on-int", lambda: setattr(int, "x", 1))

# property.


def area(self):
    return 1


late = new_class()
late.x = property(area)
attempt("no-getter", lambda: instance(x=property()).x)
attempt("no-setter", lambda: setattr(instance(x=property(area)), "x", 1))
attempt("no-deleter", lambda: delattr(instance(x=property(area)), "x"))
attempt("late-no-setter", lambda: setattr(late(), "x", 1))
ask("property-set-name", hasattr(property, "__set_name__"))
ask("property-name", hasattr(property(area), "__name__"))
ask("property-doc", succeeds(lambda: setattr(property(area), "__doc__", "text")))

# Dispatch.

ask("truth-bool", not instance(__bool__=lambda self: False))
ask("ne-from-eq", not (instance(__eq__=lambda self, other: True) != 1))
ask("eq-keeps-hash", succeeds(lambda: hash(instance(__eq__=lambda self, other: True))))
ask("order-anything", succeeds(lambda: object() < object()))
ask("float-index", succeeds(lambda: float(instance(__index__=lambda self: 1))))
ask("int-trunc", succeeds(lambda: int(instance(__trunc__=lambda self: 1))))
ask("pow-rpow", succeeds(lambda: pow(2, instance(__rpow__=lambda *args: 1), 5)))
ask("bool-notimplemented", succeeds(lambda: bool(NotImplemented)))

# Messages.

attempt("floor-by-zero", lambda: 1 // 0)
attempt("float-by-zero", lambda: 1.0 / 0)
attempt("unhashable-key", lambda: {[]: 1})
attempt("bad-repr", lambda: repr(instance(__repr__=lambda self: 1)))
attempt("bad-iter", lambda: iter(instance(__iter__=lambda self: 1)))
