//! Giving a small block that has just been freed to the next request of its size.
//!
//! CPython does, and a program can tell: a new object often has the `id` of the one that
//! died before it.

use std::alloc::{self, Layout};
use std::cell::Cell;
use std::{env, ptr};

/// The largest block that is kept.
const LARGEST: usize = 512;
/// How many of each size are kept.
const MOST: usize = 200;

/// Freed blocks of one size. The first word of each points to the next.
struct List {
    first: Cell<*mut u8>,
    /// How many more it will take. None, except while a program runs.
    room: Cell<usize>,
}

thread_local! {
    static LISTS: [List; LARGEST / 4 + 1] =
        const { [const { List { first: Cell::new(ptr::null_mut()), room: Cell::new(0) } }; _] };
}

/// Does something with the list for blocks of this shape, if there is one.
#[inline]
fn with_list<R>(layout: Layout, act: impl FnOnce(&List) -> Option<R>) -> Option<R> {
    let size = layout.size();
    let is_kept =
        layout.align() == 8 && (8..=LARGEST).contains(&size) && size.is_multiple_of(4);
    if is_kept { LISTS.with(|lists| act(&lists[size / 4])) } else { None }
}

impl List {
    #[inline]
    fn pop(&self) -> Option<*mut u8> {
        let block = Some(self.first.get()).filter(|block| !block.is_null())?;
        // SAFETY: `keep` wrote the link, and nobody has had the block since.
        self.first.set(unsafe { block.cast::<*mut u8>().read() });
        self.room.update(|room| room + 1);
        Some(block)
    }
}

/// The block of this shape that was kept last.
#[inline]
pub fn reuse(layout: Layout) -> Option<*mut u8> {
    with_list(layout, List::pop)
}

/// Keeps a block for reuse, or answers that there is no room for it.
///
/// # Safety
/// The global allocator must have made the block with this layout, and it is finished with.
#[inline]
pub unsafe fn keep(block: *mut u8, layout: Layout) -> bool {
    let push = |list: &List| {
        list.room.set(list.room.get().checked_sub(1)?);
        // SAFETY: it has room for a pointer, and is aligned for one.
        unsafe { block.cast::<*mut u8>().write(list.first.replace(block)) };
        Some(())
    };
    with_list(layout, push).is_some()
}

/// Fills a block from a list with zeros. For the smallest, a call would cost more than that.
///
/// # Safety
/// The block must be of this size.
#[inline(always)]
pub unsafe fn zero(block: *mut u8, size: usize) {
    // SAFETY: each write is inside the block.
    unsafe {
        match size {
            16..=32 => _ = [0, size - 16].map(|at| block.add(at).write_bytes(0, 16)),
            33..=64 => _ = [0, size - 32].map(|at| block.add(at).write_bytes(0, 32)),
            _ => block.write_bytes(0, size),
        }
    }
}

/// Runs `program` with the lists in use. They would hide a use after free from valgrind,
/// so `PYOBJ_NO_FREE_LISTS` turns them off.
pub fn reusing_memory<R>(program: impl FnOnce() -> R) -> R {
    let room = if env::var_os("PYOBJ_NO_FREE_LISTS").is_some() { 0 } else { MOST };
    LISTS.with(|lists| lists.iter().for_each(|list| list.room.set(room)));
    let result = program();
    LISTS.with(|lists| {
        for (i, list) in lists.iter().enumerate() {
            while let Some(block) = list.pop() {
                list.room.set(0);
                // SAFETY: it was allocated with this layout, and its list will not take it.
                unsafe {
                    alloc::dealloc(block, Layout::from_size_align_unchecked(4 * i, 8))
                };
            }
            list.room.set(0);
        }
    });
    result
}
