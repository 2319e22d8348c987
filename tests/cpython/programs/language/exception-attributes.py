# The attributes that particular exception classes have.
def t(f, *args, **kwargs):
    try:
        print(repr(f(*args, **kwargs)))
    except BaseException as e:
        print(type(e).__name__, e)


t(lambda: StopIteration(1, 2).value)
t(lambda: SystemExit(1, 2).code)
t(lambda: SystemExit().code)
e = StopIteration(1)
e.args = (2,)
print(e.value)
e.value = 5
print(e.value)
try:
    nope
except NameError as e:
    print(e.name)
try:
    (1).zz
except AttributeError as e:
    print(e.name, e.obj)
try:
    getattr(2, "yy")
except AttributeError as e:
    print(e.name, e.obj)
e = AttributeError("m", name="n", obj=3)
print(e, e.name, e.obj)
t(lambda: AttributeError(z=1))
t(lambda: NameError("x", name="y").name)
e = ValueError()
e.add_note("a")
e.add_note("b")
print(e.__notes__, vars(e))
t(e.add_note, 1)
for n in "__cause__ __context__ __traceback__ args __suppress_context__".split():
    t(setattr, e, n, 1)
    t(delattr, e, n)
t(e.with_traceback, 1)


class S(StopIteration):
    def __init__(self):
        pass


print(S().value)
