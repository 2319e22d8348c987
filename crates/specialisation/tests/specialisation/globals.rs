//! A global's cache against the two dictionaries, while they change at random.

use crate::*;

#[test]
fn a_global_is_found_where_the_dictionaries_have_it() {
    run(|| {
        specialise(true);
        let (mut random, names) = (fastrand::Rng::with_seed(1), ["a", "b", "c", "d"]);
        let dicts = [PyDictObject::new()?, PyDictObject::new()?];
        let [globals, builtins] = &dicts;
        let (mut caches, mut hits) = (names.map(GlobalCache::new), [0, 0, 0]);
        for _ in 0..5000 {
            let (i, dict) = (random.usize(..4), &dicts[random.usize(..2)]);
            let (name, value) = (intern(names[i]), list([]));
            match random.u8(..8) {
                0 => _ = dict.insert(name, &value)?,
                1 => _ = dict.insert(&string(names[i]), &value)?,
                2 | 3 => _ = dict.remove(name)?,
                4 | 5 => caches[i] = GlobalCache::new(names[i]),
                _ => {
                    let before = globals.get(name)?;
                    if let Some(old) = caches[i].replace(globals, &value) {
                        assert!(old.is(&before.unwrap()));
                        assert!(globals.get(name)?.unwrap().is(&value));
                        hits[2] += 1;
                    }
                }
            }
            for cache in &caches {
                let Some(quick) = cache.get(globals, builtins) else { continue };
                let global = globals.get(cache.name())?;
                hits[usize::from(global.is_some())] += 1;
                assert!(quick.is(&global.or(builtins.get(cache.name())?).unwrap()));
            }
        }
        assert!(hits.iter().all(|&count| count > 50), "{hits:?}");
        Ok(())
    });
}
