//! The short cuts against the full lookup, while classes and instances change at random.

use fastrand::Rng;

use crate::*;

const NAMES: [&str; 4] = ["a", "b", "c", "d"];

/// Up to six classes, some with `__slots__`. Those that Python would refuse are left out.
fn hierarchy(random: &mut Rng) -> Vec<Owned<PyTypeObject>> {
    let mut classes: Vec<Owned<PyTypeObject>> = Vec::new();
    for n in 0..6 {
        let bases = classes.iter().rev().filter(|_| random.u8(..3) == 0);
        let bases: Vec<_> = bases.map(|base| base.as_object()).collect();
        let slots = tuple([string(random.choice(NAMES).unwrap())]);
        let body = &[("__slots__", &*slots)][..usize::from(random.u8(..3) == 0)];
        let class = new_class(&format!("C{n}"), &bases, body);
        classes.extend(class.ok());
    }
    classes
}

/// A plain value, a function, a descriptor, or another class's member.
fn class_attribute(random: &mut Rng, classes: &[Owned<PyTypeObject>]) -> PyResult {
    Ok(match random.u8(..6) {
        4 => call(&PROPERTY_TYPE, &[&def("g", ["self"], |_| Ok(int(7)))])?,
        5 => call(&CLASSMETHOD_TYPE, &[&def("h", ["cls"], |_| Ok(none()))])?,
        0 => def("f", ["self"], |[this]| Ok(this.new_ref())),
        1 => find_in_mro(&OBJECT_TYPE, intern("__class__"))?.unwrap_or_else(none),
        2 => {
            let name = intern(random.choice(NAMES).unwrap());
            find_in_mro(random.choice(classes).unwrap(), name)?.unwrap_or_else(none)
        }
        _ => float(random.f64()),
    })
}

/// One change, made by short cut or in full. Says how it turned out.
fn change(
    random: &mut Rng,
    classes: &[Owned<PyTypeObject>],
    obj: &PyObject,
    dots: &[DotCache],
) -> PyResult<()> {
    let (class, i) = (random.choice(classes).unwrap(), random.usize(..NAMES.len()));
    let (name, value) = (NAMES[i], float(random.f64()));
    match random.u8(..40) {
        0..4 => set_attr(class, name, &*class_attribute(random, classes)?),
        4..8 => del_attr(class, name),
        8 => instance_dict(obj).map(drop),
        9 => del_attr(obj, "__dict__"),
        10..20 => del_attr(obj, name),
        _ => {
            let quick = || quick_set(obj, dots[i].name(), &value);
            let stored = dots[i].set(obj, &value).or_else(quick);
            stored.unwrap_or_else(|| set_attr(obj, name, &value))
        }
    }
}

/// All that is seen in one seed's history, and how many reads took a short cut.
fn history(seed: u64, quickly: bool) -> PyResult<(Vec<String>, usize)> {
    specialise(quickly);
    let (random, dots) = (&mut Rng::with_seed(seed), NAMES.map(DotCache::new));
    let classes = hierarchy(random);
    let twice = classes.iter().chain(&classes);
    let objects = twice.map(|class| call(class, &[])).collect::<PyResult<Vec<_>>>()?;
    let (mut seen, mut short) = (Vec::new(), 0);
    // Each object and class has dots of its own too, which stay warm across a change.
    let everything = objects.iter().map(|obj| &**obj);
    let everything = everything.chain(classes.iter().map(|class| class.as_object()));
    let mut owners: Vec<_> =
        everything.map(|obj| (obj, NAMES.map(DotCache::new))).collect();
    for _ in 0..100 {
        let (obj, own) = &owners[random.usize(..objects.len())];
        let storing = if random.bool() { own } else { &dots };
        seen.push(shown(change(random, &classes, obj, storing).map(|()| none())));
        for (obj, own) in &mut owners {
            for (i, name) in NAMES.map(intern).into_iter().enumerate() {
                let in_full = || object_get_attr(obj, name);
                assert!(!is_surely_absent(obj, name) || in_full().is_err());
                let hit = own[i].find(obj);
                if random.u8(..4) == 0 && hit.is_none() {
                    own[i] = DotCache::new(NAMES[i]);
                }
                for found in [hit, dots[i].find(obj), quick_find(obj, name)] {
                    short += usize::from(found.is_some());
                    let text =
                        shown(found.map_or_else(in_full, |found| found.finish(obj)));
                    seen.push(text.split(" at 0x").next().unwrap().into());
                }
            }
        }
    }
    Ok((seen, short))
}

#[test]
fn routes_lead_where_the_full_lookup_would() {
    run(|| {
        let mut short = 0;
        for seed in 0..20 {
            let (in_full, taken) = history(seed, false)?;
            assert_eq!(taken, 0);
            let (seen, taken) = history(seed, true)?;
            let difference = seen.iter().zip(in_full).find(|(a, b)| *a != b);
            assert_eq!(difference, None, "seed {seed}");
            short += taken;
        }
        assert!(short > 20_000, "only {short} reads took a short cut");
        Ok(())
    });
}
