use live_cpython::{Interpreter, Live, report};
use property::{BigInt, INT_TYPE, PyLongObject, big_int, cast, run};

use super::exercise::*;

/// Reads each value back, with `flag` set in its `lv_tag`.
fn check(values: &[i128], flag: usize, why: &str) {
    run(|| {
        for &value in values {
            let obj = big_int(&BigInt::from(value))?;
            let int = cast::<PyLongObject>(&obj)?;
            let size = INT_TYPE.instance_size(int.digits().len()).unwrap();
            // SAFETY: an int has this many bytes, none of them padding.
            let mut bytes =
                unsafe { std::slice::from_raw_parts(obj.as_ptr().cast(), size) }
                    .to_vec();
            bytes[16..24].copy_from_slice(&(int.lv_tag.get() | flag).to_ne_bytes());
            let model = Interpreter::model();
            // SAFETY: the model made the object, and we hold it.
            let fields =
                report(unsafe { Live::new(obj.as_ptr(), &model) }.unwrap(), &[]);
            let fields =
                fields.split("\n\n").find(|part| part.contains("lv_tag")).unwrap();
            same!(
                format!("Reading {value}"),
                read_int(&bytes),
                value,
                format!("{why}\n\n{fields}")
            );
        }
        Ok(())
    });
}

#[test]
fn one_digit_and_a_sign() {
    check(&[1000, -1000, (1 << 30) - 1], 0, "The sign is in `lv_tag`, not in a digit.");
}

#[test]
fn zero_has_no_digits() {
    check(&[0], 0, "Read only as many digits as `lv_tag` counts.");
}

#[test]
fn each_digit_is_worth_thirty_bits_more() {
    check(
        &[1 << 30, 1 << 70, -(10_i128.pow(30)), i128::MAX],
        0,
        "The least significant digit comes first, and the base is 2**30.",
    );
}

#[test]
fn the_flag_of_a_small_int_is_not_part_of_the_sign() {
    check(&[7, -5, 0], 4, "CPython sets bit 2 of a small int's tag. Mask with 3.");
}
