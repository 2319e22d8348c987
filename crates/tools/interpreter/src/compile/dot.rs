//! The dot: reading an attribute, or storing or deleting one.

use ruff_python_ast as ast;

use super::Compiler;
use super::site::Site;
use super::targets::verb;
use crate::prelude::*;
use crate::runtime::exception::{with_attribute, with_target};

/// One `.name` in the program. It remembers where it last found an instance's own
/// attribute, and so usually has no need even of the type cache.
pub struct Dot {
    pub name: &'static PyUnicodeObject,
    site: Site,
    /// The version tag for which `position` holds. No type has [`NO_TAG`].
    known: Cell<u64>,
    position: Cell<u8>,
    /// The last tag that we asked about, or `None` in a trace, which takes no short cut.
    asked: Option<Cell<u32>>,
}

const NO_TAG: u64 = u64::MAX;

impl Dot {
    #[inline(always)]
    fn position_in(&self, obj: &PyObject) -> Option<u8> {
        let tag = type_of(obj).tp_version_tag.get();
        (u64::from(tag) == self.known.get()).then(|| self.position.get())
    }

    #[inline(always)]
    fn learn_from(&self, obj: &PyObject) {
        let tag = type_of(obj).tp_version_tag.get();
        if self.asked.as_ref().is_some_and(|asked| asked.replace(tag) != tag)
            && let Some(position) = value_position(obj, self.name)
        {
            self.known.set(tag.into());
            self.position.set(position);
        }
    }

    #[inline(always)]
    pub fn of(&self, obj: &PyObject) -> PyResult {
        // SAFETY: we only read the field.
        let value = |i: u8| unsafe { inline_values(obj) }.get(usize::from(i))?.get();
        self.position_in(obj).and_then(value).map_or_else(|| self.look_up(obj), Ok)
    }

    #[inline(never)]
    fn look_up(&self, obj: &PyObject) -> PyResult {
        vm::LINE.set(self.site.line);
        let result = match quick_get(obj, self.name) {
            Some(Ok(value)) => Ok(value),
            outcome => self.read_in_full(obj, outcome.and_then(Result::err)),
        };
        self.learn_from(obj);
        result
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
    pub fn assign(&self, obj: &PyObject, value: &PyObject) -> PyResult<()> {
        vm::LINE.set(self.site.line);
        if let Some(i) = self.position_in(obj)
            // SAFETY: the tag says that the position is for this type.
            && let Some(_old) = unsafe { store_value(obj, i, value) }
        {
            return Ok(());
        }
        self.store(obj, Some(value))
    }

    /// Stores a value or, given none, deletes.
    #[inline(never)]
    pub fn store(&self, obj: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
        vm::LINE.set(self.site.line);
        let result = match value.and_then(|given| quick_set(obj, self.name, given)) {
            Some(Ok(())) => Ok(()),
            outcome => self.store_in_full(obj, value, outcome.and_then(Result::err)),
        };
        self.learn_from(obj);
        result
    }

    #[inline(never)]
    fn store_in_full(
        &self,
        obj: &PyObject,
        value: Option<&PyObject>,
        error: Option<PyErr>,
    ) -> PyResult<()> {
        self.site.run(verb(value), &[obj, value.unwrap_or(obj)], || {
            error
                .map_or_else(|| object_set_attr(obj, self.name, value), Err)
                .map_err(|error| with_target(error, obj, self.name))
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
        Dot {
            name: intern(&self.mangled(&node.attr)),
            site,
            known: Cell::new(NO_TAG),
            position: Cell::new(0),
            asked: (!self.traced).then(Cell::default),
        }
    }
}
