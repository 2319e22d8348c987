//! How integers and bools are stored.

use number_methods::*;

use crate::shown;

fn stored(obj: &PyObject) -> PyResult<(usize, Vec<u32>)> {
    let n = cast::<PyLongObject>(obj)?;
    Ok((n.lv_tag.get(), n.digits().iter().map(Trusted::get).collect()))
}

#[test]
fn the_tag_holds_the_count_the_sign_and_a_mark_for_cached_integers() {
    run(|| {
        assert_eq!(stored(&int(0))?, (5, vec![]));
        assert_eq!(stored(&int(-1))?, (14, vec![1]));
        assert_eq!(stored(&int(257))?, (8, vec![257]));
        assert_eq!(stored(&int(-1 << 30))?, (18, vec![0, 1]));
        assert_eq!(stored(&*power(&int(2), &int(70), &NONE)?)?, (24, vec![0, 0, 1024]));
        assert_eq!(stored(&boolean(false))?, (1, vec![]));
        assert_eq!(stored(&boolean(true))?, (8, vec![1]));
        Ok(())
    });
}

#[test]
fn the_integers_from_minus_five_to_256_are_shared() {
    run(|| {
        for value in -10..300 {
            assert_eq!(int(value).is(&int(value)), (-5..=256).contains(&value));
        }
        let huge = power(&int(2), &int(70), &NONE)?;
        assert!(binary_op(Op::Subtract, &huge, &huge)?.is(&int(0)));
        Ok(())
    });
}

#[test]
fn a_subclass_gets_fresh_instances_but_its_sums_are_plain_ints() {
    // SAFETY: it goes in a static.
    static AGE: StaticType = unsafe { StaticType::subtype(c"Age", &INT_TYPE) };
    run(|| {
        ready(&AGE)?;
        for value in [int(0), int(7), int(i64::MIN)] {
            let age = call(&AGE, &[&value])?;
            assert!(type_of(&age).is(&AGE));
            assert_eq!(repr(&age)?, repr(&value)?);
            assert!(type_of(&*binary_op(Op::Add, &age, &age)?).is(&INT_TYPE));
            assert!(type_of(&*positive(&age)?).is(&INT_TYPE));
            assert!(type_of(index(&age)?.as_object()).is(&INT_TYPE));
        }
        Ok(())
    });
}

#[test]
fn int_will_not_make_a_third_bool() {
    run(|| {
        let long_new = INT_TYPE.tp_new.get().unwrap();
        assert_eq!(
            shown(long_new(&BOOL_TYPE, Args { positional: &[], keywords: &[] })),
            "TypeError: int.__new__(bool) is not safe, use bool.__new__()"
        );
        Ok(())
    });
}
