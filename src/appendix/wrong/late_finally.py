from contextlib import closing


def lines(name):
    try:
        yield "a line"
    finally:
        print("closed", name)


first = lines("first")
next(first)
with closing(lines("second")) as second:
    next(second)
print("finished with both")
del first
