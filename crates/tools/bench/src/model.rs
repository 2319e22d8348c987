//! The model's side: the same operations on the same operands as in `driver.py`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cycle_collector::*;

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

fn add(a: &PyObject, b: &PyObject) -> Timer {
    timed([a, b], |[a, b]| binary_op(Op::Add, a, b))
}

fn multiply(a: &PyObject, b: &PyObject) -> Timer {
    timed([a, b], |[a, b]| binary_op(Op::Multiply, a, b))
}

fn read(obj: &PyObject, name: &str) -> Timer {
    timed([obj, intern(name)], |[obj, name]| object_get_attr(obj, name))
}

fn write(obj: &PyObject, name: &str) -> Timer {
    timed([obj, intern(name), &int(2000)], |[obj, name, value]| {
        object_set_attr(obj, name, Some(value))
    })
}

fn subscript(obj: &PyObject, key: &PyObject) -> Timer {
    timed([obj, key], |[obj, key]| get_item(obj, key))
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
    let less = |[a, b]: [&PyObject; 2]| rich_compare(a, b, CompareOp::Lt);
    Ok(vec![
        ("new float, freed", timed([], |[]| Ok(float(black_box(2.5))))),
        ("int + int", add(&int(1000), &int(2000))),
        ("int + float", add(&int(1000), &float(2.5))),
        ("int < int", timed([&int(1000), &int(2000)], less)),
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
