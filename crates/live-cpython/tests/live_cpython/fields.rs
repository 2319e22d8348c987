use live_cpython::{Kind, report};
use property::*;

use crate::{lines, view};

#[test]
fn two_to_the_seventieth_is_three_digits() {
    run(|| {
        let n = power(&int(2), &int(70), &NONE)?;
        let expected = [
            "16..24 lv_tag 24 (3 digits, positive)",
            "24..28 ob_digit[0] 0",
            "28..32 ob_digit[1] 0",
            "32..36 ob_digit[2] 1024",
        ];
        assert_eq!(view(&n, lines)[4..], expected);
        let text = view(&n, |n| report(n, &[]));
        assert!(text.contains("CPython 3.14\nvalue: 1180591620717411303424"));
        Ok(())
    });
}

#[test]
fn zero_has_no_digits() {
    run(|| {
        let rows = view(&int(0), lines);
        assert_eq!(rows[0], "0..4 ob_refcnt 3221225472 (immortal)");
        assert_eq!(rows[4..], ["16..24 lv_tag 5 (0 digits, zero, cached)"]);
        Ok(())
    });
}

#[test]
fn reading_changes_no_count() {
    run(|| {
        let item = int(-7000);
        let pair = tuple([item.clone(), item.clone()]);
        let last = format!("40..48 ob_item[1] {:#x} int -7000", item.id());
        assert_eq!(view(&pair, lines).last(), Some(&last));
        assert_eq!(view(&item, lines)[0], "0..4 ob_refcnt 3");
        assert_eq!((item.ob_refcnt.get(), pair.ob_refcnt.get()), (3, 1));
        Ok(())
    });
}

#[test]
fn what_is_left_out_is_said() {
    run(|| {
        let last = |obj: Owned| view(&obj, lines).pop().unwrap();
        assert!(last(tuple(vec![none(); 16])).starts_with("152..160 ob_item[15]"));
        assert_eq!(
            last(tuple(vec![none(); 17])),
            "160..168 ... only the first 16 of 17 items are shown"
        );
        assert_eq!(
            last(power(&int(2), &int(3000), &NONE)?),
            "88..428 ... only the first 16 of 101 digits are shown"
        );
        Ok(())
    });
}

#[test]
fn a_property_points_to_its_getter_and_has_null_for_the_rest() {
    run(|| {
        let getter = def("area", ["self"], |_| Ok(none()));
        let area = call(&PROPERTY_TYPE, &[&getter])?;
        let expected = [
            &format!("16..24 prop_get {:#x} function", getter.id()),
            "24..32 prop_set NULL",
            "32..40 prop_del NULL",
        ];
        assert_eq!(view(&area, lines)[4..7], expected);
        Ok(())
    });
}

#[test]
fn a_class_called_int_is_not_an_int() {
    run(|| {
        let instance = call(&*new_class("int", &[], &[])?, &[])?;
        assert_eq!(view(&instance, |obj| obj.kind()), Kind::Other);
        assert_eq!(view(&instance, lines).len(), 4);
        Ok(())
    });
}
