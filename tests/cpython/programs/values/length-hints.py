# Building a list asks the iterable for its length first.
def show(probe):
    try:
        print(repr(probe()))
    except Exception as error:
        print(type(error).__name__, error)


class A:
    def __iter__(self):
        print("iter")
        return iter("ab")

    def __len__(self):
        print("len")
        return 2


class B:
    def __iter__(self):
        print("iter")
        return self

    def __next__(self):
        raise StopIteration

    def __length_hint__(self):
        print("hint")
        return 2


class C:
    def __getitem__(self, i):
        return "ab"[i]

    def __len__(self):
        print("len")
        return 2


show(lambda: list(A()))
show(lambda: tuple(A()))
show(lambda: sorted(A()))
show(lambda: "".join(A()))
show(lambda: [].extend(A()))
show(lambda: dict([A()]))
show(lambda: (lambda *a: a)(*A()))
show(lambda: list(B()))
show(lambda: tuple(B()))
show(lambda: sorted(B()))
show(lambda: "".join(B()))
show(lambda: list(C()))
show(lambda: tuple(C()))
show(lambda: "".join(C()))
show(lambda: list(iter(C())))
show(lambda: list(reversed(C())))
show(lambda: dict([C()]))
show(lambda: sorted(C()))
show(lambda: list(enumerate(C())))
try:
    x = []
    x[:] = C()
except Exception as error:
    print(type(error).__name__, error)
