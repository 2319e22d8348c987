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
