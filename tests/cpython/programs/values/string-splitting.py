# Splitting strings into words, lines and parts.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: " a b  c ".split(None, 1))
show(lambda: " a b  c ".rsplit(None, 1))
show(lambda: " a b".split(maxsplit=0))
show(lambda: "a\r\nb\rc\n\nd".splitlines())
show(lambda: "a\r\nb\n".splitlines(True))
show(lambda: "aaa".rsplit("aa"))
show(lambda: "".split(","))
show(lambda: "".split())
show(lambda: "a,b".rpartition(","))
show(lambda: "a b ".split(None, 2))
