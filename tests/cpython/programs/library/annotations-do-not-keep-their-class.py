# A class's annotations hold its dictionary, which need not hold the class.
import dataclasses
import gc


class Base:
    __slots__ = ()


@dataclasses.dataclass(slots=True)
class Point(Base):
    x: int


gc.collect()
print(len(Base.__subclasses__()))


class Reading:
    Unit = float
    value: Unit


annotate = Reading.__annotate__
Reading.Unit = complex
del Reading
print(gc.collect(), annotate(1))
del annotate
print(gc.collect())
