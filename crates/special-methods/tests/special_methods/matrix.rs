//! Replays `matrix.txt`, which `matrix.py` recorded and explains.

use crate::*;

fn dunders(symbol: &str) -> &'static [&'static str] {
    match symbol {
        "+" => &["__add__", "__radd__"],
        "+=" => &["__add__", "__radd__", "__iadd__"],
        "*" => &["__mul__", "__rmul__"],
        "*=" => &["__mul__", "__rmul__", "__imul__"],
        "**=" => &["__pow__", "__rpow__", "__ipow__"],
        "pow" => &["__pow__", "__rpow__"],
        "<" => &["__lt__", "__gt__"],
        _ => &["__eq__", "__ne__"],
    }
}

fn operate(symbol: &str, a: &PyObject, b: &PyObject) -> PyResult {
    match symbol {
        "+" => binary_op(Op::Add, a, b),
        "+=" => inplace_op(Op::Add, a, b),
        "*" => binary_op(Op::Multiply, a, b),
        "*=" => inplace_op(Op::Multiply, a, b),
        "**=" => inplace_power(a, b),
        "pow" => power(a, b, &int(5)),
        "<" => rich_compare(a, b, CompareOp::Lt),
        _ => rich_compare(a, b, CompareOp::Ne),
    }
}

fn make_instance(class: &PyTypeObject) -> PyResult {
    if class.is_subtype(&INT_TYPE) {
        call(class, &[&int(2)])
    } else if class.is_subtype(&LIST_TYPE) || class.is_subtype(&TUPLE_TYPE) {
        call(class, &[&list([int(1)])])
    } else {
        call(class, &[])
    }
}

fn outcome(case: [&str; 3], in_a: usize, in_b: usize) -> PyResult<String> {
    let [symbol, base, relation] = case;
    let base = builtin_types().into_iter().find(|ty| ty.name() == base).unwrap();
    let calls = Rc::new(RefCell::new(String::new()));
    let make_class = |name: &str, base: &PyObject, chosen: usize| {
        let mut methods = Vec::new();
        for (i, &dunder) in dunders(symbol).iter().enumerate() {
            let (calls, mark) = (calls.clone(), format!("{name}{i}"));
            let decline = function(dunder, move |_, _| {
                calls.borrow_mut().push_str(&mark);
                not_implemented()
            });
            methods.extend((chosen >> i & 1 == 1).then_some((dunder, decline)));
        }
        let body: Vec<_> = methods.iter().map(|(name, f)| (*name, &**f)).collect();
        new_class(name, &[base], &body)
    };
    let a = make_class("A", base, in_a)?;
    let parent: &PyTypeObject = match relation {
        "child" | "parent" => &a,
        "count" => &INT_TYPE,
        _ => base,
    };
    let b = make_class("B", parent, in_b)?;
    let (left, right) = match relation {
        "same" => (&*a, &*a),
        "parent" => (&*b, &*a),
        "after" => (base, &*a),
        "before" => (&*a, base),
        _ => (&*a, &*b),
    };
    let result = operate(symbol, &*make_instance(left)?, &*make_instance(right)?);
    let result = catch(&TYPE_ERROR, result)?.map_or(Ok("!".into()), |x| repr(&x))?;
    Ok(format!("{}:{}", calls.borrow(), result.replace(' ', "")))
}

#[test]
fn dunders_are_called_in_cpythons_order_whoever_defines_them() {
    let mut wrong = Vec::new();
    for line in include_str!("matrix.txt").lines() {
        let words: Vec<_> = line.split(' ').collect();
        let (case, expected) = words.split_first_chunk::<3>().unwrap();
        let for_b = expected.len() >> dunders(case[0]).len();
        run(|| {
            for (i, expected) in expected.iter().enumerate() {
                let (in_a, in_b) = (i / for_b, i % for_b);
                let got = outcome(*case, in_a, in_b)?;
                if got != *expected {
                    wrong
                        .push(format!("{case:?} {in_a} {in_b}: {got}, not {expected}"));
                }
            }
            Ok(())
        });
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
