//! "Did you mean": the nearest name, by CPython's measure of nearness.

/// The cost of adding, dropping or replacing a byte. A change of case costs half.
const EDIT: usize = 2;

/// The first of the nearest candidates, if no more than about a third of it differs.
pub fn nearest<'a>(wrong: &str, candidates: &[&'a str]) -> Option<&'a str> {
    let scored = candidates
        .iter()
        .map(|&name| (distance(wrong.as_bytes(), name.as_bytes()), name));
    let close = scored
        .filter(|(cost, name)| *cost <= (wrong.len() + name.len() + 3) * EDIT / 6);
    close.min_by_key(|&(cost, _)| cost).map(|(_, name)| name)
}

fn distance(a: &[u8], b: &[u8]) -> usize {
    let mut above: Vec<_> = (0..=b.len()).map(|j| j * EDIT).collect();
    for x in a {
        let mut row = vec![above[0] + EDIT];
        for (j, y) in b.iter().enumerate() {
            let swap = usize::from(x != y) + usize::from(!x.eq_ignore_ascii_case(y));
            row.push((above[j] + swap).min(above[j + 1] + EDIT).min(row[j] + EDIT));
        }
        above = row;
    }
    above[b.len()]
}
