//! What the page does for the module. The other side is `src/lab/worker.js`.

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Has the page write here the text that it last offered.
    fn read_offered(buffer: *mut u8);
    /// Has the page offer a file of the library, and say how long it is.
    safe fn offer_library_file(path: *const u8, length: usize) -> usize;
    /// Has the page call `resume(task)`, on a new stack if it can make one.
    fn on_new_stack(task: *mut ());
    /// Whether a recursion can go some way further.
    pub safe fn has_stack_to_spare() -> bool;
    /// Shows the page some output.
    safe fn write_output(bytes: *const u8, length: usize);
    /// Shows the page the report, as JSON.
    safe fn write_report(bytes: *const u8, length: usize);
    /// Shows the page a trace that is full, as JSON.
    safe fn write_trace(bytes: *const u8, length: usize);
    /// Seconds since 1970.
    pub safe fn wall_clock() -> f64;
    /// Seconds by a clock that never goes back.
    pub safe fn steady_clock() -> f64;
}

/// # Safety
/// The page must just have offered so many bytes.
pub unsafe fn offered(length: usize) -> String {
    let mut bytes = vec![0; length];
    // SAFETY: the page writes as many bytes as it said.
    unsafe { read_offered(bytes.as_mut_ptr()) };
    String::from_utf8_lossy(&bytes).into()
}

/// If the page cannot fetch the library, it ends the run.
pub fn library_file(path: &str) -> Option<&'static str> {
    // SAFETY: that is the length of what it offers.
    Some(unsafe { offered(offer_library_file(path.as_ptr(), path.len())) }.leak())
}

pub fn switch_stack(mut task: &mut dyn FnMut()) {
    // SAFETY: the page calls `resume` before it returns.
    unsafe { on_new_stack((&raw mut task).cast()) }
}

/// # Safety
/// `task` must be the one that was just given to `on_new_stack`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resume(task: *mut ()) {
    // SAFETY: `switch_stack` is still waiting, with this on its stack.
    unsafe { (*task.cast::<&mut dyn FnMut()>())() }
}

pub fn show_output(bytes: &[u8]) {
    write_output(bytes.as_ptr(), bytes.len());
}

pub fn show_trace(json: &[u8]) {
    write_trace(json.as_ptr(), json.len());
}

pub fn show_report(json: &[u8]) {
    write_report(json.as_ptr(), json.len());
}
