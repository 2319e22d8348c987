//! The functions that Python calls.

use std::ffi::{CStr, c_char, c_int};

use live_cpython::{Definition, Interpreter};

use crate::objects::{Cpython, Object};
use crate::{anatomy, holders};

/// What `probe.py` tells us about the process that we are in.
#[repr(C)]
pub struct Host {
    pub(crate) python: Interpreter,
    /// Lines with a type's address, a space, and the name of its instances' struct.
    pub(crate) structs: *const c_char,
    /// A class that a `class` statement made.
    pub(crate) any_class: usize,
    /// An object that belongs to the thread that is calling.
    pub(crate) made_here: usize,
    /// The type of a function that `functools.cache` has wrapped.
    pub(crate) cache_type: usize,
    /// `sys.modules`.
    pub(crate) modules: usize,
    /// The globals of our scripts.
    pub(crate) own_globals: usize,
    /// The `PyThreadState` of the thread that is calling.
    pub(crate) thread: usize,
    /// `PyUnstable_InterpreterFrame_GetLine`.
    pub(crate) line_of: unsafe extern "C" fn(usize) -> c_int,
    /// `_PyEval_StopTheWorld`, where holding the GIL is not enough.
    stop_the_world: Option<unsafe extern "C" fn(usize)>,
    /// `_PyEval_StartTheWorld`.
    start_the_world: Option<unsafe extern "C" fn(usize)>,
}

impl Host {
    /// Runs `look` on the object at `address` while no other thread is running Python.
    unsafe fn look(&self, address: usize, look: impl Fn(Object) -> String) -> String {
        // SAFETY: the caller vouches for the host and the object.
        unsafe {
            let py = Cpython::new(self, parse(self.structs));
            let interpreter = py.record("PyThreadState", self.thread).address("interp");
            self.stop_the_world.inspect(|stop| stop(interpreter));
            let text = py.object(address).map(look).unwrap_or_default();
            self.start_the_world.inspect(|start| start(interpreter));
            text
        }
    }
}

/// Describes the object at `address`, and hands the text, as UTF-8, to `deliver`.
///
/// Each line of `definitions` is a class's address in decimal, a space, and a name in
/// its dictionary.
///
/// # Safety
/// `host` must be true of a CPython that `gate.py` accepts, and the thread must hold the
/// GIL, if there is one, and a reference to the object. `definitions` is a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pyobj_inspect(
    host: &Host,
    address: usize,
    definitions: *const c_char,
    deliver: extern "C" fn(*const u8, usize),
) {
    // SAFETY: the caller holds a reference to the object, and passes a C string.
    let text = unsafe {
        let definitions = parse(definitions);
        host.look(address, |obj| anatomy::report(obj, &definitions))
    };
    deliver(text.as_ptr(), text.len());
}

/// Says what keeps the object at `address` alive.
///
/// # Safety
/// As for [`pyobj_inspect`]. `tracked` is the address of a list from `gc.get_objects`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pyobj_holders(
    host: &Host,
    address: usize,
    tracked: usize,
    deliver: extern "C" fn(*const u8, usize),
) {
    // SAFETY: the caller holds a reference to the object and to the list.
    let text = unsafe {
        host.look(address, |obj| {
            holders::report(obj, obj.py.object(tracked).expect("it is a list"))
        })
    };
    deliver(text.as_ptr(), text.len());
}

/// Reads the lines of a C string, each of which is an address and a name.
unsafe fn parse<'a>(text: *const c_char) -> Vec<Definition<'a>> {
    // SAFETY: the caller passes a C string that outlives the call from Python.
    let text = unsafe { CStr::from_ptr(text) }.to_str().unwrap_or_default();
    let pairs = text.lines().filter_map(|line| line.split_once(' '));
    pairs.filter_map(|(address, name)| Some((address.parse().ok()?, name))).collect()
}
