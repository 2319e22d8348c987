"""Closing a generator with no `try` in force does not run its frame at all."""

import sys


class Endless:
    def __iter__(self):
        return self

    def __next__(self):
        return 1

    def __del__(self):
        print("  iterator dies under", sys._getframe(1).f_code.co_name)


def bare():
    for item in Endless():
        yield item


def guarded():
    try:
        for item in Endless():
            yield item
    finally:
        pass


def delegating():
    for _ in Endless():
        yield from [1]


def close(box):
    print("  gives", box[0].close())


def drop(box):
    box.clear()


def throw(box):
    try:
        box[0].throw(GeneratorExit)
    except GeneratorExit:
        print("  comes back")


def attempt(function, end, keeps_frame):
    print(function.__name__, end.__name__, keeps_frame)
    box = [function()]
    next(box[0])
    frame = box[0].gi_frame if keeps_frame else None
    end(box)
    print("  ended", frame and frame.f_lineno, [g.gi_frame for g in box])
    del frame
    print("  frame dropped")


for function in bare, guarded, delegating:
    for end in close, drop, throw:
        for keeps_frame in False, True:
            attempt(function, end, keeps_frame)
