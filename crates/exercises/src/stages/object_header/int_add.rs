use object_header::{toys::*, *};

fn show(obj: Option<Owned>) -> String {
    let Some(obj) = obj else { return "None".into() };
    match downcast_exact::<PyIntObject>(&obj) {
        Some(int) => int.ob_ival.get().to_string(),
        None => format!("a {} object", obj.type_head()),
    }
}

fn add(left: i64, right: i64) -> String {
    show(int_add(&new_int(left), &new_int(right)))
}

#[test]
fn two_integers_are_added() {
    run(|| {
        let why = "Add the `ob_ival` of each operand, and give the sum to `new_int`.";
        same!("7000 + 42", add(7000, 42), 7042, why);
        same!("5 + -8", add(5, -8), -3, why);
    });
}

#[test]
fn the_operands_do_not_change() {
    run(|| {
        let (left, right) = (new_int(7000), new_int(42));
        drop(int_add(&left, &right));
        let why = "Others may be using the operands. The sum goes in a new object.";
        same!("left, after left + right", show(Some(left)), 7000, why);
        same!("right, after left + right", show(Some(right)), 42, why);
    });
}

#[test]
fn both_operands_must_be_integers() {
    run(|| {
        let one = new_int(1);
        let why = "Downcast both operands, and pass a `None` on with `?`.";
        same!("int_add(None, 1)", show(int_add(&NONE, &one)), "None", why);
        same!("int_add(1, None)", show(int_add(&one, &NONE)), "None", why);
    });
}

#[test]
fn the_sum_must_fit_in_64_bits() {
    run(|| {
        let why = "`checked_add` gives `None` just when the sum does not fit.";
        same!("int_add(2**63 - 2, 1)", add(i64::MAX - 1, 1), i64::MAX, why);
        same!("int_add(2**63 - 1, 1)", add(i64::MAX, 1), "None", why);
        same!("int_add(-2**63, -1)", add(i64::MIN, -1), "None", why);
    });
}
