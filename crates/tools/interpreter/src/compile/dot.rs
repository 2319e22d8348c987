//! The dot: reading an attribute, or storing or deleting one.

use ruff_python_ast as ast;

use super::Compiler;
use super::site::Site;
use super::targets::verb;
use crate::prelude::*;
use crate::runtime::exception::{with_attribute, with_target};

/// One `.name` in the program.
pub struct Dot {
    pub cache: DotCache,
    site: Site,
}

impl Dot {
    #[inline(always)]
    pub fn of(&self, obj: &PyObject) -> PyResult {
        self.cache.value(obj).map_or_else(|| self.look_up(obj), Ok)
    }

    #[inline(never)]
    fn look_up(&self, obj: &PyObject) -> PyResult {
        let name = self.cache.name();
        self.site.run("Read", &[obj], || {
            let result =
                self.cache.get(obj).unwrap_or_else(|| object_get_attr(obj, name));
            result.map_err(|error| with_attribute(error, obj, name))
        })
    }

    /// Stores a value or, given none, deletes.
    #[inline(never)]
    pub fn store(&self, obj: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
        let name = self.cache.name();
        self.site.run(verb(value), &[obj, value.unwrap_or(obj)], || {
            let stored = value.and_then(|value| self.cache.set(obj, value));
            let result = stored.unwrap_or_else(|| object_set_attr(obj, name, value));
            result.map_err(|error| with_target(error, obj, name))
        })
    }
}

impl Compiler<'_> {
    /// A dot that is read. An error there belongs to the line of the name.
    pub fn dot(&self, node: &ast::ExprAttribute) -> Dot {
        let site = self.site(node, "object_get_attr");
        self.dot_at(node, Site { line: self.line(&node.attr), ..site })
    }

    /// A dot that is assigned to, or deleted.
    pub fn target_dot(&self, node: &ast::ExprAttribute) -> Dot {
        self.dot_at(node, self.site(node, "object_set_attr"))
    }

    pub fn dot_at(&self, node: &ast::ExprAttribute, site: Site) -> Dot {
        Dot { cache: DotCache::new(&self.mangled(&node.attr)), site }
    }
}
