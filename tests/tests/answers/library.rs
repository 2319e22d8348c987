//! What the standard library decides.

use crate::check;

#[test]
fn a_dataclass_goes_by_its_fields() {
    check(
        "\
from dataclasses import dataclass
@dataclass(frozen=True)
class Point:
    x: list
    y = 0
Point(1) == Point(1)  #: its fields, `x` #: `y` is no field #: calls `Point.__eq__`
try:
    Point(1).x = 2  #: `Point` is frozen
except AttributeError:
    pass
try:
    {Point([])}  #: is that of a tuple of its fields
except TypeError:
    class Space(Point):
        z: int
Space(1, 2)  #: `Space` only inherits them
",
    );
}

#[test]
fn a_member_is_not_its_value() {
    check(
        "\
import enum
class Size(enum.Enum):
    BIG = 1
    LARGE = 1
    SMALL = 2,
Size.BIG == 1  #: `1` is its `value`
Size.LARGE  #: only a second name for `Size.BIG`
list(Size)  #: `Size.LARGE` is not a member of its own
Size(2)  #: `SMALL` with `(2,)`
",
    );
}

#[test]
fn an_abstract_class_has_the_last_word() {
    check(
        "\
from collections.abc import Iterable, Sized
class Row:
    def __getitem__(self, i): pass
    def __len__(self): pass
isinstance(Row(), Iterable)  #: lacks the `__iter__` that it looks for
isinstance(Row(), Sized)  #: `ABCMeta` has the last word
",
    );
}

#[test]
fn a_named_tuple_is_a_tuple() {
    check(
        "\
from collections import namedtuple
from functools import cache
Point, Size = namedtuple('Point', 'x'), namedtuple('Size', 'width')
Point(1) == Size(1)  #: compares the two as plain `tuple`s
point = Point(1)
point._replace(x=2)  #: which is thrown away
cache(len)([])  #: The cache makes a dictionary's key #: A `list` can change
",
    );
}

#[test]
fn a_class_may_only_look_abstract() {
    check(
        "\
from abc import ABC, abstractmethod
class Shape:
    @abstractmethod
    def area(self): pass
class Square(Shape):
    def area(self): pass
class Open(ABC): pass
Shape()  #: only `ABCMeta` heeds that
Square()  #! abstract
Open()  #: has no method that is marked abstract
",
    );
}

#[test]
fn the_library_may_call_the_program() {
    check(
        "\
import copy
class Twice(int):
    def __new__(cls, n):
        return super().__new__(cls, 2 * n)
two = Twice(1)
copy.copy(two)  #: calls `Twice.__new__`, with the class `Twice` as `cls` and `2` as `n`
",
    );
}

#[test]
fn other_code_is_called_by_its_right_name() {
    check(
        "\
import copy
copy.copy  #> The module has `copy` #! instance has
try:
    exec('1 / 0')  #: given to `exec` #! library
except ZeroDivisionError:
    open('x')  #: because the model lacks the built-in open #! Unsupported
",
    );
}
