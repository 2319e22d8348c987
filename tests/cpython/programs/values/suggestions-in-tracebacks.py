# The last lines of a traceback: suggestions, notes, groups and places in a source.
import sys


class Lines:
    text = ""

    def write(self, text):
        self.text += text


def report(source):
    try:
        exec(source, globals())
    except BaseException as error:
        sys.stderr = Lines()
        sys.excepthook(type(error), error, None)
        text, sys.stderr = sys.stderr.text, sys.__stderr__
        unwanted = [__file__, "exec(", "return ", "~", "^^^^"]
        print(*(line for line in text.splitlines() if not any(part in line for part in unwanted)), sep="\n")


class Shop:
    class Closed(Exception):
        __module__ = "high_street"

    stock = _secret = 1

    def count(self):
        return stock

    def peek(self):
        return self.secret


for source in [
    "[].apend",
    "Shop().secret",
    "Shop().peek()",
    "Shop().count()",
    "Shop.stok",
    "pritn",
    "math",
    "tyme = 1; time",
    "(lambda colour: color)(1)",
    "from sys import exitt",
    "raise Shop.Closed from KeyError('k')",
    "raise SyntaxError('bad', ('f.py', 3, 7, '   abc def ghi\\n', 3, 10))",
    "e = OSError(2, 'two\\nlines'); e.add_note('noted'); raise ExceptionGroup('top', [e, ExceptionGroup('in', [TypeError()] * 17)])",
]:
    report(source)
