//! Calls, variables and errors.

use crate::check;

#[test]
fn a_default_is_made_once() {
    check(
        "\
def collect(item, into=[], *, seen={}):
    into.append(item)
collect(1)
collect(2)  #: the default, which is now `[1]` #: the default for `into` of `collect` #< 1
collect(3, [])  #! `into` is not given #: `seen` is not given
",
    );
}

#[test]
fn a_closure_reads_its_variable_late() {
    check(
        "\
class Early:
    def make(self):
        return Early
late = [lambda: n for n in range(3)]
late[0]()  #: `n` is read now #: has stored `2` in it
for colour in 'red', 'blue':
    late.append(lambda: colour)
late[3]()  #: `colour` is read now #< 6
Early().make()  #! is read now
",
    );
}

#[test]
fn a_variable_that_has_no_value_says_why() {
    check(
        "\
count = 0
def bump():
    count += 1
try:
    bump()  #: Line 3 assigns to `count`, which makes it local
except NameError as error:
    pass
try:
    error  #: which Python deletes when that block ends
except NameError:
    class Grid:
        size = 2
        rows = [size for _ in range(2)]  #: `size` belongs to the class `Grid`
",
    );
}

#[test]
fn a_none_is_traced_to_where_it_came_from() {
    check(
        "\
def total(prices):
    sum(prices)
def main():
    amount = total([1])  #: `total` comes to its end without a `return`
    names = ['b', 'a'].sort()  #: in place, and returns `None`
    for _ in range(3000):
        amount = amount
    names.append('c')  #: `names` is `None`. It was stored by line 5 #< 5
main()
",
    );
}

#[test]
fn what_is_put_first_is_counted() {
    check(
        "\
class Dog:
    def bark():
        pass
rex = Dog()
rex.speak = lambda self: 0
try:
    rex.speak()  #: no object is put first #: Only what is found on a class is bound
except TypeError:
    rex.bark()  #: the object is put first as one more
",
    );
}

#[test]
fn new_decides_whether_init_runs() {
    check(
        "\
class Once:
    only = None
    def __new__(cls):
        cls.only = cls.only or super().__new__(cls)
        return cls.only
    def __init__(self): pass
class Never:
    def __new__(cls): pass
    def __init__(self): pass
Once()  #! exists already
Once()  #: exists already #: is run on it again
Never()  #: so `__init__` is not called
",
    );
}

#[test]
fn a_call_may_run_nothing() {
    check(
        "\
import functools
def steps():
    yield
@functools.cache
def row(n):
    return [n]
steps()  #: runs none of the function's body
row(1).append(2)  #! does not run
row(1)  #: does not run the function #: `[1, 2]`
'text'.upper()  #: which is thrown away
",
    );
}

#[test]
fn an_error_may_be_dropped() {
    check(
        "\
def tidy():
    try:
        raise KeyError
    finally:
        return 1
def careful():
    try:
        raise KeyError
    except LookupError:
        return 1
    finally:
        pass
class Quiet:
    def __enter__(self): pass
    def __exit__(self, *error):
        return 'done'
tidy()  #: leaves a `finally` early
careful()  #! leaves a `finally` #: `KeyError` derives from the class `LookupError`
with Quiet():  #: returns `'done'`, which counts as true #! `Quiet()` is
    raise KeyError  #: This raises `KeyError`
",
    );
}

#[test]
fn a_default_is_not_blamed_for_an_argument_that_was_given() {
    check(
        "\
def scale(by=1): pass
def nothing(): pass
scale(*[1])  #! is not given
scale()  #: `by` is not given
nothing()  #! first
",
    );
}

#[test]
fn a_decorator_says_what_it_took_and_gave() {
    check(
        "\
def retry(times):
    def decorate(function): pass
    return decorate
def define():
    @retry
    def fetch(): pass
define()  #> The result is the function `decorate`
fetch = retry(0)
fetch  #: `fetch` is the function `decorate`
",
    );
}

#[test]
fn the_arguments_go_to_new_first() {
    check(
        "\
class Once(type):
    def __call__(cls):
        return super().__call__()
class Settings(metaclass=Once):
    def __init__(self): pass
Settings()  #! without a `return`
class Length(float):
    def __init__(self, size, unit): pass
try:
    Length(1, 'm')  #: go first to `float.__new__`
except TypeError:
    raise NotImplemented  #: a value for an operator to return
",
    );
}
