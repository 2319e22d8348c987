//! Giving a small block that has just been freed to the next request of its size.
//!
//! CPython does, and a program can tell: a new object often has the `id` of the one that
//! died before it.

use std::alloc::{self, Layout};
use std::cell::Cell;
use std::{env, ptr};

/// The largest block that is kept.
pub const LARGEST: usize = 512;
/// How many bytes of each shape are kept.
const MOST: usize = 128 << 10;
/// How many lists are for objects and whatever is aligned as they are. Their sizes go up by
/// 4. The rest are for text and the like, and go up by 16.
const FOR_WORDS: usize = LARGEST / 4;

/// Freed blocks of one shape. The first word of each points to the next.
struct List {
    first: Cell<*mut u8>,
    /// How many more it will take. None, except while a program runs.
    room: Cell<usize>,
}

thread_local! {
    static LISTS: [List; FOR_WORDS + LARGEST / 16] =
        const { [const { List { first: Cell::new(ptr::null_mut()), room: Cell::new(0) } }; _] };
}

/// Which list has the blocks that would serve for this request.
#[inline(always)]
fn list_for(layout: Layout) -> Option<usize> {
    match (layout.align(), layout.size().wrapping_sub(1)) {
        (8, last @ 7..LARGEST) => Some(last / 4),
        (..8, last @ ..LARGEST) => Some(FOR_WORDS + last / 16),
        _ => None,
    }
}

fn shape_of(list: usize) -> Layout {
    let (size, align) = match list.checked_sub(FOR_WORDS) {
        Some(i) => (16 * (i + 1), 4),
        None => (4 * (list + 1), 8),
    };
    // SAFETY: it is small, and the alignment is a power of two.
    unsafe { Layout::from_size_align_unchecked(size, align) }
}

/// What to ask the heap for, so that the block can serve any request of its list.
#[inline]
pub fn rounded(layout: Layout) -> Layout {
    list_for(layout).map_or(layout, shape_of)
}

/// Does something with the list for blocks of this shape, if there is one.
#[inline(always)]
fn with_list<R>(layout: Layout, act: impl FnOnce(&List) -> Option<R>) -> Option<R> {
    let i = list_for(layout)?;
    LISTS.with(|lists| act(&lists[i]))
}

impl List {
    #[inline]
    fn pop(&self) -> Option<*mut u8> {
        let block = Some(self.first.get()).filter(|block| !block.is_null())?;
        // SAFETY: `keep` wrote the link, and nobody has had the block since.
        self.first.set(unsafe { block.cast::<*mut u8>().read_unaligned() });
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
/// The global allocator must have made the block with the [`rounded`] layout, and it is
/// finished with.
#[inline]
pub unsafe fn keep(block: *mut u8, layout: Layout) -> bool {
    let push = |list: &List| {
        list.room.set(list.room.get().checked_sub(1)?);
        // SAFETY: it has room for a pointer.
        unsafe { block.cast::<*mut u8>().write_unaligned(list.first.replace(block)) };
        Some(())
    };
    with_list(layout, push).is_some()
}

/// Fills a block with zeros. For the smallest, a call would cost more than that.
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
            65..=128 => _ = [0, size - 64].map(|at| block.add(at).write_bytes(0, 64)),
            _ => block.write_bytes(0, size),
        }
    }
}

/// Runs `program` with the lists in use. They would hide a use after free from valgrind,
/// so `PYOBJ_NO_FREE_LISTS` turns them off.
pub fn reusing_memory<R>(program: impl FnOnce() -> R) -> R {
    let room = if env::var_os("PYOBJ_NO_FREE_LISTS").is_some() { 0 } else { MOST };
    LISTS.with(|lists| {
        lists
            .iter()
            .zip(0..)
            .for_each(|(list, i)| list.room.set(room / shape_of(i).size()))
    });
    let result = program();
    LISTS.with(|lists| {
        for (i, list) in lists.iter().enumerate() {
            while let Some(block) = list.pop() {
                list.room.set(0);
                // SAFETY: it was allocated with this layout, and its list will not take it.
                unsafe { alloc::dealloc(block, shape_of(i)) };
            }
            list.room.set(0);
        }
    });
    result
}
