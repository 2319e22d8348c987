//! What did not happen, and the earlier line that saw to it.

use crate::check;

#[test]
fn a_method_that_is_skipped_in_the_mro_is_named() {
    check(
        "\
class Part:
    def close(self): pass
class Buffered(Part):
    def close(self):
        Part.close(self)  #: skips `Audited.close`
class Audited(Part):
    def close(self):
        super().close()
class Quiet(Part):
    def close(self): pass
class Ledger(Buffered, Audited): pass
class Diary(Quiet, Audited): pass
Buffered().close()  #! skips
Quiet().close()  #! does not call `super()`
Ledger().close()  #~ skips
Diary().close()  #: does not pass the call on to `Audited.close`
pass  #^ In `Buffered.close`, line 5 (its 2nd run, reached from line 15): Naming `Part`
",
    );
}

#[test]
fn a_chain_of_initialisers_that_is_broken_is_named() {
    check(
        "\
class Base:
    def __init__(self): pass
class Rude(Base):
    def __init__(self): pass
class Polite(Base):
    def __init__(self):
        Base.__init__(self)
Polite()  #! does not call `super()`
Rude()  #: does not pass the call on to `Base.__init__`
",
    );
}

#[test]
fn functions_that_never_ran_are_listed() {
    check(
        "\
def used():
    def inner():
        return 1
def lazy():
    yield
used()
lazy()
pass  #^ `inner` (its body is at line 3) and `lazy` (its body is at line 5, which a call alone #~ `used`
",
    );
}

#[test]
fn an_empty_instance_that_is_dropped_is_recalled() {
    check(
        "\
class Box:
    def __len__(self): return len(items)
items = [1]
box = Box() or None  #! counts as false
items.clear()
print(not box)  #: `box` is not `None`, but counts as false
box = box or None  #: So `or` drops it
items = items or [2]
pass  #^ Line 7: `box` is not `None` #^ Line 8: `items` is `[]`
",
    );
}

#[test]
fn a_generator_that_is_left_paused_says_what_holds_it() {
    check(
        "\
def scan():
    try:
        yield from [1, 2]
    finally:
        pass
def plain():
    yield
for row in scan():
    break  #! still held #! which raises #! AttributeError
rows = scan()
for row in rows:
    break  #: leaves `scan` paused on line 3. The generator is still held by `rows`
rows, others = scan(), plain()
next(rows)  #: leaves `scan` paused
next(others)  #! leaves `plain` paused
",
    );
}

#[test]
fn a_key_that_has_changed_is_named() {
    check(
        "\
class Seat:
    def __init__(self, row):
        self.row, self.note = row, ''
    def key(self): return self.row
    def __hash__(self): return hash(self.key())
    def __eq__(self, other): return self.row == other.row
seat = Seat(3)
meals = {seat: 'fish'}
seat.note = 'aisle'  #! stays filed
Seat(5) in meals  #! is filed under
seat.row = 5  #: `seat` is a key of `meals`, and its `__hash__` reads `row`
Seat(5) in meals  #: The key `<Seat row=5 note='aisle'>` is filed under #< 11
",
    );
}

#[test]
fn members_that_are_equal_numbers_are_one_key() {
    check(
        "\
from enum import IntEnum
class Sensor(IntEnum):
    SMOKE = 2
class Command(IntEnum):
    RESET = 2
routes = {}
routes[Sensor.SMOKE] = 'alarm'
routes[Command.RESET] = 'restart'  #: equal to `Sensor.SMOKE`, as a plain number #: value is replaced
routes[Sensor.SMOKE]  #: `{Sensor.SMOKE: 'restart'}` #: replaced what line 7 had stored
",
    );
}

#[test]
fn a_copy_takes_a_cached_value_with_it() {
    check(
        "\
import copy, functools
class Quote:
    @functools.cached_property
    def total(self): return 120
quote = Quote()
copy.copy(quote)  #! copies the instance's own
quote.total
other = copy.copy(quote)  #: copies the instance's own `total`, `120`
other.total  #: stored by library code, during line 8 #< 8
",
    );
}

#[test]
fn a_store_that_goes_past_the_class_says_so() {
    check(
        "\
class Check:
    def __get__(self, obj, owner): pass
    def __set__(self, obj, value): pass
class Proxy:
    tags = []
    def __getattr__(self, name): pass
    def __call__(self): pass
class Plain: pass
class Contact(Plain):
    __slots__ = ('email',)
proxy = Proxy()
proxy.level = 5  #: `Proxy.__getattr__` has no part in a store
proxy.level  #> `Proxy` has a `__getattr__`, which is kept #> `object` has a `__getattribute__`
proxy.tags += [1]  #: which is that very object #! is still
proxy.__call__ = print  #: Only a dot will find it #! hides
Plain().age = Check()  #: A descriptor works only on a class
Contact().phone = 1  #: but `Plain` has none
try:
    setattr(1, 'x', 2)  #: `setattr(1, 'x', 2)` fails #! Assigning to
except AttributeError: pass
",
    );
}

#[test]
fn what_was_found_instead_is_named() {
    check(
        "\
def label(value, suffix=''): pass
class Client:
    format = label
    def __init__(self):
        self.__limit = 3
    def limit(self):
        return self.__limit  #: `_Batch__limit`, which is `6`, is a separate attribute
class Batch(Client):
    def __init__(self):
        super().__init__()
        self.__limit = 6
    def __radd__(self, other): return other == 0
    def __add__(self, other): pass
class Rush(Batch):
    def __radd__(self, other): return other == 0
Batch().limit()
Batch().format(30)  #: found on a class is bound, so `Batch()` is put first
Client() + Batch()  #! AttributeError
Batch() + Rush()  #: with a `__radd__` of its own #: so `other == 0` goes by identity
",
    );
}

#[test]
fn a_change_is_traced_to_its_line() {
    check(
        "\
import weakref
class Page: pass
closed = [
    str(1),
]
closed  #: line 4 (in the statement from line 3) #< 4
page = Page()
weakref.finalize(page, closed.append, 'page')
del page
closed  #: library code called its `append`, during line 9
count = 1
count += 1  #! Whoever else
",
    );
}

#[test]
fn a_field_that_is_not_compared_is_named() {
    check(
        "\
from dataclasses import dataclass, field
@dataclass
class User:
    name: str
    mail: str = field(compare=False)
User('a', 'x') == User('a', 'y')  #: Comparing leaves out `mail`
",
    );
}

#[test]
fn a_check_or_a_hook_that_the_library_passes_over_is_named() {
    check(
        "\
import abc, dataclasses
class Store(abc.ABC):
    @abc.abstractmethod
    def flush(self): pass
class Memory(dict, Store): pass
Memory()  #: still has the abstract `flush` #: made by `dict.__new__`
@dataclasses.dataclass
class Payment:
    amount: int = 1
class Refund(Payment):
    def __post_init__(self): pass
Refund()  #: `Payment.__init__` does not call `Refund.__post_init__`
@dataclasses.dataclass
class Fee(Refund):
    amount = 5
Fee()  #! does not call #^ `amount` in `Fee` changes no default
",
    );
}

#[test]
fn what_the_library_goes_by_is_named() {
    check(
        "\
import collections, functools, weakref
@functools.total_ordering
class Version:
    def __lt__(self, other): return False
Version() > Version()  #: `Version` defines no `__eq__`
Version() >= Version()  #! defines no `__eq__`
stock = collections.Counter(nuts=-5)
stock += collections.Counter(bolts=1)  #: only the counts that are above zero
stock.items()  #! __missing__
class User:
    def __hash__(self): return 1
    def __eq__(self, other): return True
drafts, left, right = weakref.WeakKeyDictionary(), User(), User()
drafts[left] = 1  #! older
drafts[right] = 2  #: lasts as long as the older `User` does
",
    );
}

#[test]
fn what_a_copy_does_not_copy_is_named() {
    check(
        "\
import copy
class Page:
    def __init__(self):
        self.commands = {'show': lambda: self}
class Full(Exception):
    def __init__(self, who):
        super().__init__(f'{who} is full')
page = Page()
copy.deepcopy(page)  #: does not copy the function `<lambda>` #: the original, `page`
copy.copy(Full('ann'))  #: `'ann is full'` as `who` #: calling the class again
",
    );
}

#[test]
fn what_was_offered_and_not_taken_is_recalled() {
    check(
        "\
class Routed(type):
    path = property(lambda cls: '/')
class Staff(metaclass=Routed):
    path = '/staff'
Staff.path  #: `Staff` has its own `path`, `'/staff'`, but it is not looked at
known = {}
known.setdefault('csv', 1)  #! there already
known.setdefault('csv', 2)  #: keeps `1`, and does not store `2`
known  #: when line 7 called its `setdefault`
try:
    try:
        raise KeyboardInterrupt
    except Exception:
        pass
except ValueError:
    pass
except BaseException:
    pass
pass  #^ `except` on line 13 asks for #~ `except` on line 15
",
    );
}

#[test]
fn a_statement_with_nothing_to_run_is_no_run_of_the_next_line() {
    let source = "class Point:\n    x: int\n    y = 0\n";
    assert_eq!(crate::trace_of(crate::traced(source)).runs, [1, 0, 1]);
}

#[test]
fn a_generator_is_reached_from_the_loop_that_resumes_it() {
    check(
        "\
def rows():
    for n in range(2):
        row = [n]
        yield row  #: line 3 (its 2nd run, reached from line 5)
for row in rows():
    pass
",
    );
}
