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
used(), lazy()
pass  #^ `inner` (from line 3) and `lazy` (from line 5, which a call alone #~ `used`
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
Batch().format(30)  #: `Batch()` is put first, as its `value`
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
