//! A browser's stack is too small for a deep recursion, so there it is spread over
//! several.

use std::cell::Cell;

/// Runs a task to its end on another stack.
pub type StackSwitcher = fn(&mut dyn FnMut());

const FRAMES_PER_STACK: usize = 40;

thread_local! {
    static SWITCHER: Cell<StackSwitcher> = const { Cell::new(|task| task()) };
}

/// Has programs that run on this thread move to a new stack every few dozen frames.
pub fn set_stack_switcher(switcher: StackSwitcher) {
    SWITCHER.set(switcher);
}

/// Runs one level of a recursion. Outside a browser, this is only a call.
#[inline]
pub fn with_room<R>(depth: usize, frame: impl FnOnce() -> R) -> R {
    if !cfg!(target_family = "wasm") || !(depth + 1).is_multiple_of(FRAMES_PER_STACK) {
        return frame();
    }
    let (mut frame, mut result) = (Some(frame), None);
    SWITCHER.get()(&mut || result = frame.take().map(|frame| frame()));
    result.expect("the task trapped")
}
