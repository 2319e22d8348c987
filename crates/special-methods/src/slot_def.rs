//! One row of the table: a slot, the dunders that stand for it, and a way in each
//! direction.

use smallvec::SmallVec;

use crate::*;

/// Turns a Python call into a call of a slot's function.
pub type Wrapper<F> = fn(F, &PyObject, Args) -> PyResult;

/// A row for a slot whose function has the signature `F`.
pub struct Row<F: 'static> {
    /// The field's name.
    pub name: &'static str,
    /// Finds the slot in a type, if the type has the suite that it is in.
    pub slot: fn(&PyTypeObject) -> Option<&Slot<F>>,
    /// What to put in a class's slot: a function that calls the class's dunder.
    pub dispatcher: Option<F>,
    /// The dunders, each with what to put in a built-in's dictionary under that name.
    pub dunders: &'static [(&'static str, Option<Wrapper<F>>)],
}

/// The names in one row. None has more than six.
pub type Dunders = SmallVec<[&'static str; 6]>;

/// A row with its signature hidden, so that all of them fit in one table.
pub trait SlotDef: Sync {
    /// The field's name, such as `nb_add`.
    fn name(&self) -> &'static str;
    /// The dunders, such as `__add__` and `__radd__`.
    fn dunders(&self) -> Dunders;
    /// Whether `name` is one of them.
    fn has(&self, name: &str) -> bool;
    /// Those of them that a built-in gets a wrapper for.
    fn wrappable(&self) -> Dunders;
    /// Calls the function in `owner`'s slot, as `dunder` would.
    fn call(
        &self,
        dunder: &str,
        owner: &PyTypeObject,
        this: &PyObject,
        args: Args,
    ) -> PyResult;
    /// Whether `ty` has a function in this slot.
    fn is_filled(&self, ty: &PyTypeObject) -> bool;
    /// Whether two types have the same thing in this slot.
    fn agree(&self, a: &PyTypeObject, b: &PyTypeObject) -> bool;
    /// Fills `class`'s slot.
    fn fill(&self, class: &PyTypeObject, with: &Filling);
}

/// What belongs in a class's slot.
pub enum Filling {
    /// Nothing: no class in the MRO has any of the dunders.
    Empty,
    /// The very function that this built-in has there.
    SameAs(Owned<PyTypeObject>),
    /// The dispatcher.
    Dispatcher,
}

impl<F: Copy> Row<F> {
    fn function(&self, ty: &PyTypeObject) -> Option<F> {
        (self.slot)(ty)?.get()
    }
}

impl<F: Copy + Sync> SlotDef for Row<F> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn dunders(&self) -> Dunders {
        self.dunders.iter().map(|&(name, _)| name).collect()
    }

    fn has(&self, name: &str) -> bool {
        self.dunders.iter().any(|&(dunder, _)| dunder == name)
    }

    fn wrappable(&self) -> Dunders {
        let wrapped = self.dunders.iter().filter(|(_, wrapper)| wrapper.is_some());
        wrapped.map(|&(name, _)| name).collect()
    }

    fn call(
        &self,
        dunder: &str,
        owner: &PyTypeObject,
        this: &PyObject,
        args: Args,
    ) -> PyResult {
        let wrapper =
            self.dunders.iter().find(|(name, _)| *name == dunder).and_then(|row| row.1);
        match wrapper.zip(self.function(owner)) {
            Some((wrapper, function)) => wrapper(function, this, args),
            None => {
                raise!(SYSTEM_ERROR, "the {} of '{owner}' has been emptied", self.name)
            }
        }
    }

    fn is_filled(&self, ty: &PyTypeObject) -> bool {
        self.function(ty).is_some()
    }

    fn agree(&self, a: &PyTypeObject, b: &PyTypeObject) -> bool {
        match ((self.slot)(a), (self.slot)(b)) {
            (Some(a), Some(b)) => a.same_as(b),
            _ => self.function(a).or(self.function(b)).is_none(),
        }
    }

    fn fill(&self, class: &PyTypeObject, with: &Filling) {
        let function = match with {
            Filling::Empty => None,
            Filling::SameAs(builtin) => self.function(builtin),
            Filling::Dispatcher => self.dispatcher,
        };
        (self.slot)(class).inspect(|slot| slot.assign(function));
    }
}
