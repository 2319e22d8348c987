use object_header::{toys::*, *};

use super::exercise::*;

#[test]
fn a_pointer_leads_to_the_count() {
    run(|| {
        let a = new_int(7000);
        // SAFETY: `a` keeps the object alive.
        let count = || unsafe { count_at(a.as_ptr()) };
        let why = "Read `ob_refcnt`, and leave it as it is.";
        same!("The count after a = 7000", count(), 1, why);
        let b = a.clone();
        same!("The count after b = a", count(), 2, why);
        drop(b);
    });
}

#[test]
fn a_cast_reaches_past_the_header() {
    run(|| {
        let got = format!("{:?}", int_value(&new_int(-7000)));
        same!("int_value(-7000)", got, "Some(-7000)", "The number is in `ob_ival`.");
    });
}

#[test]
fn a_list_is_not_read_as_an_integer() {
    run(|| {
        let list = new_list(&[&NONE, &NONE]);
        same!(
            "int_value([None, None])",
            format!("{:?}", int_value(list.as_object())),
            "None",
            "A cast reads whatever bytes are there. Ask `is_int` first."
        );
    });
}
