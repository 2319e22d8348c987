# Each raise and each frame adds a line to the traceback.
def lines(e):
    tb, out = e.__traceback__, []
    while tb:
        out.append(tb.tb_lineno)
        tb = tb.tb_next
    return out


def a():
    try:
        1 / 0
    except Exception as e:
        raise e


def b():
    try:
        1 / 0
    except Exception:
        raise


def c():
    try:
        1 / 0
    finally:
        pass


def d():
    return [1 / x for x in (1, 0)]


def e():
    return "".strip().nope


def g():
    x = (1, len(""))
    a, b, c = tuple(x)


def h():
    assert len("")


for f in a, b, c, d, e, g, h:
    try:
        f()
    except Exception as x:
        print(lines(x))
