//! Warming up, missing and giving up, on CPython 3.14's schedule.

use crate::*;

#[test]
fn a_cache_plans_on_its_second_run_and_again_after_53_misses() {
    run(|| {
        specialise(true);
        let plus = OperatorCache::new(Op::Add);
        let hits = |n: &Owned| plus.apply(n, n).is_some();
        let (one, half) = (int(1), float(0.5));
        assert!(!hits(&one) && plus.state() == State::Waiting(0));
        assert!(!hits(&one) && plus.state() == State::Specialised(52));
        assert!(hits(&one) && plus.state() == State::Specialised(52));
        assert_eq!((0..100).position(|_| hits(&half)), Some(53));
        assert!(!hits(&one));
        Ok(())
    });
}

#[test]
fn each_failure_doubles_the_wait_up_to_a_limit() {
    run(|| {
        specialise(true);
        let (cache, mut tries) = (InlineCache::<()>::empty(), Vec::new());
        for run in 1..17_000 {
            let fail = || {
                tries.push(run);
                None
            };
            cache.attempt(Some, fail);
        }
        let waits: Vec<_> = tries.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert_eq!(tries[0], 2);
        assert_eq!(
            waits,
            [3, 7, 15, 31, 63, 127, 255, 511, 1023, 2047, 4095, 4095, 4095]
        );
        Ok(())
    });
}

#[test]
fn the_switch_stops_even_a_warm_cache() {
    run(|| {
        specialise(true);
        let plus = OperatorCache::new(Op::Add);
        assert!(warmed(|| plus.apply(&int(1), &int(2))).is_some());
        specialise(false);
        assert!(warmed(|| plus.apply(&int(1), &int(2))).is_none());
        Ok(())
    });
}
