import copy
import inspect
from dataclasses import KW_ONLY, InitVar, asdict, dataclass, field, fields
from dataclasses import make_dataclass, replace
from typing import ClassVar


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)



@dataclass(order=True, frozen=True)
class Point:
    x: int
    y: int = 0


@dataclass(slots=True)
class Node:
    count: ClassVar[int] = 0
    where: Point
    next: Node | None = None
    others: list[Missing] = field(default_factory=list, repr=False)
    _: KW_ONLY
    scale: InitVar[float] = 1.0

    def __post_init__(self, scale):
        self.others.append(scale)


node = Node(Point(1), Node(Point(2, 3), scale=2))
print(node, asdict(node), Node.__slots__, Node.__match_args__)
print([f.type for f in fields(Node)])
print(Point.__doc__, inspect.signature(Point), sorted([Point(2), Point(1, 5)]))
print(replace(Point(1), y=2), copy.replace(Point(1), x=4), hash(Point(1)) == hash((1, 0)))
print(copy.deepcopy(node) == node, make_dataclass("Pair", ["a", ("b", int, 2)])(1))
node.next = node
print(node)
attempt(lambda: setattr(Point(1), "x", 2))
attempt(lambda: Point())
attempt(lambda: hash(node))
attempt(lambda: make_dataclass("Bad", [("a", list, [])]))
