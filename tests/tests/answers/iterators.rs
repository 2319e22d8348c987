//! Iterators and generators.

use crate::{check, trace_of, traced};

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

#[test]
fn items_may_be_taken_by_way_of_something_else() {
    check(
        "\
numbers = iter([1, 2, 3, 4])
list(zip(numbers, 'a'))  #: is then lost
list(numbers)  #: has been drawn on already, by line 2
list(zip('ab', 'c', strict=False))  #! is then lost
evens = (n for n in [0, 2, 4])  #: takes its outermost iterable now
2 in evens  #: those are gone
list(enumerate(evens))  #: which line 6 has drawn on already
class Deck:
    def __init__(self):
        self.left = 1
    def __iter__(self):
        return self
    def __next__(self):
        self.left -= 1
        return [][0] if self.left > 0 else next(iter(''))
deck = Deck()
list(deck)  #! already
list(deck)  #: has been drawn on already
",
    );
}

#[test]
fn a_generator_ends_in_its_own_ways() {
    check(
        "\
from contextlib import contextmanager
def rows():
    return [1]
    yield
list(rows())  #: `[1]` is no item
@contextmanager
def lock():
    yield
try:
    with lock():  #: `KeyError` is thrown in at this `yield`
        raise KeyError
except KeyError:
    pass
def first():
    yield next(iter(''))
list(first())  #: so it is turned into a `RuntimeError`
",
    );
}

#[test]
fn a_turn_of_a_generator_expression_is_not_told_of_the_next() {
    let source = "big = (\n    n for n in [1, 5]\n    if n > 2\n)\nlist(big)\n";
    let steps = trace_of(traced(source)).steps;
    let first = steps.iter().find(|step| step.text.contains("`n > 2`")).unwrap();
    assert!(
        first.answer.iter().all(|reason| !reason.text.contains("`5`")),
        "{first:?}"
    );
}
