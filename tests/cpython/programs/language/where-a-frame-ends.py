"""Where an exception leaves a frame, and what a closing delegate sees being handled."""

import sys


class Quiet:
    def __enter__(self): ...
    def __exit__(self, *details): ...


def unmatched():
    try:
        raise KeyError
    except OSError:
        pass


def cleaned_up():
    try:
        raise KeyError
    finally:
        int()


def managed():
    with Quiet():
        raise KeyError


def raised_again():
    try:
        raise KeyError
    except KeyError as error:
        raise


def split():
    try:
        raise ExceptionGroup("both", [KeyError(), OSError()])
    except* OSError as error:
        pass


for function in unmatched, cleaned_up, managed, raised_again, split:
    try:
        function()
    except Exception as error:
        entry = error.__traceback__.tb_next
        print(function.__name__, entry.tb_lineno, entry.tb_frame.f_lineno)


def delegate():
    try:
        yield
    finally:
        print(repr(sys.exception().__context__))


def handling():
    try:
        raise KeyError
    except KeyError:
        yield from delegate()


generator = handling()
next(generator)
generator.close()


class Noisy(str):
    def __del__(self):
        print("free", self)


frame = (lambda own: sys._getframe())(Noisy("own"))
frame.f_locals["extra"] = Noisy("extra")
frame.clear()
