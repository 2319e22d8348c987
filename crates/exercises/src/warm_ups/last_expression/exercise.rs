/// An example to copy from: `def is_stuck(count): return count >= 1000`.
pub fn is_stuck(count: u32) -> bool {
    let limit = 1000;
    count >= limit
}

/// The bytes in an object that has a fixed part and then some items.
#[cfg(not(test))]
pub fn object_size(basic: usize, item: usize, count: usize) -> usize {
    todo!("write object_size")
}
#[cfg(test)]
pub fn object_size(basic: usize, item: usize, count: usize) -> usize {
    basic + item * count
}

/// The next count. One that is stuck never changes.
#[cfg(not(test))]
pub fn one_more(count: u32) -> u32 {
    todo!("write one_more")
}
#[cfg(test)]
pub fn one_more(count: u32) -> u32 {
    if is_stuck(count) { count } else { count + 1 }
}
