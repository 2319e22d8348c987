# list[int] and its relations.


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


class A:
    pass


class B(A):
    pass


attempt(
    lambda: (
        list[int],
        dict[str, list[A]],
        tuple[int, ...],
        tuple[()],
        list["A"],
        list[None],
        list[int] | None,
        list[int] == list[int],
        list[int] == list[str],
        list[int]([1]),
        list[int].__origin__,
        dict[str, int].__args__,
        list[int].__name__,
        hash(list[int]) == hash(list[int]),
    )
)
attempt(lambda: isinstance([], list[int]))
attempt(lambda: issubclass(list, list[int]))
attempt(lambda: issubclass(list[int], list))
attempt(lambda: list[int][int])
attempt(lambda: isinstance(list[int], type))
attempt(
    lambda: (
        type(list[int]),
        type(list[int]).__name__,
        list[int].__class__,
        type(int | str),
        type(int | str).__name__,
    )
)


class L(list[int]):
    pass


print(L.__bases__, L.__orig_bases__, L[str], L[str]().__orig_class__)


class G:
    __class_getitem__ = classmethod(type(list[int]))


print(G[int, str])
