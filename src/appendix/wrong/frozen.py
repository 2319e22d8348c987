from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Point:
    x: int


try:
    Point(1).x = 5
except AttributeError as error:
    print(f"{type(error).__name__}: {error}")

print(replace(Point(1), x=5))
