use specialisation::*;

/// One run of a cache whose plan is a number, and applies only to that number.
fn meet(cache: &InlineCache<i32>, n: i32) -> String {
    let answer = cache.attempt(|plan| (plan == n).then_some("hit"), || Some(n));
    format!("{}, {:?}", answer.unwrap_or("miss"), cache.state())
}

#[test]
fn a_cache_warms_up_and_then_hits() {
    run(|| {
        specialise(true);
        let cache = InlineCache::empty();
        let why = "With the counter above zero, a miss only advances it.";
        same!("The first run", meet(&cache, 7), "miss, Waiting(0)", why);
        let why = "At zero, plan again. The new plan is for next time.";
        same!("The second run", meet(&cache, 7), "miss, Specialised(52)", why);
        let why = "Return what `follow` gives, and leave the counter alone.";
        same!("The third run", meet(&cache, 7), "hit, Specialised(52)", why);
        Ok(())
    });
}

#[test]
fn a_plan_outlasts_52_misses() {
    run(|| {
        specialise(true);
        let cache = InlineCache::empty();
        for n in [7, 7].into_iter().chain([8; 51]) {
            meet(&cache, n);
        }
        let why = "When `follow` gives `None`, count a miss and keep the plan.";
        same!("The 52nd miss", meet(&cache, 8), "miss, Specialised(0)", why);
        let why = "Try the plan before looking at the counter.";
        same!("A run that suits the plan", meet(&cache, 7), "hit, Specialised(0)", why);
        let why = "A cache that has a plan must plan again too.";
        same!("The 53rd miss", meet(&cache, 8), "miss, Specialised(52)", why);
        Ok(())
    });
}

#[test]
fn the_switch_stops_everything() {
    run(|| {
        specialise(true);
        let cache = InlineCache::empty();
        (0..2).for_each(|_| drop(meet(&cache, 7)));
        specialise(false);
        let why = "Ask `is_specialising()` before anything else.";
        same!(
            "A run with the switch off",
            meet(&cache, 7),
            "miss, Specialised(52)",
            why
        );
        Ok(())
    });
}
