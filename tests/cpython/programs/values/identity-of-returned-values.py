# Where a built-in hands back an object that it already had, and where it does not.
import sys


n, text = 10**6, "a b"
span, error = range(1000, n), ValueError(text)
print(span.start is span.start, span.stop is n, str(True) is repr(True))
print(str(error) is text, f"{text!s}" is text, sys.maxsize is sys.maxsize)
print(sum([], n) is n, next(enumerate("a", n))[0] is n)
print(list.append.__name__ is list.append.__name__)
