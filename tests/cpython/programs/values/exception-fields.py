# The exception classes that have fields of their own.
def show(action):
    try:
        print(repr(action()))
    except BaseException as error:
        print(type(error).__name__, error)


def changed(error, **fields):
    for name, value in fields.items():
        setattr(error, name, value)
    return error


show(lambda: AttributeError("a", name="n", obj=1).__reduce__())
show(lambda: AttributeError("a").__getstate__())
show(lambda: AttributeError(nam=1))
show(lambda: NameError(a=1, b=2))
show(lambda: (NameError("x", name="y").name, UnboundLocalError().name))
show(lambda: ImportError("a", name="n", name_from="x").__reduce__())
show(lambda: ModuleNotFoundError("a").__reduce__())
show(lambda: (str(changed(ImportError(1), msg="other")), ImportError(1, 2).msg))
show(lambda: (SystemExit(1, 2).code, SystemExit().code, StopIteration(3).value))
show(lambda: changed(ValueError(1), extra=2).__reduce__())
show(lambda: Exception().__setstate__(1))
error = KeyError()
error.__setstate__({"args": (1, 2), "more": 3})
print(repr(error), vars(error))

for args in [(), (1,), (1, "a"), (2, "a", "f"), (1, "a", "f", 3, "g"), (1, "a", None, 3, "g"), (1,) * 6]:
    error = OSError(*args)
    print(repr(error), error, error.errno, error.filename, error.filename2, error.__reduce__())
show(lambda: OSError(1, "a", a=1))
show(lambda: BlockingIOError(1, "a", 3).characters_written)
show(lambda: BlockingIOError(1, "a").characters_written)


class Late(OSError):
    def __init__(self, name):
        print(self.args, self.errno)
        super().__init__(2, "missing", name)


print(Late("file"))

for place in [1, (1,), (1,) * 5, (1,) * 8, ("/x/y.py", 1, 1, ""), (None, 3, 1, ""), ["f", None, 1, ""]]:
    show(lambda: str(SyntaxError("bad", place)))
error = TabError("m", ("f", 1, 2, "text", 3, 4))
print(error.msg, error.lineno, error.offset, error.text, error.end_lineno, error.end_offset, SyntaxError())

show(lambda: UnicodeEncodeError())
show(lambda: UnicodeEncodeError(1, 1, 1, 1, 1))
show(lambda: UnicodeEncodeError("a", "b", 1, 1, None))
show(lambda: UnicodeDecodeError("a", "b", 1, 1, ""))
print(UnicodeDecodeError("ascii", bytearray([200]), 0, 1, "why"), UnicodeDecodeError("a", bytes(2), 0, 2, "why"))
for start, end in [(0, 1), (1, 2), (0, 2), (2, 3), (-1, 0)]:
    print(UnicodeEncodeError("ascii", "é\u1234", start, end, "why"))
    print(UnicodeTranslateError("é\U00012345", start, end, "why"))
show(lambda: str(changed(UnicodeTranslateError("ab", 0, 2, "r"), object=1)))
show(lambda: changed(UnicodeTranslateError("ab", 0, 2, "r"), start="a"))

for bases in [(OSError, ImportError), (UnicodeEncodeError, UnicodeDecodeError), (KeyError, NameError)]:
    show(lambda: type("Both", bases, {})("text"))
