//! Sharing, operators, conditions and keys.

use crate::{check, trace_of, traced};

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
Unit() + Own()  #: `Own` is a subclass of `Unit` with a `__radd__` of its own, so the right operand is asked first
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
fn a_comparison_may_be_answered_by_another() {
    check(
        "\
class Rank:
    def __lt__(self, other):
        return True
    def __eq__(self, other):
        return True
Rank() > Rank()  #: the operands are swapped, and `Rank.__lt__` is asked
Rank() != Rank()  #: the opposite of what `__eq__` says
class Name(str):
    def __eq__(self, other): pass
Name('a') != Name('A')  #: inherits `str.__ne__`
int('1') is int('2')  #: two objects #! afresh
try:
    sum([Rank()])  #: `sum` starts from `0`
except TypeError:
    Rank() <= Rank()  #: does not work one comparison out from the others
",
    );
}

#[test]
fn a_condition_may_not_look_at_everything() {
    check(
        "\
first, empty = KeyError, []
first or empty  #: `or` gives its left operand itself #! not called
empty and first  #: `and` gives its left operand itself, `[]`
empty or first  #! gives its left
0 in empty == False  #: is a chain #: It is `empty` that goes on
",
    );
}

#[test]
fn a_change_may_miss_its_mark() {
    check(
        "\
table = {'a': [1]}
table.get('b', []).append(1)  #: the change is lost
table.get('a', []).append(1)  #! lost
for row in table['a']:
    row = row * 2  #: It puts nothing back
row = 0  #! nothing back
keys = table.keys()  #: is a view
table['c'] = 1  #: held as `table` and the `dict_keys` in `keys`
def fresh(): pass
table.setdefault('a', fresh())  #: `fresh()` was run all the same
[0][1 / 1]  #: A position needs `__index__`
",
    );
}

#[test]
fn an_operator_is_blamed_only_if_nobody_took_it() {
    check(
        "\
import heapq
class Point:
    def __eq__(self, other): pass
def attempt(task):
    try:
        task()
    except TypeError:
        pass
attempt(lambda: '%s' % (1, 2))  #! __rmod__ #: not all arguments converted
attempt(lambda: 'a' + 1)  #: `int.__radd__` does not take a `str`
attempt(lambda: (1, {}) < (1, None))  #: by the first items that are not equal #! __gt__
attempt(lambda: heapq.heappush([(1, {})], (1, None)))  #: neither can say which is less
attempt(lambda: sorted([1, 'a']))  #: comes to a `str` and an `int`
attempt(lambda: {Point()})  #: Defining `__eq__` in `Point`
big = 1e16
big + 1  #: the nearest one to the result is `1e+16` itself
big + 0  #! nearest
first = second = [1]
first = first + [2]  #: is still held as `second`
first = first + [3]  #! still held
",
    );
}

#[test]
fn the_left_operand_declines_before_it_is_turned_into_a_float() {
    let answer = &trace_of(traced("1 + 2.5")).steps[0].answer;
    let place = |words| answer.iter().position(|r| r.text.contains(words)).unwrap();
    assert!(place("`NotImplemented`") < place("is turned into"));
}

#[test]
fn an_augmented_assignment_does_assign() {
    check(
        "\
class Basket:
    def __init__(self):
        self._items = []
    items = property(lambda self: self._items, lambda self, new: None)
basket = Basket()
basket.items += [1]  #: its setter is called #! nothing is assigned
",
    );
}
