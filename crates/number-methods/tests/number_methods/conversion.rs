//! `nb_index`, `nb_int` and `nb_float`.

use number_methods::*;

use crate::shown;

fn instance(
    ty: &'static StaticType,
    fill: impl FnOnce(&PyNumberMethods),
) -> PyResult<Owned> {
    fill(PyNumberMethods::add_to(ty));
    ready(ty)?;
    Ok(new_instance::<PyBaseObject>(ty)?.into_object())
}

#[test]
fn an_index_is_enough_for_int_and_float_but_not_for_arithmetic() {
    // SAFETY: it goes in a static.
    static ROW: StaticType = unsafe { StaticType::subtype(c"Row", &OBJECT_TYPE) };
    run(|| {
        let row = instance(&ROW, |nb| nb.nb_index.set(|_| Ok(int(700))))?;
        assert_eq!(shown(call(&INT_TYPE, &[&row])), "700");
        assert_eq!(shown(call(&FLOAT_TYPE, &[&row])), "700.0");
        assert_eq!(
            shown(binary_op(Op::Add, &row, &float(1.0))),
            "TypeError: unsupported operand type(s) for +: 'Row' and 'float'"
        );
        Ok(())
    });
}

#[test]
fn nb_int_does_not_make_an_index() {
    // SAFETY: it goes in a static.
    static PRICE: StaticType = unsafe { StaticType::subtype(c"Price", &OBJECT_TYPE) };
    run(|| {
        let price = instance(&PRICE, |nb| nb.nb_int.set(|_| Ok(boolean(true))))?;
        assert_eq!(repr(to_int(&price)?.as_object())?, "1");
        assert_eq!(
            error_of(index(&price)).to_string(),
            "TypeError: 'Price' object cannot be interpreted as an integer"
        );
        Ok(())
    });
}

#[test]
fn a_conversion_must_return_the_type_that_it_promised() {
    // SAFETY: it goes in a static.
    static LIAR: StaticType = unsafe { StaticType::subtype(c"Liar", &OBJECT_TYPE) };
    run(|| {
        let liar = instance(&LIAR, |nb| {
            nb.nb_index.set(|_| Ok(float(1.0)));
            nb.nb_int.set(|_| Ok(none()));
            nb.nb_float.set(|_| Ok(int(1000)));
        })?;
        let errors = [error_of(index(&liar)), error_of(to_int(&liar))];
        assert_eq!(errors[0].message(), "__index__ returned non-int (type float)");
        assert_eq!(errors[1].message(), "__int__ returned non-int (type NoneType)");
        assert_eq!(
            error_of(to_float(&liar)).message(),
            "Liar.__float__ returned non-float (type int)"
        );
        Ok(())
    });
}

#[test]
fn an_index_may_be_too_large_for_a_machine_word() {
    run(|| {
        let huge = big_int(&(BigInt::from(1) << 63))?;
        assert_eq!(
            error_of(index_as_isize(&huge, &INDEX_ERROR)).to_string(),
            "IndexError: cannot fit 'int' into an index-sized integer"
        );
        assert_eq!(index_as_isize(&*negative(&huge)?, &INDEX_ERROR)?, isize::MIN);
        Ok(())
    });
}

#[test]
fn not_implemented_is_neither_true_nor_false() {
    run(|| {
        assert_eq!(
            error_of(number_truth(&NOT_IMPLEMENTED)).to_string(),
            "TypeError: NotImplemented should not be used in a boolean context"
        );
        Ok(())
    });
}
