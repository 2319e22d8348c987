//! Keeping the memory of dead objects for the next ones of the same size.

use std::alloc::{self, Layout};
use std::cell::Cell;
use std::ptr::NonNull;
use std::sync::LazyLock;
use std::{env, ptr};

use crate::gil::assert_gil;

/// Sizes are rounded up to a multiple of this, and each multiple has a list.
const GRAIN: usize = 16;
const LARGEST: usize = 256;
const LISTS: usize = LARGEST / GRAIN + 1;

/// The most bytes that one list keeps. The rest go back to the allocator.
const MOST_KEPT: usize = 256 << 10;

/// Dead blocks of one size.
struct FreeList {
    first: Cell<*mut Link>,
    capacity: Cell<usize>,
}

/// What we write at the start of each: the next, and how many more can go in front.
struct Link {
    next: *mut Link,
    room: usize,
}

thread_local! {
    /// Each starts with no room, and is given some once the thread has shown its GIL.
    static FREE_LISTS: [FreeList; LISTS] = const {
        [const {
            FreeList { first: Cell::new(ptr::null_mut()), capacity: Cell::new(0) }
        }; LISTS]
    };
}

/// With this variable set nothing is kept or rounded, so a memory checker sees it all.
static SWITCHED_OFF: LazyLock<bool> =
    LazyLock::new(|| env::var_os("PYOBJ_NO_FREE_LISTS").is_some());

impl FreeList {
    /// Keeps a dead block, if there is room.
    #[inline]
    unsafe fn push(&self, block: *mut Link) -> Option<()> {
        let next = self.first.get();
        // SAFETY: both blocks are dead, so their first two words are ours to use.
        unsafe {
            let room = if next.is_null() { self.capacity.get() } else { (*next).room };
            block.write(Link { next, room: room.checked_sub(1)? });
        }
        self.first.set(block);
        Some(())
    }

    #[inline]
    fn pop(&self) -> Option<NonNull<u8>> {
        let block = NonNull::new(self.first.get())?;
        // SAFETY: `push` stored a link there.
        self.first.set(unsafe { block.as_ref() }.next);
        Some(block.cast())
    }
}

#[inline(always)]
#[expect(clippy::manual_div_ceil, reason = "`div_ceil` compiles to more instructions")]
fn with_list<R>(size: usize, act: impl FnOnce(&FreeList) -> Option<R>) -> Option<R> {
    if size > LARGEST {
        return None;
    }
    FREE_LISTS.with(|lists| act(&lists[(size + GRAIN - 1) / GRAIN]))
}

/// A block that was kept, if there is one, with whatever was left in it.
#[inline(always)]
pub(crate) fn reuse_block(size: usize) -> Option<NonNull<u8>> {
    with_list(size, FreeList::pop)
}

/// Finds `size` zeroed bytes, aligned to eight. Answers `None` if there are none.
#[inline(always)]
pub fn take_block(size: usize) -> Option<NonNull<u8>> {
    let Some(block) = reuse_block(size) else { return ask_allocator(size) };
    // SAFETY: the block is a whole number of pairs of words. Were the writes not
    // volatile, the compiler would make them a call of `memset`, which costs more.
    unsafe {
        let (mut pair, end) = (block.cast::<u64>(), block.add(size).cast());
        while pair < end {
            pair.write_volatile(0);
            pair.add(1).write_volatile(0);
            pair = pair.add(2);
        }
    }
    Some(block)
}

/// Gives a block up.
///
/// # Safety
/// It must have come from [`take_block`] with this size, and must not be used again.
#[inline(always)]
pub unsafe fn give_back(block: *mut u8, size: usize) {
    // SAFETY: the caller vouches for the block.
    unsafe {
        if with_list(size, |list| list.push(block.cast())).is_none() {
            tell_allocator(block, size);
        }
    }
}

/// Empties the lists of a thread that is about to end.
pub(crate) fn clear_free_lists() {
    for size in (0..LISTS).map(|n| n * GRAIN) {
        while let Some(block) = reuse_block(size) {
            // SAFETY: it is dead, and was rounded up to this size.
            unsafe { tell_allocator(block.as_ptr(), size) };
        }
    }
}

#[inline(never)]
fn ask_allocator(size: usize) -> Option<NonNull<u8>> {
    assert_gil();
    with_list(size, |empty| {
        if empty.capacity.get() == 0 && !*SWITCHED_OFF {
            empty.capacity.set(MOST_KEPT.checked_div(size)?);
        }
        Some(())
    });
    // SAFETY: the layout is never empty.
    NonNull::new(unsafe { alloc::alloc_zeroed(layout_for(size)?) })
}

#[cold]
#[inline(never)]
unsafe fn tell_allocator(block: *mut u8, size: usize) {
    // SAFETY: this is the layout that `ask_allocator` used.
    unsafe { alloc::dealloc(block, layout_for(size).unwrap_unchecked()) }
}

#[inline]
fn layout_for(size: usize) -> Option<Layout> {
    let rounded =
        if *SWITCHED_OFF { size } else { size.checked_next_multiple_of(GRAIN)? };
    Layout::from_size_align(rounded.max(1), 8).ok()
}
