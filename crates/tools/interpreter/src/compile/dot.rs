//! The dot: reading an attribute, or storing or deleting one.

use ruff_python_ast as ast;

use super::Compiler;
use super::site::Site;
use super::targets::verb;
use crate::prelude::*;
use crate::runtime::exception::with_attribute;

/// One `.name` in the program.
pub struct Dot {
    pub name: &'static PyUnicodeObject,
    pub site: Site,
}

impl Dot {
    #[inline(always)]
    pub fn of(&self, obj: &PyObject) -> PyResult {
        vm::LINE.set(self.site.line);
        match quick_get(obj, self.name) {
            Some(Ok(value)) => Ok(value),
            outcome => self.read_in_full(obj, outcome.and_then(Result::err)),
        }
    }

    /// Given an error, only reports it.
    #[inline(never)]
    fn read_in_full(&self, obj: &PyObject, error: Option<PyErr>) -> PyResult {
        self.site.run("Read", &[obj], || {
            let result = error.map_or_else(|| object_get_attr(obj, self.name), Err);
            result.map_err(|error| with_attribute(error, obj, self.name))
        })
    }

    #[inline(always)]
    pub fn store(&self, obj: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
        vm::LINE.set(self.site.line);
        let Some(given) = value else { return self.store_in_full(obj, None, None) };
        match quick_set(obj, self.name, given) {
            Some(Ok(())) => Ok(()),
            outcome => self.store_in_full(obj, value, outcome.and_then(Result::err)),
        }
    }

    #[inline(never)]
    fn store_in_full(
        &self,
        obj: &PyObject,
        value: Option<&PyObject>,
        error: Option<PyErr>,
    ) -> PyResult<()> {
        self.site.run(verb(value), &[obj, value.unwrap_or(obj)], || {
            error.map_or_else(|| object_set_attr(obj, self.name, value), Err)
        })
    }
}

impl Compiler<'_> {
    /// A dot that is read. An error there belongs to the line of the name.
    pub fn dot(&mut self, node: &ast::ExprAttribute) -> Dot {
        let site =
            Site { line: self.line(&node.attr), ..self.site(node, "object_get_attr") };
        Dot { name: intern(&self.mangled(&node.attr)), site }
    }
}
