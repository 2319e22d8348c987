//! Room for a deep recursion. A browser's stack is too small for one, so there it is
//! spread over several.

use object_header::Hook;

const FRAMES_PER_STACK: usize = 40;

/// Runs a task to its end on another stack. Only a web page needs to supply this.
pub static NEW_STACK: Hook<fn(&mut dyn FnMut())> = Hook::new(|task| task());

/// Whether to go on beyond the limit. An interpreter that can measure its stack may say so.
pub static HAS_ROOM: Hook<fn(usize) -> bool> = Hook::new(|_| false);

/// Runs one level of a recursion. Outside a browser, this is only a call.
pub fn with_room<R>(depth: usize, frame: impl FnOnce() -> R) -> R {
    if !cfg!(target_family = "wasm") || !(depth + 1).is_multiple_of(FRAMES_PER_STACK) {
        return frame();
    }
    let (mut frame, mut result) = (Some(frame), None);
    NEW_STACK.get()(&mut || result = frame.take().map(|frame| frame()));
    result.expect("the task trapped")
}
