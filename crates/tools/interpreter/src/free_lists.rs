//! Giving a small block that has just been freed to the next request of its size.
//!
//! CPython does, and a program can tell: a new object often has the `id` of the one that
//! died before it. The model asks Rust's allocator for every object, so this is one.

use std::alloc::{self, GlobalAlloc, Layout};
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

/// An allocator that keeps such lists while a Python program runs, in front of another.
///
/// ```
/// #[global_allocator]
/// static ALLOCATOR: interpreter::FreeLists = interpreter::FreeLists(std::alloc::System);
///
/// let source = "print(id(float('1.5')) == id(float('2.5')))";
/// assert_eq!(interpreter::capture("reuse.py", source, false).0, "True\n");
/// ```
pub struct FreeLists<A = alloc::System>(pub A);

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
        // SAFETY: `push` wrote the link, and nobody has had the block since.
        self.first.set(unsafe { block.cast::<*mut u8>().read() });
        self.room.update(|room| room + 1);
        Some(block)
    }

    /// # Safety
    /// The block must be of this list's size, and no longer in use.
    #[inline]
    unsafe fn push(&self, block: *mut u8) -> Option<()> {
        self.room.set(self.room.get().checked_sub(1)?);
        // SAFETY: it has room for a pointer, and is aligned for one.
        unsafe { block.cast::<*mut u8>().write(self.first.replace(block)) };
        Some(())
    }
}

// SAFETY: a block on a list came from `A` with that very layout, and is not in use.
unsafe impl<A: GlobalAlloc> GlobalAlloc for FreeLists<A> {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: our caller makes the same promises.
        with_list(layout, List::pop).unwrap_or_else(|| unsafe { self.0.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the block is of this size, and our caller makes the same promises.
        unsafe {
            let reused = with_list(layout, List::pop);
            reused.inspect(|block| block.write_bytes(0, layout.size()));
            reused.unwrap_or_else(|| self.0.alloc_zeroed(layout))
        }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: our caller makes the same promises.
        unsafe { self.0.realloc(block, layout, size) }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: our caller has finished with the block.
        unsafe {
            if with_list(layout, |list| list.push(block)).is_none() {
                self.0.dealloc(block, layout);
            }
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
