use allocator::Heap;

use super::exercise::*;

#[test]
fn a_pool_holds_510_floats() {
    let why = "A float has a 32-byte block, and the pool's header takes room too.";
    same!("510 requests for 24 bytes", pools_needed(&[24; 510]), 1, why);
    same!("511 requests for 24 bytes", pools_needed(&[24; 511]), 2, why);
}

#[test]
fn each_size_class_has_pools_of_its_own() {
    let why = "Count the blocks of each class separately.";
    same!("requests for 16, 17 and 33 bytes", pools_needed(&[16, 17, 33]), 3, why);
    let why = "Sizes in the same class share a pool.";
    same!("requests for 17, 24 and 32 bytes", pools_needed(&[17, 24, 32]), 1, why);
}

#[test]
fn a_large_request_uses_no_pool() {
    let why = "Skip a request for which `size_class` gives `None`.";
    same!("requests for 513 and 8,000 bytes", pools_needed(&[513, 8000]), 0, why);
}

#[test]
fn a_real_heap_agrees() {
    let requests: Vec<usize> = (0..20_000).map(|n| n * n % 601).collect();
    let mut heap = Heap::new();
    for &request in &requests {
        heap.allocate(request);
    }
    let pools: usize = heap.statistics().classes.iter().map(|row| row.pools).sum();
    let why = "Round each class up to a whole number of pools, and then add.";
    same!("20,000 requests of many sizes", pools_needed(&requests), pools, why);
}
