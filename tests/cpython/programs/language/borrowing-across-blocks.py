# A variable is counted while it is on the stack, unless it is used up in the same block.
from sys import getrefcount as count


def first(a, b):
    return count(a)


def arguments(flag):
    x = object()
    print(count(x), first(x, 1), first(x, flag or 1), first(x, 1 if flag else 2))
    print(first(x, [0 for _ in "a"]), first(x, all(_ for _ in "a")), first(x, x := None))


def maybe_unbound(flag):
    if flag:
        x = object()
    print(count(x), count(x))


def in_a_handler():
    x = object()
    try:
        raise KeyError
    except KeyError:
        print(count(x))


def after_a_store():
    x = object()
    for item in [x]: print(count(item))
    print([count(item) for item in [x]], [(item, count(x))[1] for item in [x]])


def suspended():
    x = object()
    print(first(x, (yield)), first(x, (yield from ())))


def captured():
    match object():
        case x if count(x):
            print(count(x))


arguments(True)
maybe_unbound(True)
in_a_handler()
after_a_store()
list(suspended())
captured()
