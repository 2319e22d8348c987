//! Arithmetic on digits, against the bignum library, and short cuts against dispatch.

use fastrand::Rng;
use number_methods::*;

use crate::shown;

/// Mostly digits that make a carry or a borrow run a long way.
fn awkward(random: &mut Rng) -> BigInt {
    let most = random.choice([1, 2, 4, 20]).unwrap();
    let magnitude = (0..random.usize(..=most)).fold(BigInt::ZERO, |n, _| {
        let digits = [0, 1, (1 << DIGIT_BITS) - 1, random.u32(..1 << DIGIT_BITS)];
        (n << DIGIT_BITS) + random.choice(digits).unwrap()
    });
    if random.bool() { -magnitude } else { magnitude }
}

fn agree_with_the_library() -> PyResult<()> {
    let random = &mut Rng::with_seed(1);
    for _ in 0..2000 {
        let (x, y) = (awkward(random), awkward(random));
        let (a, b) = (big_int(&x)?, big_int(&y)?);
        let always =
            [(Op::Add, &x + &y), (Op::Subtract, &x - &y), (Op::Multiply, &x * &y)];
        let remainder =
            (y != BigInt::ZERO).then(|| (Op::Remainder, (&x % &y + &y) % &y));
        for (op, expected) in always.into_iter().chain(remainder) {
            let results = [Some(binary_op(op, &a, &b)?), quick_arithmetic(op, &a, &b)];
            for result in results.iter().flatten() {
                let n = cast::<PyLongObject>(result)?;
                assert_eq!(n.to_big(), expected, "{x} {} {y}", op.symbol());
                let digits = expected.bits().div_ceil(DIGIT_BITS.into());
                assert_eq!(n.digits().len() as u64, digits);
            }
        }
        assert_eq!(as_bool(&*long_richcompare(&a, &b, CompareOp::Lt)?), Some(x < y));
    }
    Ok(())
}

#[test]
fn sums_products_and_remainders_are_the_librarys_and_leak_nothing() {
    run(agree_with_the_library);
}

/// `run` lists the live objects, and so recycles none.
#[test]
fn so_they_are_in_recycled_memory() {
    with_gil(|| {
        start(3, install);
        agree_with_the_library().unwrap();
    });
}

#[test]
fn a_short_cut_gives_what_the_slots_would_have() {
    run(|| {
        let ints =
            [0, 1, -1, 7, -7, 257, (1 << 30) - 1, 1 - (1 << 30), 1 << 30].map(int);
        let floats = [0.0, -0.0, 2.5, f64::INFINITY, f64::NAN].map(float);
        let values = [&ints[..], &floats, &[boolean(true)]].concat();
        let mut taken = 0;
        for (a, b) in values.iter().flat_map(|a| values.iter().map(move |b| (a, b))) {
            for op in
                [Op::Add, Op::Subtract, Op::Multiply, Op::FloorDivide, Op::Remainder]
            {
                if let Some(quick) = quick_arithmetic(op, a, b) {
                    assert_eq!(repr(&quick)?, shown(binary_op(op, a, b)));
                    taken += 1;
                }
            }
        }
        assert!(taken > 500);
        Ok(())
    });
}
