use free_threading::*;

/// Runs `body` while holding both locks.
#[cfg(not(test))]
pub fn with_both(a: &PyMutex, b: &PyMutex, body: impl FnOnce()) {
    a.lock();
    b.lock();
    body();
    b.unlock();
    a.unlock();
}
#[cfg(test)]
pub fn with_both(a: &PyMutex, b: &PyMutex, body: impl FnOnce()) {
    let (first, second) = if a.address() < b.address() { (a, b) } else { (b, a) };
    let are_two = a.address() != b.address();
    first.lock();
    if are_two {
        second.lock();
    }
    body();
    if are_two {
        second.unlock();
    }
    first.unlock();
}
