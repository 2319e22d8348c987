//! The dot, classes and `super`.

use crate::{check, trace_of, traced};

#[test]
fn creating_changing_deleting_and_hiding_are_told_apart() {
    check(
        "\
class Dog:
    legs = 4
rex = Dog()
rex.name = 'Rex'  #> Create `name` on the instance #! Change
rex.name = 'Max'  #> Change the instance's own `name` from `'Rex'` to `'Max'` #! Create
del rex.name  #> Delete the instance's own `name`
rex.legs  #: `rex` has no `legs` of its own, so it gets `Dog.legs` #< 2
rex.legs -= 1  #> hides `Dog.legs`, which is still `4`
rex.legs  #: the instance's own, `3` #: It hides `Dog.legs` #< 8
del rex.legs  #: `Dog.legs` is no longer hidden
setattr(rex, 'age', 3)  #> Create `age`
object.__setattr__(rex, 'age', 4)  #> Change the instance's own `age`
class Puppy(Dog): pass
Puppy.legs += 1  #: Create `legs` on `Puppy` #: hides `Dog.legs`
rex.name  #: deleted by line 6 #: fails with `AttributeError
",
    );
}

#[test]
fn a_private_name_is_mangled() {
    check(
        "\
class Account:
    def __init__(self):
        self.__balance = 1  #> turns `__balance` into `_Account__balance`
        self._Account__plain = self.__dict__  #! compiler
class Savings(Account):
    def show(self):
        return self.__balance
Savings().show()  #: There is no `_Savings__balance`, but there is `_Account__balance`
",
    );
}

#[test]
fn a_missing_attribute_is_traced_to_the_method_that_did_not_run() {
    check(
        "\
class Animal:
    def __init__(self):
        self.legs = 4
class Dog(Animal):
    def __init__(self):
        self.tricks = []
Dog().legs  #: `Animal.__init__` stores `legs` #: `Dog.__init__` comes before it
",
    );
}

#[test]
fn descriptors_answer_or_are_passed_over() {
    check(
        "\
from functools import cached_property
class Field:
    def __get__(self, obj, owner):
        return self.value
    def __set__(self, obj, value):
        self.value = value
class Item:
    price = Field()
    @cached_property
    def tax(self):
        return 5
    @property
    def size(self):
        return 1
items = [Item() for _ in range(700)]
for n, item in enumerate(items):
    item.price = n  #: is the `Field` descriptor, and not the instance
items[0].price  #: kept on the descriptor #: its 700th run, reached from line 17 #< 6
item.tax  #: has stored `5` as the instance's own `tax`
item.tax  #: whose `__get__` is not called #: by library code, during line 19
item.__dict__['size'] = 9
item.size  #: its own `size`, `9`, but it is not looked at
Item.size  #: the answer is the property itself
item.size = 2  #: a property with no setter
",
    );
}

#[test]
fn only_an_attribute_error_is_swallowed() {
    check(
        "\
class Order:
    @property
    def city(self):
        return self.custmer
    @property
    def share(self):
        return 1 / 0
class Guarded(Order):
    def __getattr__(self, name):
        raise AttributeError(name)
hasattr(Order(), 'city')  #: `hasattr` catches every `AttributeError` #: custmer
getattr(Guarded(), 'city', 0)  #: `city` exists, but `Order.city` raised
hasattr(Order(), 'share')  #> `hasattr` catches only `AttributeError`
",
    );
}

#[test]
fn a_hook_that_reaches_itself_is_named_before_the_steps_run_out() {
    check(
        "\
class Logged:
    def __setattr__(self, name, value):
        self.last = value
Logged().x = 1  #: is inside `Logged.__setattr__`, and calls it again
",
    );
}

#[test]
fn special_methods_are_looked_for_on_the_type() {
    check(
        "\
class Bag:
    def __getattr__(self, name):
        return lambda: 0
class Queue:
    def __len__(self):
        return 0
queue = Queue()
queue.__len__ = lambda: 3  #: look for it only on the class
len(queue)  #: has a `__len__` of its own, which is not used #< 8
bool(Queue())  #: no `__bool__`, so Python falls back on its `__len__` #: returns `0`
class Upper(dict):
    def __setitem__(self, key, value): pass
Upper().update(a=1)  #: `Upper.__setitem__` is not called
len(Bag())  #: its `__getattr__` is not asked
",
    );
}

#[test]
fn super_says_where_it_starts_and_what_it_finds() {
    check(
        "\
class Base:
    def greet(self): pass
class Left(Base):
    def greet(self):
        super().greet()  #> A bare `super()` takes `Left` #: `Right`, which is not a base of `Left`
class Right(Base):
    def greet(self): pass
class Both(Left, Right): pass
Both().greet()  #> Put an instance of `Both` first, as the `self` of `Left.greet`
class Wrong(Base, Left):  #: The bases put `Base` before `Left`
    pass
",
    );
}

#[test]
fn two_classes_of_one_name_are_told_apart() {
    check(
        "\
def rebuilt(cls):
    return type(cls.__name__, cls.__bases__, dict(cls.__dict__))
@rebuilt
class Van:
    def wheels(self):
        return super().wheels
van = Van()
class Van: pass
isinstance(van, Van)  #: two classes called `Van` #: has `Van#2`, made by line 2 #: `Van#3`
van.wheels()  #: takes `Van#1` #: an instance of `Van#2` #> (instance of Van) is not
",
    );
}

#[test]
fn super_shows_what_decides_before_it_raises() {
    let steps = trace_of(traced("class A: pass\nclass B: pass\nsuper(A, B())\n")).steps;
    let place =
        |words| steps.iter().position(|step| step.text.contains(words)).unwrap();
    let order =
        ["`super` needs `A`", "Look for `__class__`", "Raise `TypeError`"].map(place);
    assert!(order.is_sorted(), "{order:?}");
}

#[test]
fn the_dot_after_a_class_does_not_name_the_function_for_instances() {
    let steps = trace_of(traced("class A:\n    def x(self): pass\nA.x\n")).steps;
    let in_c = |anchor| counterparts::counterparts().find(|row| row.anchor == anchor);
    let names = Vec::from_iter(
        steps.iter().filter_map(|step| Some(in_c(&step.function)?.c_name)),
    );
    assert!(names.contains(&"_Py_type_getattro"), "{names:?}");
    assert!(!names.contains(&"_PyObject_GenericGetAttrWithDict"), "{names:?}");
}

#[test]
fn no_names_are_compared_inside_a_lookup() {
    check(
        "\
class A:
    colour = 1
name = ''.join(['col', 'our'])
getattr(A(), name)  #! `==` #: it gets `A.colour`
{'colour': 1}[name]  #> An entry has the same hash, but its key is another object #! Ask `str`
name == 'colour'  #> Ask `str` about `==`
",
    );
}

#[test]
fn a_class_says_what_its_statement_settled() {
    check(
        "\
import enum
class Plain: pass
class Point(Plain):  #: `Point` has `__slots__`, but `Plain` has none
    __slots__ = ('x',)
class Size(enum.Enum):  #: `Size.BIG` is not a member of its own
    LARGE = 1
    BIG = 1
class Tank:  #: The setter is on another property, `Tank.set_level`
    @property
    def level(self): pass
    @level.setter
    def set_level(self, value): pass
    def fill(self): pass
    def fill(self, litres): pass  #: A class has only one `fill` #< 13
class Tight:
    __slots__ = ('x',)
Tight().y = 1  #: has `__slots__`, for only `x`
",
    );
}

#[test]
fn a_missing_attribute_is_traced_to_where_the_chain_broke() {
    check(
        "\
class Base:
    def __init__(self, name):
        name = name
class Logging:
    def __init__(self):
        self.log = []
class Service(Base, Logging):
    def __init__(self):
        super().__init__('mail')
try:
    Service().log  #: `Base.__init__` comes before it in the MRO, and does not pass
except AttributeError:
    Service().name  #: only a variable of `Base.__init__`
",
    );
}

#[test]
fn super_can_find_the_function_that_is_running() {
    check(
        "\
class Base:
    def save(self):
        super(type(self), self).save()
class Child(Base): pass
Child().save()  #: the very function that is running
",
    );
}

#[test]
fn a_function_that_was_kept_is_not_looked_up_again() {
    check(
        "\
def logged(function):
    return lambda self: function(self)
class Base:
    def get(self): pass
    size = property(get)
    alias = get
    @logged
    def load(self): pass
class Child(Base):
    def get(self):
        return super().get()
Child().size  #: the `Child.get` from line 10 is not used #< 10
Child().alias()  #: the `Child.get` from line 10 is not used
Child().get()  #! is not used
Base.get(Child())  #! is not used
Base().size  #! is not used
Child().load()  #! is not used
",
    );
}

#[test]
fn a_callable_with_no_get_is_not_bound() {
    check(
        "\
class Counted:
    def __call__(self, *given): pass
class Dog:
    bark = Counted()
Dog().bark()  #: has no `__get__` #: It was stored by line 4. #! reached from
",
    );
}

#[test]
fn the_order_of_initialising_matters() {
    check(
        "\
class Base:
    def __init__(self):
        self.mode = 'slow'
        self.prepare()
    def prepare(self): pass
class Fast(Base):
    def __init__(self):
        self.mode = 'fast'
        super().__init__()
class Late(Base):
    def __init__(self):
        super().__init__()
        self.items = []
    def prepare(self):
        self.items
fast = Fast()
fast.mode  #: stored by line 3 #: That replaced what line 8 had stored
Late()  #: it is still running, and has not done that yet
",
    );
}

#[test]
fn a_hook_may_be_passed_over_or_store_nothing() {
    check(
        "\
class Config(dict):
    __getattr__ = dict.get
    def __getitem__(self, key):
        return super().__getitem__(key)
class Deaf:
    def __setattr__(self, name, value): pass
    @classmethod
    @property
    def name(cls): pass
config, deaf = Config(items=3), Deaf()
config.items  #: finds `dict.items`, so `Config.__getattr__` is not asked
config.port  #! is not asked
dict(config)  #: `Config.__getitem__` is not called
deaf.x = 1  #: leaves the instance with no `x`
Deaf.name  #: never calls its `__get__`
class Bag(dict): pass
bag = Bag()
bag.port = 80
bag['port']  #: is kept apart from its items
",
    );
}
