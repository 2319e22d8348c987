//! Threads and frames. A frame is not an object, though it may be inside one.

use std::iter::successors;

use super::{Cpython, Object};
use crate::record::{Record, peek};

/// `FRAME_OWNED_BY_GENERATOR`, and the first owner whose frames run no Python.
const OWNED_BY_GENERATOR: i64 = 1;
const OWNED_BY_C: i64 = 3;

/// A `PyThreadState`.
#[derive(Clone, Copy)]
pub struct Thread<'a>(Record<'a>);

impl<'a> Cpython<'a> {
    /// Every thread of this interpreter, oldest first.
    pub fn threads(&'a self) -> Vec<Thread<'a>> {
        let at = |address| {
            // SAFETY: the host vouches for ours, and the links are NULL or threads.
            (address != 0).then(|| unsafe { self.record("PyThreadState", address) })
        };
        let oldest = successors(at(self.host.thread), |t| at(t.address("next"))).last();
        successors(oldest, |thread| at(thread.address("prev"))).map(Thread).collect()
    }
}

impl<'a> Thread<'a> {
    /// Whether this is the thread that called us.
    pub fn is_ours(self) -> bool {
        self.0.start == self.0.py.host.thread
    }

    /// The name that `threading` knows it by.
    pub fn name(self) -> Option<Object<'a>> {
        let modules = self.0.py.modules();
        let (_, threading) = modules.iter().find(|(name, _)| name == "threading")?;
        let ident = self.0.address("thread_id").into();
        let is_it =
            |key: Object| key.live.as_int().is_some_and(|n| n.to_big() == ident);
        let mut active = threading.attribute("_active")?.dict()?.items();
        active.find(|(key, _)| is_it(*key))?.1.attribute("_name")
    }

    /// What it holds apart from its frames, each with a name.
    pub fn belongings(self) -> impl Iterator<Item = (&'static str, Object<'a>)> {
        let fields = [
            ("exc_state.exc_value", "the exception that it is handling"),
            ("context", "its context"),
            ("c_traceobj", "its trace function"),
            ("c_profileobj", "its profile function"),
        ];
        fields
            .into_iter()
            .filter_map(move |(field, name)| Some((name, self.0.object(field)?)))
    }

    /// The frames that it is running, innermost first.
    pub fn frames(self) -> impl Iterator<Item = Frame<'a>> {
        let py = self.0.py;
        // SAFETY: 3.12 keeps the current frame at the start of another struct. The
        // pointer to it, and each link from there, is NULL or a frame.
        unsafe {
            let current = match self.0.has("cframe") {
                true => peek(self.0.address("cframe")),
                false => self.0.address("current_frame"),
            };
            let previous = |frame: &Frame| Frame::at(py, frame.0.address("previous"));
            successors(Frame::at(py, current), previous)
                .filter(|frame| frame.0.number("owner") < OWNED_BY_C)
        }
    }
}

/// A word of a frame that points to an object.
#[derive(Clone, Copy)]
pub struct Reference {
    pub address: usize,
    /// Whether the object's count leaves it out, as can happen from 3.14.
    pub borrowed: bool,
}

impl Reference {
    fn in_word(word: usize) -> Option<Self> {
        let (address, tag) = (word & !3, word & 3);
        // With both bits set, the word is a small integer of the interpreter's own.
        (address != 0 && tag != 3).then_some(Self { address, borrowed: tag == 1 })
    }
}

/// A `_PyInterpreterFrame`.
#[derive(Clone, Copy)]
pub struct Frame<'a>(pub Record<'a>);

impl<'a> Object<'a> {
    /// The frame of a frame object, or of a generator or coroutine that has not ended.
    pub fn frame(self) -> Option<Frame<'a>> {
        let body = self.body()?;
        let address = match body.layout.name {
            "PyFrameObject" => body.address("f_frame"),
            "PyGenObject"
                if body.number("gi_frame_state") < body.number("FRAME_CLEARED") =>
            {
                body.place("gi_iframe")
            }
            _ => return None,
        };
        // SAFETY: that is where each has its frame.
        unsafe { Frame::at(self.py, address) }
    }
}

impl<'a> Frame<'a> {
    /// `address` must be 0 or that of a frame.
    unsafe fn at(py: &'a Cpython<'a>, address: usize) -> Option<Self> {
        // SAFETY: the caller vouches for the address.
        (address != 0)
            .then(|| Self(unsafe { py.record("_PyInterpreterFrame", address) }))
    }

    pub fn is_in_generator(self) -> bool {
        self.0.number("owner") == OWNED_BY_GENERATOR
    }

    fn code_field(self) -> &'static str {
        if self.0.has("f_code") { "f_code" } else { "f_executable" }
    }

    pub fn code(self) -> Option<Record<'a>> {
        let code = Reference::in_word(self.0.address(self.code_field()))?;
        // SAFETY: a frame keeps its code alive.
        unsafe { self.0.py.object(code.address) }?.view("PyCodeObject")
    }

    /// The name of its function, and the line that it has got to.
    pub fn whereabouts(self) -> String {
        let Some(code) = self.code() else { return "C code".into() };
        let name = code.object("co_qualname").map(Object::name).unwrap_or_default();
        let file =
            code.object("co_filename").map(Object::file_name).unwrap_or_default();
        // SAFETY: the function takes any frame that has code, and only reads it.
        match unsafe { (self.0.py.host.line_of)(self.0.start) } {
            line @ 1.. => format!("{name} ({file}:{line})"),
            _ => format!("{name} ({file})"),
        }
    }

    /// What it holds besides its variables and its stack, each with a name.
    pub fn specials(self) -> impl Iterator<Item = (&'static str, Reference)> {
        let fields = [
            (self.code_field(), "code"),
            ("f_funcobj", "function"),
            ("f_locals", "namespace"),
            ("frame_obj", "frame object"),
        ];
        fields.into_iter().filter_map(move |(field, name)| {
            Some((name, Reference::in_word(self.0.address(field))?))
        })
    }

    /// How many variables it has. The stack comes after them.
    pub fn variable_count(self) -> usize {
        self.code().map_or(0, |code| code.count("co_nlocalsplus"))
    }

    /// How many words are in use, unless only the C code that is running it knows.
    pub fn top(self) -> Option<usize> {
        if self.0.has("stacktop") {
            return self.0.number("stacktop").try_into().ok();
        }
        Some(
            self.0.address("stackpointer").checked_sub(self.0.place("localsplus"))? / 8,
        )
    }

    /// Its variables and then its stack, by position.
    pub fn words(self) -> impl Iterator<Item = (usize, Reference)> {
        let first = self.0.place("localsplus");
        (0..self.top().unwrap_or_else(|| self.variable_count())).filter_map(move |i| {
            // SAFETY: the frame has so many words.
            Some((i, Reference::in_word(unsafe { peek(first + 8 * i) })?))
        })
    }

    /// The name of the variable at a position, or None if that is on the stack.
    pub fn variable_name(self, position: usize) -> Option<Object<'a>> {
        self.code()?.object("co_localsplusnames")?.items().nth(position)?
    }
}
