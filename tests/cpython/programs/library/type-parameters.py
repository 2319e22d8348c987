import typing
from typing import Callable, Generic, ParamSpec, TypeAliasType, TypeVar, TypeVarTuple


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)



class Box[T: int, *Ts, **P]:
    pass


def first[T: (str, bytes), U = list[T]](items: list[T]) -> T: ...


type Pair[T] = tuple[T, T]
type Tree = list[Tree] | Later
Later = int

T, Ts, P = Box.__type_params__
print(Box.__orig_bases__, Box.__mro__, T.__bound__, T.__module__, P.args, [*Ts])
print(Box[int, str, bytes, [int]], Box[int, ...]().__orig_class__)
print([(p.__constraints__, p.__default__) for p in first.__type_params__])
print(Pair[int], Pair.__value__[str], Tree.__value__, Tree | None, Pair.__module__)
attempt(lambda: Tree[int])

K = TypeVar("K", covariant=True, bound="Box")
V = TypeVar("V", int, str, default=str)
print(K, V, K.__bound__, K.__module__, K | None, V.evaluate_constraints(4))
print(dict[K, list[V]].__parameters__, dict[K, list[V]][int], (K | list[V])[int, str])
print(tuple[int, *Ts][str, bytes], tuple[*Ts][*tuple[int, ...]], Callable[P, K][[int], str])
print(ParamSpec("Q"), TypeVarTuple("Us").has_default(), TypeAliasType("A", int).__value__)
attempt(lambda: TypeVar("X", int))
attempt(lambda: TypeVar("X", covariant=True, contravariant=True))
attempt(lambda: list[K][int, str])
attempt(lambda: type("Plain", (Generic,), {}))
print(typing.Optional[int] == int | None, typing.Union[int, "Box", int], typing.List[int] | None)
