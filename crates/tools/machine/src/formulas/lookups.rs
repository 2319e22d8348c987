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

/// Whether a dictionary has no key with the hash of `name`, and so cannot have that.
#[inline(always)]
fn has_none_like(dict: &PyDictObject, name: &PyUnicodeObject) -> bool {
    // SAFETY: nothing changes during a formula.
    let Some(table) = (unsafe { (*dict.ma_keys.as_ptr()).as_deref() }) else {
        return false;
    };
    let hash = name.hash.get();
    for place in table.probe(hash) {
        match table.indices.get(place).map(|&i| (i, table.entries.get(i as usize))) {
            Some((u32::MAX, _)) | None => break,
            Some((_, Some(Some(entry)))) if entry.hash == hash => return false,
            _ => {}
        }
    }
    true
}

impl Global {
    #[inline(always)]
    fn read(&self, scope: Scope) -> Option<Value> {
        let globals = downcast_exact(&scope.function.func_globals.get()?.ob_base)?;
        match still_at(globals, self.among_globals.get(), self.name) {
            Some(value) => Some(Value::Object(value)),
            None => self.read_built_in(globals, scope.function),
        }
    }

    #[inline(never)]
    fn read_built_in(
        &self,
        globals: &PyDictObject,
        function: &Function,
    ) -> Option<Value> {
        let built_ins = downcast_exact(function.func_builtins.get()?)?;
        match still_at(built_ins, self.among_built_ins.get(), self.name) {
            Some(value) if has_none_like(globals, self.name) => {
                Some(Value::Object(value))
            }
            _ => self.search(globals, built_ins),
        }
    }

    #[cold]
    #[inline(never)]
    fn search(
        &self,
        globals: &PyDictObject,
        built_ins: &PyDictObject,
    ) -> Option<Value> {
        let homes =
            [(globals, &self.among_globals), (built_ins, &self.among_built_ins)];
        for (dict, position) in homes {
            // SAFETY: nothing changes during a formula.
            let found = unsafe { plain_entry(dict, self.name, self.name.text_hash()) };
            if let Some(entry) = found? {
                let (value, address) =
                    (seen(&entry.value), ptr::from_ref(entry).addr());
                let first = dict.table(|table| table.entries.as_ptr().addr());
                position.set((address - first) / size_of::<Option<Entry>>());
                return Some(Value::Object(value));
            }
        }
        None
    }
}

#[inline(never)]
fn other_item(obj: Seen, key: Value) -> Option<Value> {
    // SAFETY: nothing changes during a formula.
    let item = key.lent(|key| unsafe { item_under(obj, key) }.map(seen));
    item.map(Value::Object).or_else(|| match key.unboxed()? {
        Value::Int(i) => byte_at(obj, i).map(|byte| Value::Int(byte.into())),
        _ => None,
    })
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
        match is_hidden {
            Some(is_hidden) => {
                self.term(
                    move |scope| {
                        if is_hidden.get() { None } else { global.read(scope) }
                    },
                )
            }
            None => self.term(move |scope| global.read(scope)),
        }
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
        self.of_two(
            obj,
            key,
            #[inline(always)]
            |obj, key| {
                let obj = obj.object()?;
                if let Value::Int(i) = key.opened()
                // SAFETY: nothing changes during a formula.
                && let Some(item) = unsafe { item_in_row(obj, i) }
                {
                    return Some(Value::Object(item));
                }
                other_item(obj, key)
            },
        )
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
