from enum import Enum


def double(n):
    return 2 * n


class Step(Enum):
    DOUBLE = double
    LENGTH = len
    SIZE = len
    WHOLE = int


print([step.name for step in Step])
print(Step.SIZE.name)
print(type(Step.DOUBLE).__name__)
