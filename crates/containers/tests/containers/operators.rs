use super::*;

#[test]
fn an_impossible_size_gets_cpythons_error_and_a_large_one_ours() {
    run(|| {
        let times = |obj: Owned, bits| {
            shown(binary_op(Op::Multiply, &obj, &two_to(bits).unwrap()))
        };
        assert_eq!(times(list([none()]), 62), "MemoryError");
        assert_eq!(
            times(string("ab"), 62),
            "OverflowError: repeated string is too long"
        );
        assert_eq!(times(tuple([]), 62), "()");
        assert!(times(string("a"), 29).starts_with("Unsupported"));
        Ok(())
    });
}

#[test]
fn a_list_extended_by_itself_doubles() {
    run(|| {
        let row = list([int(1), int(2)]);
        assert!(inplace_op(Op::Add, &row, &row)?.is(&row));
        assert_eq!(repr(&row)?, "[1, 2, 1, 2]");
        Ok(())
    });
}

#[test]
fn divmod_gives_a_tuple_and_bool_asks_for_a_length() {
    run(|| {
        let divmod = number_slot(&float(0.0), |nb| &nb.nb_divmod).unwrap();
        assert_eq!(shown(divmod(&int(-7), &float(2.0))), "(-4.0, 1.0)");
        assert_eq!(
            shown(divmod(&int(1), &float(0.0))),
            "ZeroDivisionError: division by zero"
        );
        assert_eq!(shown(call(&BOOL_TYPE, &[&list([])])), "False");
        assert_eq!(shown(call(&BOOL_TYPE, &[&list([int(0)])])), "True");
        Ok(())
    });
}
