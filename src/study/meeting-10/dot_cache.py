# A dot that remembers its method. Give it guards, and stop it keeping things alive.
import itertools
import weakref

tags = weakref.WeakKeyDictionary()
unused_tags = itertools.count(1)
searches = []


def version_tag(cls):
    """The class's tag. If it has none, it gets a number that has never been used."""
    return tags.setdefault(cls, next(unused_tags))


def search(cls, name):
    """The long way, which the checks count."""
    searches.append(name)
    return next(vars(each)[name] for each in cls.__mro__ if name in vars(each))


def modified(cls):
    """Called after each assignment to a class, to withdraw tags."""
    tags.pop(cls, None)


class Dot:
    def __init__(self, name):
        self.name, self.tag, self.method = name, None, None

    def read(self, obj):
        """What obj.name gives, where the class has a function of that name."""
        if self.method is None:
            self.method = search(type(obj), self.name)
        return self.method.__get__(obj)


# The checks start here. Leave them as they are.
def describe(error):
    """The error, with the last line of yours that it came through, if any."""
    entry, where = error.__traceback__, ""
    while entry is not None:
        if entry.tb_lineno < error.__traceback__.tb_lineno:
            where = f" on line {entry.tb_lineno}"
        entry = entry.tb_next
    return f"{type(error).__name__}{where}: {error}"


def check(claim, attempt, wanted):
    try:
        got = attempt()
        fault = None if got == wanted else f"got {got!r}, not {wanted!r}"
    except Exception as error:
        fault = None if type(error) is wanted else describe(error)
    print(f"{claim}: FAIL ({fault})" if fault else f"{claim}: pass")


def says(word):
    return lambda *self: word


def family():
    Animal = type("Animal", (), {"speak": says("grunt")})
    Dog = type("Dog", (type("Pet", (Animal,), {}),), {})
    Cat = type("Cat", (Animal,), {"speak": says("miaow")})
    return {"Animal": Animal, "Dog": Dog, "Cat": Cat, "rex": Dog(), "tom": Cat()}


def warm():
    """A dot that has read rex.speak once, and the things that it might read next."""
    dot, things = Dot("speak"), family()
    dot.read(things["rex"])
    searches.clear()
    return dot, things


def assign(target, word):
    target.speak = says(word)
    if isinstance(target, type):
        modified(target)


def after(changed, read="rex"):
    """Assign to the `speak` of one thing. What is heard, after how many searches?"""
    dot, things = warm()
    if changed:
        assign(things[changed], "yap")
    return dot.read(things[read])(), len(searches)


def old_method_is_freed():
    dot, things = warm()
    old = weakref.ref(things["Animal"].speak)
    assign(things["Animal"], "yap")
    return old() is None


def heard(read):
    things, words = family(), []
    for changed in "Animal", "Cat", "rex":
        assign(things[changed], changed)
        words += [read(things[name])() for name in ("rex", "tom")]
    return words


check("a hit makes no search", lambda: after(None), ("grunt", 0))
check("another class misses", lambda: after(None, read="tom"), ("miaow", 1))
check("a changed class misses", lambda: after("Dog"), ("yap", 1))
check("so does a changed ancestor", lambda: after("Animal"), ("yap", 1))
check("a changed cousin does not", lambda: after("Cat"), ("grunt", 0))
check("the instance comes first", lambda: after("rex")[0], "yap")
check("a replaced method is freed", old_method_is_freed, True)
real = heard(lambda obj: obj.speak)
check("Python agrees", lambda: heard(Dot("speak").read), real)
