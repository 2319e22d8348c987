//! Sharing, operators, keys and iterators.

use crate::check;

#[test]
fn one_object_may_have_several_names() {
    check(
        "\
import copy
first = [1]
second = first  #: Nothing is copied
second += [2]  #: changes the object in place #: held as `first` and `second`
print(first)  #: line 4 used an augmented assignment #< 4
second = second + [3]  #! in place
point = other = (1,)
point += (2,)  #: `tuple` has no `__iadd__`, so this makes a new object
grid = [[0]] * 2  #: repeats a reference
grid[0][0] = 1  #: held as `grid[0]` and `grid[1]`
print(grid)  #: The `list` inside is one object #< 10
copy.copy(grid)  #: a shallow copy
copy.deepcopy(grid)  #! shallow
pair = ([],)
pair[0] += [1]  #: has been changed already, and stays `[1]`
",
    );
}

#[test]
fn a_change_that_failed_is_not_blamed() {
    check(
        "\
row = []
row.append(1)
try:
    row.remove(2)
except ValueError:
    print(row)  #: line 2 called its `append`
",
    );
}

#[test]
fn the_hash_decides_whether_eq_is_asked() {
    check(
        "\
class Seat:
    def __init__(self, n):
        self.n = n
    def __eq__(self, other):
        return True
    def __hash__(self):
        return self.n
seat = Seat(1)
seats = {seat: 'mine'}
Seat(2) in seats  #> No entry has this hash, so `__eq__` is not asked
Seat(2) not in set(seats)  #: No entry has this hash
Seat(1) in seats  #! No entry #: `Seat.__eq__`, which returns `True`
{Seat(1), Seat(2)}  #: No two of these have the same hash
seat.n = 3
seats.get(seat)  #: holds this very object, but under the hash that it had #< 14
{1: 'int', True: 'bool'}  #: they are one key
class Point:  #> Defining `__eq__` in `Point` set its `__hash__` to `None`
    def __eq__(self, other): pass
seats[Point(), 0] = 1  #: Defining `__eq__` in `Point` #< 18
",
    );
}

#[test]
fn operands_are_asked_in_turn() {
    check(
        "\
class Unit:
    def __add__(self, other):
        return NotImplemented
    def __radd__(self, other):
        return 1
class Own(Unit):
    def __radd__(self, other):
        return 2
class Same(Unit): pass
0 + Unit()  #: `int` answers `NotImplemented`, so the right operand is asked
Unit() + Own()  #: `Own` is a subclass of `Unit`, so the right operand is asked first
Unit() + Same()  #: only inherits `__radd__`
Unit() == Unit()  #: `Unit` defines no `__eq__`
class Count(int): pass
Count(1) + 1  #: the result is a plain `int`
Unit() + Unit()  #: `__radd__` is not tried when both operands have one type
",
    );
}

#[test]
fn numbers_are_rounded_where_they_are() {
    check(
        "\
print(1 + 2.5)  #> The `int` `1` is turned into the `float` `1.0` #! last reference #! rounded
n = 2**53 + 1
n + 0.0  #> the `int` `9007199254740993` is rounded to `9007199254740992.0`
float(n)  #: is rounded to
n == 2.0**53  #: compared exactly
0.1 + 0.2  #: `0.1` is really 0.10000000000000000555
0.5 + 0.25  #! really
-7 // 2  #: rounds down
round(2.5)  #: a tie goes to the even neighbour
int('256') is int('256')  #: only one of each `int` from -5 to 256
int('257') is int('257')  #: are two objects
",
    );
}

#[test]
fn an_iterator_does_not_start_again() {
    check(
        "\
squares = (n * n for n in range(3))
sum(squares)  #! already
sum(squares)  #: It has finished #< 2
stock = {'a': 0, 'b': 0}
for name in stock:  #: line 6 deleted an item
    del stock[name]  #: A loop is going through `stock`
",
    );
}
