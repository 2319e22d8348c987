use fastrand::Rng;

use crate::*;

fn reachable(roots: &[usize], edges: &[Vec<usize>]) -> Vec<bool> {
    let (mut seen, mut waiting) = (vec![false; edges.len()], roots.to_vec());
    while let Some(node) = waiting.pop() {
        if !std::mem::replace(&mut seen[node], true) {
            waiting.extend(&edges[node]);
        }
    }
    seen
}

/// Follows the real references, and checks that no survivor has lost any.
fn check_intact(node: usize, obj: &PyObject, edges: &[Vec<usize>], seen: &mut [bool]) {
    if std::mem::replace(&mut seen[node], true) {
        return;
    }
    assert_eq!(len(obj).unwrap(), edges[node].len());
    for (i, &next) in edges[node].iter().enumerate() {
        check_intact(next, &get_item(obj, &int(i as i64)).unwrap(), edges, seen);
    }
}

#[test]
fn exactly_what_a_search_from_the_roots_cannot_reach_is_freed() {
    run_with(MANUAL, || {
        let class = new_class("Node", &[&LIST_TYPE], &[])?;
        let population = || live("list") + live("dict") + live("Node");
        let at_start = population();
        for seed in 1..=200u64 {
            let rng = &mut Rng::with_seed(seed);
            let size = 1 + rng.usize(..30);
            let mut nodes = Vec::new();
            for _ in 0..size {
                let kinds: [&PyObject; 3] = [&LIST_TYPE, &DICT_TYPE, &class];
                nodes.push(call(kinds[rng.usize(..3)], &[])?);
                if rng.usize(..10) == 0 {
                    collect_generation(rng.usize(..3));
                }
            }
            let mut edges = vec![Vec::new(); size];
            for _ in 0..rng.usize(..2 * size) {
                let (from, to) = (rng.usize(..size), rng.usize(..size));
                if type_of(&nodes[from]).is(&DICT_TYPE) {
                    set_item(&nodes[from], &int(edges[from].len() as i64), &nodes[to])?;
                } else {
                    append(&nodes[from], &nodes[to]);
                }
                edges[from].push(to);
            }
            let roots: Vec<_> =
                (0..rng.usize(..4)).map(|_| rng.usize(..size)).collect();
            let held: Vec<_> = roots.iter().map(|&i| nodes[i].clone()).collect();
            drop(nodes);

            let expected = reachable(&roots, &edges).iter().filter(|&&r| r).count();
            let before = population() - at_start;
            let found = collect_generation(rng.usize(..2)) + collect();
            assert_eq!(population() - at_start, expected, "seed {seed}");
            assert!(found <= before - expected, "seed {seed}");
            let seen = &mut vec![false; size];
            for (&root, obj) in roots.iter().zip(&held) {
                check_intact(root, obj, &edges, seen);
            }
            drop(held);
            collect();
        }
        Ok(())
    });
}
