# Rounding and formatting floats at their edges.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


def table():
    for x in (
        0.5,
        2.5,
        -0.0,
        1e-05,
        99999.95,
        123456789.125,
        1e22,
        float("nan"),
        -float("inf"),
    ):
        print(
            [
                format(x, s)
                for s in (
                    "",
                    "#",
                    ".0f",
                    "#.0e",
                    ".3",
                    "#.3g",
                    "z.1f",
                    "015,.2f",
                    "_",
                    "010",
                    "E",
                    ".1%",
                    "n",
                    "=+9.1f",
                    "0<9,",
                )
            ]
        )
        print(
            [round(x, n) for n in (-400, -3, -1, 0, 1, 400)],
            "%g %r %+.2e %010.1f" % (x, x, x, x),
        )


show(lambda: table())
show(lambda: [format(n, "0" + str(w) + ",") for n in (1, -1234) for w in range(1, 11)])
show(lambda: [format(255, "#0" + str(w) + "_b") for w in range(10, 18)])
show(lambda: round(1.7e308, -308))
show(lambda: format(10**30, "e"))
show(lambda: format(10**400, "f"))
