//! One row of the table: a slot, the dunders that stand for it, and a way in each
//! direction.

use attributes::{PyDescrObject, blank};
use object_header::{Owned, PyObject};
use type_object::{Args, PyResult, PyTypeObject, Slot};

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

/// A row with its signature hidden, so that all of them fit in one table.
pub trait SlotDef: Sync {
    /// The field's name, such as `nb_add`.
    fn name(&self) -> &'static str;
    /// The dunders, such as `__add__` and `__radd__`.
    fn dunders(&self) -> Vec<&'static str>;
    /// Those of them that a built-in gets a wrapper for.
    fn wrappable(&self) -> Vec<&'static str>;
    /// Calls the function in the slot of the type that `dunder` belongs to.
    fn call(&self, dunder: &PyDescrObject, this: &PyObject, args: Args) -> PyResult;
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

impl<F: Copy + PartialEq + Sync> SlotDef for Row<F> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn dunders(&self) -> Vec<&'static str> {
        self.dunders.iter().map(|&(name, _)| name).collect()
    }

    fn wrappable(&self) -> Vec<&'static str> {
        let wrapped = self.dunders.iter().filter(|(_, wrapper)| wrapper.is_some());
        wrapped.map(|&(name, _)| name).collect()
    }

    fn call(&self, dunder: &PyDescrObject, this: &PyObject, args: Args) -> PyResult {
        let found = self.dunders.iter().find(|(name, _)| *name == dunder.name());
        let wrapper = found.and_then(|&(_, wrapper)| wrapper).ok_or_else(blank)?;
        wrapper(self.function(dunder.owner()).ok_or_else(blank)?, this, args)
    }

    fn is_filled(&self, ty: &PyTypeObject) -> bool {
        self.function(ty).is_some()
    }

    fn agree(&self, a: &PyTypeObject, b: &PyTypeObject) -> bool {
        self.function(a) == self.function(b)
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
