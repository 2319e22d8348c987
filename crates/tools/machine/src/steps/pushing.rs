//! What a run of instructions leaves on the stack.

use super::Cursor;
use crate::formulas::{Dot, Item, Scope, Term};
use crate::prelude::*;

/// Each is sorted by kind, and comes with the place that it is for.
#[derive(Default)]
pub struct Pushed {
    lent: Vec<(u32, u32)>,
    held: Vec<(u32, u32)>,
    worked: Vec<(u32, Term)>,
    /// These come last, so that each can see its object in the next place up.
    methods: Vec<(u32, &'static Dot)>,
    places: std::ops::Range<u32>,
}

impl Pushed {
    pub fn new(items: &[Item], top: u32) -> Option<Self> {
        let mut new = Self { places: top..top + items.len() as u32, ..Self::default() };
        for (place, &item) in (top..).zip(items) {
            match item {
                Item::Lent(i) => new.lent.push((place, i)),
                Item::Held(i) => new.held.push((place, i)),
                Item::Worked(term) => new.worked.push((place, term)),
                Item::Method(dot) => new.methods.push((place, dot)),
                Item::Null => {}
                Item::Row(_) => return None,
            }
        }
        Some(new)
    }

    /// If this misses, some of the places may have been filled.
    #[inline(always)]
    pub fn fill(&self, at: Cursor, scope: Scope) -> Option<()> {
        for &(place, i) in &self.lent {
            // SAFETY: the compiler has seen that the variable keeps it for long enough.
            at.fill(place, Some(unsafe { StackRef::borrowing(scope.held(i)?) }));
        }
        for &(place, i) in &self.held {
            at.fill(place, Some(scope.held(i)?.clone()));
        }
        for (place, term) in &self.worked {
            at.fill(*place, Some(StackRef::new(term.value(scope)?.counted())));
        }
        for &(place, dot) in &self.methods {
            let (found, takes_it) = dot.method(scope.held(place + 1)?)?;
            if !takes_it {
                at.store(place + 1, None);
            }
            at.fill(place, Some(StackRef::new(found)));
        }
        Some(())
    }

    #[inline(never)]
    pub fn fill_apart(&self, at: Cursor, scope: Scope) -> Option<()> {
        self.fill(at, scope)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub fn empty(&self, at: Cursor) {
        self.places.clone().for_each(|i| at.store(i, None));
    }
}
