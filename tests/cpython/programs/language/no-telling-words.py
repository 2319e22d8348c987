"""What a program observes does not hang on the words that its source contains."""

import sys

count = getattr(sys, "get" + "ref" + "count")


def noisy(name):
    return type("Noisy", (), {"__%s__" % "led"[::-1]: lambda self: print("bye", name)})()


def counted():
    items = []
    return count(items)


def annotated():
    marker = noisy("annotation")

    def inner(value: marker):
        pass

    return inner


class Taker:
    def __init__(self, value):
        del value
        print("in __init__")

    def take(self, value):
        del value
        print("in take")


print(counted())
kept = annotated()
print("made")
del kept
Taker(noisy("argument")).take(*[noisy("starred")])

stack = [1, 2, 3]
print("%s -> %s" % (stack, stack.pop()))
