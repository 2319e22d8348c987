use std::collections::HashSet;

use containers::CompareOp::{Eq, Lt, Ne};
use containers::*;

use super::exercise::*;

fn point(x: Owned, y: Owned) -> PyResult {
    POINT_TYPE.tp_hash.set(point_hash);
    POINT_TYPE.tp_richcompare.set(point_richcompare);
    ready(&POINT_TYPE)?;
    let new = new_instance::<Point>(&POINT_TYPE)?;
    new.x.set(x);
    new.y.set(y);
    Ok(new.into_object())
}

fn at(x: i64, y: i64) -> PyResult {
    point(int(x), int(y))
}

#[test]
fn points_are_equal_when_both_coordinates_are() {
    run(|| {
        for (x, y, equal) in [(-1, 1000, true), (-1, 7, false), (-2, 1000, false)] {
            let (a, b) = (at(-1, 1000)?, at(x, y)?);
            let python = |op| format!("Point(-1, 1000) {op} Point({x}, {y})");
            gives!(
                python("=="),
                rich_compare(&a, &b, Eq),
                repr(&boolean(equal))?,
                "Compare the values of both coordinates, not their addresses or hashes."
            );
            gives!(
                python("!="),
                rich_compare(&a, &b, Ne),
                repr(&boolean(!equal))?,
                "A slot written in Rust or C has to answer `!=` for itself."
            );
        }
        Ok(())
    });
}

#[test]
fn other_questions_are_declined() {
    run(|| {
        let (p, pair) = (at(1, 2)?, tuple([int(1), int(2)]));
        gives!(
            "p.__eq__((1, 2))",
            point_richcompare(&p, &pair, Eq),
            "NotImplemented",
            "Decline what is not a point, so that its own type can be asked."
        );
        gives!(
            "p < p",
            rich_compare(&p, &p, Lt),
            "TypeError: '<' not supported between instances of 'Point' and 'Point'",
            "Decline every operator but `==` and `!=`."
        );
        Ok(())
    });
}

#[test]
fn an_equal_point_finds_the_entry() {
    run(|| {
        let places = dict(&[(&*at(1, 2)?, &string("home"))])?;
        let (ints, floats) = (at(1, 2)?, point(float(1.0), float(2.0))?);
        let why =
            "Equal points must hash alike. Build the hash from the coordinates' own.";
        same!(
            "hash(Point(1, 2)) == hash(Point(1.0, 2.0))",
            hash(&ints)? == hash(&floats)?,
            true,
            why
        );
        gives!("places[Point(1.0, 2.0)]", get_item(&places, &floats), "'home'", why);
        gives!(
            "hash(Point(1, []))",
            hash(&*point(int(1), list([]))?).map(int),
            "TypeError: unhashable type: 'list'",
            "If a coordinate has no hash, let its error through."
        );
        Ok(())
    });
}

#[test]
fn different_points_seldom_share_a_hash() {
    run(|| {
        let grid = (0..100).map(|n| hash(&*at(n / 10, n % 10)?));
        let distinct = grid.collect::<PyResult<HashSet<_>>>()?.len();
        assert!(
            distinct >= 90,
            "100 points had only {distinct} hashes, which makes a slow dict.\n\
             Mix both coordinates, in a way that depends on their order."
        );
        Ok(())
    });
}
