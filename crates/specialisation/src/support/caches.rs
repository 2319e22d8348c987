//! Making each kind of cache, and looking into it.

use containers::{PyUnicodeObject as Name, intern};
use object_header::{Owned, PyObject};
use type_object::PyResult;

use crate::{
    CallCache, DotCache, Found, GlobalCache, InlineCache, OperatorCache, State,
};

impl CallCache {
    /// A cache that knows nothing yet.
    #[expect(clippy::new_without_default, reason = "every cache is made by `new`")]
    pub fn new() -> Self {
        Self { cache: InlineCache::empty() }
    }

    /// What it is doing.
    pub fn state(&self) -> State {
        self.cache.state()
    }
}

impl OperatorCache {
    /// What it is doing.
    pub fn state(&self) -> State {
        self.cache.state()
    }
}

impl GlobalCache {
    /// A cache that knows nothing yet.
    pub fn new(name: &str) -> Self {
        Self { name: intern(name), cache: InlineCache::empty() }
    }

    /// The variable's name.
    pub fn name(&self) -> &'static Name {
        self.name
    }

    /// What it is doing.
    pub fn state(&self) -> State {
        self.cache.state()
    }
}

impl DotCache {
    /// A cache that knows nothing yet.
    pub fn new(name: &str) -> Self {
        let (reading, storing) = (InlineCache::empty(), InlineCache::empty());
        Self { name: intern(name), reading, storing }
    }

    /// The attribute's name.
    pub fn name(&self) -> &'static Name {
        self.name
    }

    /// What it is doing about reads.
    pub fn state(&self) -> State {
        self.reading.state()
    }

    /// `obj.name`, by any route.
    pub fn get(&self, obj: &PyObject) -> Option<PyResult> {
        Some(self.find(obj)?.finish(obj))
    }

    /// `obj.name`, if nothing has to be bound or called.
    #[inline]
    pub fn value(&self, obj: &PyObject) -> Option<Owned> {
        if let Found::Value(value) = self.find(obj)? { Some(value) } else { None }
    }

    /// `_PyObject_GetMethod`: the function that `obj.name` would bind `obj` to.
    #[inline]
    pub fn method(&self, obj: &PyObject) -> Option<Owned> {
        if let Found::Method(function) = self.find(obj)? {
            Some(function)
        } else {
            None
        }
    }
}
