//! The model's side: the same operations on the same operands as in `driver.py`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use built_ins::quick::item_under;
use specialisation::*;

/// Does an operation so many times, and says how long that took.
pub type Timer = Box<dyn Fn(u32) -> PyResult<Duration>>;

/// The compiler is kept from knowing the operands, afresh on every turn of the loop.
fn timed<const N: usize, R>(
    operands: [&PyObject; N],
    operation: impl Fn([&PyObject; N]) -> PyResult<R> + 'static,
) -> Timer {
    let operands = operands.map(PyObject::new_ref);
    Box::new(move |count| {
        let (operands, start) = (operands.each_ref().map(|obj| &**obj), Instant::now());
        for _ in 0..count {
            drop(black_box(operation(operands.map(black_box))?));
        }
        Ok(start.elapsed())
    })
}

/// The same for an operation that has a short cut, which is tried first while specialising.
fn timed_either<const N: usize, R>(
    operands: [&PyObject; N],
    short_cut: impl Fn([&PyObject; N]) -> Option<PyResult<R>> + 'static,
    long_way: impl Fn([&PyObject; N]) -> PyResult<R> + Copy + 'static,
) -> Timer {
    let plain = timed(operands, long_way);
    let quick =
        timed(operands, move |all| short_cut(all).unwrap_or_else(|| long_way(all)));
    Box::new(move |count| if is_specialising() { quick(count) } else { plain(count) })
}

fn new_float() -> Timer {
    timed_either(
        [],
        |[]| Some(Ok(quick_float(black_box(2.5)))),
        |[]| Ok(float(black_box(2.5))),
    )
}

fn add(a: &PyObject, b: &PyObject) -> Timer {
    let cache = OperatorCache::new(Op::Add);
    timed_either(
        [a, b],
        move |[a, b]| cache.apply(a, b).map(Ok),
        |[a, b]| binary_op(Op::Add, a, b),
    )
}

fn less(a: &PyObject, b: &PyObject) -> Timer {
    timed_either(
        [a, b],
        |[a, b]| quick_comparison(a, b, CompareOp::Lt).map(boolean).map(Ok),
        |[a, b]| rich_compare(a, b, CompareOp::Lt),
    )
}

fn multiply(a: &PyObject, b: &PyObject) -> Timer {
    timed([a, b], |[a, b]| binary_op(Op::Multiply, a, b))
}

fn read(obj: &PyObject, name: &str) -> Timer {
    let cache = DotCache::new(name);
    timed_either(
        [obj, intern(name)],
        move |[obj, _]| cache.get(obj),
        |[obj, name]| object_get_attr(obj, name),
    )
}

fn write(obj: &PyObject, name: &str) -> Timer {
    let cache = DotCache::new(name);
    timed_either(
        [obj, intern(name), &int(2000)],
        move |[obj, _, value]| cache.set(obj, value),
        |[obj, name, value]| object_set_attr(obj, name, Some(value)),
    )
}

fn subscript(obj: &PyObject, key: &PyObject) -> Timer {
    timed_either(
        [obj, key],
        // SAFETY: the item is counted at once.
        |[obj, key]| Some(Ok(unsafe { item_under(obj, key) }?.new_ref())),
        |[obj, key]| get_item(obj, key),
    )
}

fn make_classes(speak: &PyObject) -> PyResult<Timer> {
    let body = dict(&[(intern("legs"), &int(4)), (intern("speak"), speak)])?;
    let make = timed([intern("Dog"), &tuple([]), &body], |args| call(TYPE_TYPE, &args));
    Ok(Box::new(move |count| Ok(make(count)? + time_collection())))
}

fn time_collection() -> Duration {
    let start = Instant::now();
    collect();
    start.elapsed()
}

fn collect_cycles(class: Owned<PyTypeObject>) -> Timer {
    let once = move || {
        set_gc_enabled(false);
        for _ in 0..100_000 {
            let (first, second) = (call(&class, &[])?, call(&class, &[])?);
            set_attr(&first, "other", &second)?;
            set_attr(&second, "other", &first)?;
        }
        set_gc_enabled(true);
        Ok(time_collection())
    };
    Box::new(move |count| (0..count).map(|_| once()).sum())
}

fn instance(class: &PyObject, names: &[impl AsRef<str>]) -> PyResult {
    let new = call(class, &[])?;
    for name in names {
        object_set_attr(&new, intern(name.as_ref()), Some(&int(1000)))?;
    }
    Ok(new)
}

fn words(count: usize) -> Vec<String> {
    (0..count).map(|n| format!("k{n}")).collect()
}

/// How many of the operations, from the top, count towards the geometric mean.
pub const HEADLINE: usize = 13;

/// Every operation, by the name that CPython's side knows it by.
pub fn operations() -> PyResult<Vec<(&'static str, Timer)>> {
    let speak = def("speak", ["self"], |_| Ok(none()));
    let getter = def("getter", ["self"], |_| Ok(none()));
    let setter = def("setter", ["self", "value"], |_| Ok(none()));
    let property = call(&PROPERTY_TYPE, &[&getter, &setter])?;
    let plain = new_class("Plain", &[], &[])?;
    let point = new_class("Point", &[], &[("speak", &speak), ("p", &property)])?;
    let point = instance(&point, &["x", "y", "z"])?;
    let wide = instance(&*new_class("Wide", &[], &[])?, &words(100))?;
    let slots = tuple([string("x"), string("y")]);
    let slotted = new_class("Slotted", &[], &[("__slots__", &slots)])?;
    let slotted = instance(&slotted, &["x", "y"])?;
    let top = new_class("Top", &[], &[("x", &int(1000))])?;
    let deep = (0..8).try_fold(top, |base, _| new_class("Deep", &[&base], &[]))?;
    let (row, table) = (list((1000..1010).map(int).collect::<Vec<_>>()), dict(&[])?);
    words(10).iter().try_for_each(|word| set_item(&table, intern(word), &int(1000)))?;
    let count = new_class("Count", &[&INT_TYPE], &[])?;
    let stack = new_class("Stack", &[&LIST_TYPE], &[])?;
    let pow = |base, exponent| power(&int(base), &int(exponent), &NONE);
    let remainder = |[a, b]: [&PyObject; 2]| binary_op(Op::Remainder, a, b);
    Ok(vec![
        ("new float, freed", new_float()),
        ("int + int", add(&int(1000), &int(2000))),
        ("int + float", add(&int(1000), &float(2.5))),
        ("int < int", less(&int(1000), &int(2000))),
        ("instance attribute get", read(&point, "y")),
        ("instance attribute set", write(&point, "y")),
        ("__slots__ get", read(&slotted, "y")),
        ("class attribute, 8 bases up", read(&*call(&deep, &[])?, "x")),
        ("bind a method", read(&point, "speak")),
        ("property get, native getter", read(&point, "p")),
        ("make and free an instance", timed([&plain], |[class]| call(class, &[]))),
        ("list[i]", subscript(&row, &int(5))),
        ("dict[str]", subscript(&table, intern("k5"))),
        ("property set, native setter", write(&point, "p")),
        ("attribute get, 100 attributes", read(&wide, "k50")),
        ("int + int, of a subclass", add(&*call(&count, &[&int(1000)])?, &int(2000))),
        ("list[-1]", subscript(&row, &int(-1))),
        ("dict[int]", subscript(&*dict(&[(&int(5), &NONE)])?, &int(5))),
        ("list[i], of a subclass", subscript(&*call(&stack, &[&row])?, &int(5))),
        ("40-bit int + int", add(&*pow(3, 25)?, &*pow(7, 14)?)),
        ("100-bit int + int", add(&*pow(3, 63)?, &*pow(7, 35)?)),
        ("100-bit int * int", multiply(&*pow(3, 63)?, &*pow(7, 35)?)),
        ("100-bit int % 40-bit int", timed([&*pow(3, 63)?, &*pow(7, 14)?], remainder)),
        (
            "200-bit int % 100-bit int",
            timed([&*pow(3, 126)?, &*pow(7, 35)?], remainder),
        ),
        ("1,000-bit int + int", add(&*pow(3, 630)?, &*pow(7, 356)?)),
        ("1,000-bit int * int", multiply(&*pow(3, 630)?, &*pow(7, 356)?)),
        ("make and free a class", make_classes(&speak)?),
        ("collect 100,000 cycles", collect_cycles(plain)),
    ])
}
