# Every combination of the parts of a format specification.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


def attempt(value, spec):
    try:
        return format(value, spec)
    except (ValueError, OverflowError) as error:
        return str(error)


def table(flags, kinds):
    for value in (-1234567, 1234.5678, -0.0001, "ab"):
        for flag in flags:
            print(
                value, flag, *[attempt(value, flag + kind) for kind in kinds], sep="|"
            )


K = ["", "d", "s", "x", "b", "c", "n", "f", "e", "g", "%"]
show(lambda: table(["", "8", "+", "*^9", ".2", ".0", "012"], K))
show(lambda: table(["#", "#.0", "#.3", "#012"], K))
show(lambda: table([",", "_", "012,", "011_", "0=9,", "*=12,", "<012,"], K))
show(lambda: table(["z", "z.1", " ", "=5", "-"], K))
