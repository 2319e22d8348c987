use cycle_collector::*;

/// The positions in `batch` of the objects that cannot be reached from outside it.
#[cfg(not(test))]
pub fn find_garbage(batch: &[Owned]) -> Vec<usize> {
    let counts: Vec<u32> = batch.iter().map(count).collect();
    (0..batch.len()).filter(|&i| counts[i] == 0).collect()
}
#[cfg(test)]
pub fn find_garbage(batch: &[Owned]) -> Vec<usize> {
    let mut counts: Vec<u32> = batch.iter().map(count).collect();
    for i in 0..batch.len() {
        for j in referents(batch, i) {
            counts[j] -= 1;
        }
    }
    let mut waiting: Vec<_> = (0..batch.len()).filter(|&i| counts[i] > 0).collect();
    while let Some(i) = waiting.pop() {
        for j in referents(batch, i) {
            if counts[j] == 0 {
                counts[j] = 1;
                waiting.push(j);
            }
        }
    }
    (0..batch.len()).filter(|&i| counts[i] == 0).collect()
}

/// An object's count, leaving out the reference that the batch itself holds.
fn count(obj: &Owned) -> u32 {
    obj.ob_refcnt.get() - 1
}

/// The position of each object in the batch that `batch[i]` refers to, once for each
/// reference.
fn referents(batch: &[Owned], i: usize) -> Vec<usize> {
    let mut found = Vec::new();
    let mut note =
        |to: &PyObject| found.extend(batch.iter().position(|obj| obj.is(to)));
    // SAFETY: `note` runs no Python, and keeps only positions.
    unsafe { traverse(&batch[i], &mut note) };
    found
}
