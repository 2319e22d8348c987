//! Starting the model up, a chapter at a time.

use std::cell::Cell;
use std::{iter, ptr};

use object_header::{Guarded, forbid_leaks, with_gil};

use crate::support::{builtin_types, clean_up, start_afresh};
use crate::{PyResult, PyTypeObject, inherit_layout, ready};

/// One chapter's additions to the model.
pub struct Chapter {
    pub(crate) earlier: Option<&'static Chapter>,
    pub(crate) install: fn(),
}

/// When, during readying, a later chapter's step runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Before the type has an MRO.
    First,
    /// While the type's slots are still only its own.
    BeforeInheriting,
    /// Once the empty slots of the type object have been filled.
    AfterInheriting,
}

/// Something more to do to each type that is readied.
pub type Step = fn(&PyTypeObject) -> PyResult<()>;

// SAFETY: it is only an address.
static STARTED: Guarded<Cell<Option<&Chapter>>> =
    unsafe { Guarded::new(Cell::new(None)) };

impl Chapter {
    /// A chapter that builds on `earlier`. At start-up, `install` adds its types.
    ///
    /// # Safety
    /// `install` must make no object, and nothing else may call it. Two chapters of
    /// which neither builds on the other must both build on the cycle collector.
    pub const unsafe fn after(earlier: &'static Chapter, install: fn()) -> Self {
        Self { earlier: Some(earlier), install }
    }

    /// This chapter, and then those that it builds on.
    fn with_earlier(&self) -> Vec<&Chapter> {
        iter::successors(Some(self), |chapter| chapter.earlier).collect()
    }

    /// Sets the model up, unless it has got this far already.
    fn start(&'static self) {
        let installed = STARTED.get().map_or(Vec::new(), Chapter::with_earlier);
        if installed.iter().any(|&chapter| ptr::eq(chapter, self)) {
            return;
        }
        STARTED.set(Some(self));
        // SAFETY: we have only just taken the GIL, so nobody holds an object.
        let others = unsafe { start_afresh() };
        self.with_earlier().iter().rev().for_each(|chapter| (chapter.install)());
        // Readying makes objects, so every type needs its sizes before any is readied.
        builtin_types().into_iter().for_each(inherit_layout);
        for ty in builtin_types().into_iter().chain(others) {
            ready(ty).expect("a static type is broken");
        }
    }

    /// Takes the GIL, starts the model, and calls `program`, with no check for leaks.
    ///
    /// # Panics
    /// If this is called inside another `run`.
    pub fn enter<R: Send>(&'static self, program: impl FnOnce() -> R + Send) -> R {
        with_gil(|| {
            self.start();
            program()
        })
    }

    /// What every chapter's `run` does. The model is this chapter's, or a later one's if
    /// that has been started in this process.
    ///
    /// # Panics
    /// If the program ends with an exception or leaks an object, or if this is called
    /// inside another `run`.
    pub fn run(&'static self, program: impl FnOnce() -> PyResult<()> + Send) {
        self.enter(|| {
            forbid_leaks(|| {
                let outcome = program().map_err(|error| error.to_string());
                clean_up();
                outcome.expect("the program raised an exception");
            });
        });
    }
}
