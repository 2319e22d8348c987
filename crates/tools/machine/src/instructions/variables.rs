//! Names: in cells, in a namespace, among the globals and among the built-ins.

use built_ins::exceptions::name_error;

use crate::prelude::*;

/// `mapping[key]`, or `None` if there is no such key.
pub fn optional_item(mapping: &PyObject, key: &PyObject) -> PyResult<Option<Owned>> {
    match downcast_exact::<PyDictObject>(mapping) {
        Some(dict) => look_up(dict, key),
        None => catch(&KEY_ERROR, get_item(mapping, key)),
    }
}

/// The same for what an annotation can see of a class. That is the body's namespace at
/// first, and then the class's own dictionary, which must not reach the program.
fn class_item(scope: &PyObject, name: &PyObject) -> PyResult<Option<Owned>> {
    optional_item(built_ins::sealed::hidden_in(scope).as_deref().unwrap_or(scope), name)
}

impl<'a> Machine<'a> {
    /// The cell that a variable is in.
    #[inline(always)]
    pub fn cell(&self, i: u32) -> &'a PyCellObject {
        let cell = self.look_at(i).and_then(|held| downcast_exact(held));
        cell.expect("a shared variable is in a cell")
    }

    #[cold]
    pub(super) fn unbound(&self, i: u32) -> PyErr {
        let Variable { name, kind } = self.frame.code.variables[i as usize];
        let problem =
            format!("variable '{name}' where it is not associated with a value");
        if kind == VariableKind::Free {
            let message = format!("cannot access free {problem} in enclosing scope");
            return name_error(name.as_str(), message);
        }
        PyErr::new(&UNBOUND_LOCAL_ERROR, format!("cannot access local {problem}"))
    }

    pub(super) fn namespace(&self) -> PyResult {
        self.frame
            .namespace
            .get()
            .ok_or_else(|| PyErr::new(&SYSTEM_ERROR, "no locals found"))
    }

    fn or_built_in(&self, found: Option<Owned>, name: &PyUnicodeObject) -> PyResult {
        match found {
            Some(value) => Ok(value),
            None => {
                let builtins = self.frame.function.builtins();
                optional_item(builtins, name)?.ok_or_else(|| {
                    name_error(name.as_str(), format!("name '{name}' is not defined"))
                })
            }
        }
    }

    pub(super) fn load_global(&self, name: &PyUnicodeObject) -> PyResult {
        self.or_built_in(
            optional_item(&self.frame.function.globals()?.ob_base, name)?,
            name,
        )
    }

    /// Here the globals are read as a plain dictionary, whatever their class says.
    pub(super) fn load_name(&self, name: &PyUnicodeObject) -> PyResult {
        match optional_item(&*self.namespace()?, name)? {
            Some(value) => Ok(value),
            None => self.or_built_in(self.frame.function.globals()?.get(name)?, name),
        }
    }

    pub(super) fn load_from_dict_or_globals(&mut self, name: u32) -> PyResult<()> {
        let name = self.name(name);
        let found = class_item(self.peek(1), name)?;
        self.answer(1, found.map_or_else(|| self.load_global(name), Ok))
    }

    pub(super) fn load_from_dict_or_cell(&mut self, i: u32) -> PyResult<()> {
        let found =
            class_item(self.peek(1), self.frame.code.variables[i as usize].name)?;
        let found = found.or_else(|| self.cell(i).ob_ref.get());
        self.answer(1, found.ok_or_else(|| self.unbound(i)))
    }

    pub(super) fn delete_name(&self, name: &PyUnicodeObject) -> PyResult<()> {
        let deleted = catch(&BASE_EXCEPTION, del_item(&*self.namespace()?, name))?;
        deleted.ok_or_else(|| not_defined(name))
    }

    pub(super) fn delete_global(&self, name: &PyUnicodeObject) -> PyResult<()> {
        let removed = self.frame.function.globals()?.remove(name)?;
        removed.map(drop).ok_or_else(|| not_defined(name))
    }

    pub(super) fn set_up_annotations(&self) -> PyResult<()> {
        let (namespace, name) = (self.namespace()?, intern("__annotations__"));
        match optional_item(&namespace, name)? {
            Some(_) => Ok(()),
            None => set_item(&namespace, name, &*dict(&[])?),
        }
    }
}

fn not_defined(name: &PyUnicodeObject) -> PyErr {
    name_error(name.as_str(), format!("name '{name}' is not defined"))
}
