//! Making each kind of cache, and looking into it.

use containers::{PyUnicodeObject as Name, intern};
use number_methods::Op;
use object_header::PyObject;
use type_object::PyResult;

use crate::{CallCache, DotCache, GlobalCache, InlineCache, OperatorCache, State};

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
    /// Its operator.
    pub fn op(&self) -> Op {
        self.op
    }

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
}
