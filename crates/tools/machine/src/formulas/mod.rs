//! A short cut: working out an expression without touching anything.
//!
//! Much of a program only reads: variables, attributes and items, and sums and comparisons
//! of them. While that runs no Python and changes nothing, no reference needs counting and
//! no number needs an object. And if it meets something that it is not sure of, it can
//! simply give up, and the instructions are carried out one by one from the start.
//!
//! A *formula* is such an expression, made into Rust closures. Every reference that one
//! gives is uncounted, and is good only until something changes.

/// Makes one copy of some code for each kind of term, and chooses among them. The page's
/// module has to be small, so there one copy serves for all.
macro_rules! by_kind {
    ($term:expr, $KIND:ident => $code:expr) => {
        match $term.kind() {
            _ if cfg!(target_family = "wasm") => {
                const $KIND: u8 = $crate::formulas::ANY;
                $code
            }
            0 => {
                const $KIND: u8 = 0;
                $code
            }
            1 => {
                const $KIND: u8 = 1;
                $code
            }
            2 => {
                const $KIND: u8 = 2;
                $code
            }
            _ => {
                const $KIND: u8 = 3;
                $code
            }
        }
    };
}
pub(crate) use by_kind;

mod calls;
mod dot;
mod leaf;
mod lookups;
mod operators;
mod reading;
mod rows;
mod setting_up;
mod value;

use std::any::Any;

pub use self::dot::{Dot, class_method};
pub use self::leaf::{Leaf, foresee, leaf_value};
pub use self::reading::{Item, Reader};
pub use self::setting_up::{SetUp, set_up};
pub use self::value::{Seen, Value, seen};
use crate::prelude::*;

/// Where a formula finds its variables.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    /// The first of as many places as the formula's code has.
    pub places: *const Place,
    pub function: &'a Function,
}

impl Scope<'_> {
    #[inline(always)]
    pub fn held(&self, i: u32) -> Option<&StackRef> {
        // SAFETY: the place exists, and nothing changes it during a formula.
        unsafe { (*(*self.places.add(i as usize)).as_ptr()).as_ref() }
    }

    #[inline(always)]
    fn object(&self, i: u32) -> Option<Seen> {
        self.held(i).map(|held| seen(held))
    }
}

/// A formula, or a part of one. The commonest are spelled out, to save a call.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Term {
    /// A variable, or something that was already on the stack.
    Place(u32),
    /// An attribute of one of those.
    Attribute(u32, &'static Dot),

    Constant(Seen),
    Other(&'static dyn Fn(Scope) -> Option<Value>),
}

/// Stands for a [`Term::kind`] that is not known until the term is looked at.
pub const ANY: u8 = 4;

impl Term {
    /// Its place in that list.
    #[inline(always)]
    pub fn kind(&self) -> u8 {
        match self {
            Self::Place(_) => 0,
            Self::Attribute(..) => 1,
            Self::Constant(_) => 2,
            Self::Other(_) => 3,
        }
    }

    /// Tells the compiler which kind it is, so that it need not be asked each time.
    ///
    /// # Safety
    /// `KIND` must be what `by_kind!` gave for it, or [`ANY`].
    #[inline(always)]
    pub unsafe fn known<const KIND: u8>(&self) -> &Self {
        // SAFETY: the caller vouches for it.
        unsafe { std::hint::assert_unchecked(KIND == ANY || self.kind() == KIND) };
        self
    }

    /// Works it out. Whatever is already an object stays that object.
    #[inline(always)]
    pub fn value(&self, scope: Scope) -> Option<Value> {
        match *self {
            Self::Place(i) => scope.object(i).map(Value::Object),
            Self::Attribute(i, dot) => dot.read(scope.object(i)?),
            Self::Constant(obj) => Some(Value::Object(obj)),
            Self::Other(formula) => formula(scope),
        }
    }

    /// The same, in less code, for a term that is most likely a variable.
    #[inline(always)]
    pub fn value_of_any(&self, scope: Scope) -> Option<Value> {
        match *self {
            Self::Place(i) => scope.object(i).map(Value::Object),
            _ => self.value_apart(scope),
        }
    }

    /// The same, unless it is a new number.
    #[inline(always)]
    pub fn object(&self, scope: Scope) -> Option<Seen> {
        self.value_of_any(scope)?.object()
    }

    /// [`Term::value`], for a caller that is not worth a copy of it.
    #[inline(never)]
    fn value_apart(&self, scope: Scope) -> Option<Value> {
        self.value(scope)
    }
}

/// Owns what some terms or steps point to. It must outlive them.
#[derive(Default)]
pub struct Parts(RefCell<Vec<Rc<dyn Any>>>);

impl Parts {
    pub fn keep<T: Any>(&self, part: T) -> &'static T {
        let part = Rc::new(part);
        let address = Rc::as_ptr(&part);
        self.0.borrow_mut().push(part);
        // SAFETY: it stays where it is until this is dropped, along with all that use it.
        unsafe { &*address }
    }

    fn term(&self, formula: impl Fn(Scope) -> Option<Value> + 'static) -> Term {
        Term::Other(self.keep(formula))
    }

    /// A term that combines the values of two others.
    fn of_two(
        &self,
        a: Term,
        b: Term,
        combine: impl Fn(Value, Value) -> Option<Value> + 'static,
    ) -> Term {
        by_kind!(a, A => by_kind!(b, B => self.term(move |scope| {
            // SAFETY: those are their kinds.
            let (a, b) = unsafe { (a.known::<A>(), b.known::<B>()) };
            combine(a.value(scope)?, b.value(scope)?)
        })))
    }
}

/// How a formula has fared.
#[derive(Default)]
pub struct Record {
    tries: Cell<u64>,
    misses: Cell<u64>,
}

impl Record {
    #[inline(always)]
    pub fn note_try(&self) {
        self.tries.update(|n| n + 1);
    }

    /// Counts a miss, and says whether there have been too many to go on trying.
    pub fn note_miss(&self) -> bool {
        self.misses.update(|n| n + 1);
        self.misses.get() > 3 + self.tries.get() / 3
    }
}
