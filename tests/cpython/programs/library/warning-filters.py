import warnings


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)



def old():
    warnings.warn("use another", DeprecationWarning, stacklevel=2)


@warnings.deprecated("gone soon")
class Legacy:
    pass


print([(action, kind.__name__, module) for action, _, kind, module, _ in warnings.filters])
for action in "default", "always", "once", "module", "ignore":
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter(action)
        for _ in range(2):
            old()
        old()
        warnings.warn(UserWarning("plain"))
        Legacy()
    print(action, [(w.category.__name__, str(w.message), w.lineno) for w in caught])

with warnings.catch_warnings():
    warnings.filterwarnings("error", message="USE")
    attempt(old)
attempt(lambda: warnings.warn("x", int))
