# globals() is the live dictionary of the module.


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


print(list(globals()), dir(), vars() is globals() is locals())
globals()["made"] = 3
print(made)
del globals()["made"]
attempt(lambda: made)
try:
    for k in globals():
        pass
except RuntimeError as e:
    print(e)


class A:
    pass


class B(A):
    pass


print(
    [k for k, v in list(globals().items()) if isinstance(v, type)],
    globals().get("A"),
    attempt.__globals__ is globals(),
    [k for k, v in list(globals().items()) if callable(v)],
)

for name in "len", "open":
    try:
        eval(name, {"__builtins__": {"abs": abs}})
    except NameError as error:
        print(error)
