//! Operators, on operands at the edges of what the short cuts handle.

use crate::*;

fn numbers() -> Vec<Owned> {
    let sizes = [
        0,
        1,
        2,
        7,
        62,
        63,
        64,
        257,
        (1 << 30) - 1,
        1 << 30,
        (1 << 53) + 1,
        1 << 60,
        i64::MAX,
    ];
    let mut all: Vec<_> = sizes.into_iter().flat_map(|n| [int(n), int(-n)]).collect();
    all.extend(
        [0.0, -0.0, 2.0, -2.5, 9007199254740992.0, f64::INFINITY, f64::NAN].map(float),
    );
    all.extend([int(i64::MIN), negative(&int(i64::MIN)).unwrap(), boolean(true)]);
    all
}

#[test]
fn arithmetic_and_comparison_agree_with_the_slots() {
    use {CompareOp::*, Op::*};
    run(|| {
        specialise(true);
        let (numbers, mut taken) = (numbers(), 0);
        for (a, b) in numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b))) {
            let ops = [Add, Subtract, Multiply, TrueDivide, FloorDivide, Remainder];
            for op in ops.into_iter().chain([Lshift, Rshift, And, Xor, Or]) {
                let cache = OperatorCache::new(op);
                let Some(quick) = warmed(|| cache.apply(a, b)) else {
                    assert!(quick_arithmetic(op, a, b).is_none());
                    continue;
                };
                assert_eq!(repr(&quick)?, repr(&quick_arithmetic(op, a, b).unwrap())?);
                assert_eq!(repr(&quick)?, shown(binary_op(op, a, b)), "{op:?}");
                taken += 1;
            }
            for op in [Lt, Le, Eq, Ne, Gt, Ge] {
                let Some(quick) = quick_comparison(a, b, op) else { continue };
                assert_eq!(Some(quick), as_bool(&*rich_compare(a, b, op)?), "{op:?}");
            }
        }
        assert!(taken > 4000, "only {taken} sums took a short cut");
        Ok(())
    });
}

#[test]
fn a_quick_integer_is_like_any_other() {
    run(|| {
        specialise(true);
        for size in [0, 5, 6, 256, 257, (1 << 30) - 1, 1 << 30, (1 << 60) - 1, 1 << 60]
        {
            for n in [size, -size] {
                let (quick, plain) = (quick_int(n), int(n));
                let tag = |n| cast::<PyLongObject>(n).map(|n| n.lv_tag.get());
                assert_eq!(
                    (repr(&quick)?, tag(&quick)?),
                    (n.to_string(), tag(&plain)?)
                );
                assert_eq!(quick.is(&plain), (-5..=256).contains(&n));
            }
        }
        Ok(())
    });
}

#[test]
fn a_plan_for_floats_does_not_add_two_integers() {
    run(|| {
        specialise(true);
        let plus = OperatorCache::new(Op::Add);
        assert!(warmed(|| plus.apply(&float(0.5), &int(1))).is_some());
        assert!(plus.apply(&int(1), &int(1)).is_none());
        Ok(())
    });
}
