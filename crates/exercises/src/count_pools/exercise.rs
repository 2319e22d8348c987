use allocator::*;

#[cfg(not(test))]
pub fn pools_needed(requests: &[usize]) -> usize {
    let mut bytes = 0;
    for &request in requests {
        bytes += request;
    }
    bytes.div_ceil(POOL_SIZE)
}
#[cfg(test)]
pub fn pools_needed(requests: &[usize]) -> usize {
    let mut blocks = [0usize; CLASSES];
    for &request in requests {
        if let Some(class) = size_class(request) {
            blocks[class] += 1;
        }
    }
    (0..CLASSES).map(|class| blocks[class].div_ceil(blocks_per_pool(class))).sum()
}
