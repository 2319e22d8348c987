use live_cpython::{Interpreter, Live};
use property::*;

use crate::lines;

#[test]
fn before_3_14_the_count_is_wide_and_a_tuple_has_no_hash() {
    run(|| {
        let python = Interpreter { minor: 13, ..Interpreter::model() };
        let words = [1 << 32, TUPLE_TYPE.as_ptr() as usize, 1, NONE.as_ptr() as usize];
        // SAFETY: the words are laid out as 3.13's `(None,)`.
        let rows = lines(unsafe { Live::new(words.as_ptr().cast(), &python) }.unwrap());
        assert_eq!(rows[0], "0..8 ob_refcnt 4294967296");
        let item = format!("24..32 ob_item[0] {:#x} NoneType", NONE.id());
        assert_eq!(rows[2..], ["16..24 ob_size 1", &item]);
        Ok(())
    });
}

#[test]
fn without_the_gil_everything_after_the_count_is_sixteen_bytes_further_on() {
    run(|| {
        let mut float_type = [0; 64];
        let address = float_type.as_ptr() as usize;
        (float_type[3], float_type[5]) = (address, c"float".as_ptr() as usize);
        let python = Interpreter {
            header_size: 32,
            float_type: float_type.as_ptr().cast(),
            ..Interpreter::model()
        };
        let words = [0, 1 << 32, 0, address, 0.5_f64.to_bits() as usize];
        // SAFETY: the words are laid out as 3.14t's `0.5`, and as much of its type.
        let rows = lines(unsafe { Live::new(words.as_ptr().cast(), &python) }.unwrap());
        assert!(rows[0].starts_with("24..32 ob_type"));
        assert_eq!(rows[1..], ["32..40 ob_fval 0.5"]);
        Ok(())
    });
}
