//! Formulas for globals, cells, attributes and items.

use std::ptr;

use super::{Dot, Parts, Scope, Seen, Term, Value, seen};
use crate::prelude::*;

/// The value of the entry at a position, if that is still the entry for `name`.
#[inline(always)]
fn still_at(dict: &PyDictObject, i: usize, name: &PyUnicodeObject) -> Option<Seen> {
    // SAFETY: nothing changes during a formula.
    let table = unsafe { (*dict.ma_keys.as_ptr()).as_deref() }?;
    let entry = table.entries.get(i)?.as_ref()?;
    entry.key.is(name).then(|| seen(&entry.value))
}

/// A global name, and where it was last found.
struct Global {
    name: &'static PyUnicodeObject,
    among_globals: Cell<usize>,
    among_built_ins: Cell<usize>,
}

impl Global {
    #[inline(always)]
    fn read(&self, scope: Scope) -> Option<Seen> {
        let globals = downcast_exact(&scope.function.globals().ok()?.ob_base)?;
        still_at(globals, self.among_globals.get(), self.name)
            .or_else(|| self.read_built_in(globals, scope))
    }

    #[inline(always)]
    fn read_built_in(&self, globals: &PyDictObject, scope: Scope) -> Option<Seen> {
        let built_ins = downcast_exact(scope.function.builtins())?;
        // SAFETY: nothing changes during a formula.
        let lacks = || unsafe { plain_entry(globals, self.name, self.name.hash.get()) };
        match still_at(built_ins, self.among_built_ins.get(), self.name) {
            Some(value) if matches!(lacks(), Some(None)) => Some(value),
            _ => self.search(globals, built_ins),
        }
    }

    #[cold]
    fn search(&self, globals: &PyDictObject, built_ins: &PyDictObject) -> Option<Seen> {
        let homes =
            [(globals, &self.among_globals), (built_ins, &self.among_built_ins)];
        for (dict, position) in homes {
            // SAFETY: nothing changes during a formula.
            if let Some(entry) =
                unsafe { plain_entry(dict, self.name, self.name.text_hash()) }?
            {
                let (value, address) =
                    (seen(&entry.value), ptr::from_ref(entry).addr());
                let first = dict.table(|table| table.entries.as_ptr().addr());
                position.set((address - first) / size_of::<Option<Entry>>());
                return Some(value);
            }
        }
        None
    }
}

fn contents(cell: &PyObject) -> Option<Value> {
    // SAFETY: nothing changes during a formula.
    let value = unsafe { downcast_exact::<PyCellObject>(cell)?.ob_ref.peek() };
    value.map(|value| Value::Object(seen(value)))
}

impl Parts {
    /// `is_hidden` says whether the code has been run with a namespace in front of them.
    pub(super) fn global(
        &self,
        name: &'static PyUnicodeObject,
        is_hidden: Option<&'static Cell<bool>>,
    ) -> Term {
        let nowhere = || Cell::new(usize::MAX);
        let global =
            Global { name, among_globals: nowhere(), among_built_ins: nowhere() };
        self.term(move |scope| match is_hidden {
            Some(is_hidden) if is_hidden.get() => None,
            _ => global.read(scope).map(Value::Object),
        })
    }

    /// A term that will be worked out twice, and so must not make a new number each time.
    pub(super) fn existing(&self, term: Term) -> Term {
        match term {
            Term::Constant(..) => term,
            _ => self.term(move |scope| term.object(scope).map(Value::Object)),
        }
    }

    pub(super) fn cell(&self, place: u32) -> Term {
        self.term(move |scope| contents(scope.object(place)?))
    }

    /// A free variable, in a call that has no frame.
    pub(super) fn closure_cell(&self, i: usize) -> Term {
        self.term(move |scope| {
            // SAFETY: nothing changes during a formula.
            let cells = unsafe { scope.function.base.func_closure.peek() }?;
            contents(downcast_exact::<PyTupleObject>(cells)?.items().get(i)?)
        })
    }

    pub(super) fn attribute(&self, obj: Term, name: &'static PyUnicodeObject) -> Term {
        let dot = self.keep(Dot::new(name));
        match obj {
            Term::Place(i) => Term::Attribute(i, dot),
            _ => self.term(move |scope| dot.read(obj.object(scope)?)),
        }
    }

    pub(super) fn item(&self, obj: Term, key: Term) -> Term {
        self.term(move |scope| {
            let (obj, key) = (obj.object(scope)?, key.value(scope)?);
            // SAFETY: nothing changes during a formula.
            let item = unsafe {
                match key.unboxed() {
                    Some(Value::Int(i)) if let Some(item) = item_at(obj, i) => item,
                    Some(Value::Int(i)) if let Some(byte) = byte_at(obj, i) => {
                        return Some(Value::Int(byte.into()));
                    }
                    _ => key.lent(|key| item_under(obj, key).map(seen))?,
                }
            };
            Some(Value::Object(item))
        })
    }

    pub(super) fn membership(&self, opposite: bool, wanted: Term, obj: Term) -> Term {
        self.term(move |scope| {
            let (wanted, obj) = (wanted.value(scope)?, obj.object(scope)?);
            Some(Value::boolean(
                wanted.lent(|wanted| plainly_contains(obj, wanted))? != opposite,
            ))
        })
    }
}
