//! The dot, and the methods of a context manager.

use built_ins::exceptions::{with_attribute, with_target};
use built_ins::sealed::unless_sealed;
use compiler::Special;

use crate::prelude::*;

/// The descriptor and the instance that a bound method of any kind was made from.
fn bound_from(method: &PyObject) -> Option<(Owned, Owned)> {
    if let Some(method) = downcast_exact::<PyMethodObject>(method) {
        method.im_func.get().zip(method.im_self.get())
    } else if let Some(method) = downcast_exact::<PyCFunctionObject>(method) {
        method.m_descr.get().map(Owned::into_object).zip(method.m_self.get())
    } else {
        let wrapper = downcast_exact::<PyMethodWrapperObject>(method)?;
        wrapper.descr.get().map(Owned::into_object).zip(wrapper.this.get())
    }
}

/// What `obj`'s type has under `name`, if CPython would call that without binding it.
fn plain_method(obj: &PyObject, name: &PyUnicodeObject) -> Option<Owned> {
    let ty = Some(type_of(obj)).filter(|ty| ty.tp_getattro.holds(generic_get_attr))?;
    untraced(|| type_lookup(ty, name)).ok()?.filter(|found| only_binds(found))
}

impl Machine<'_> {
    pub(super) fn load_attr(&mut self, name: &PyUnicodeObject) -> PyResult<()> {
        let obj = self.peek(1);
        let result = object_get_attr(obj, name).and_then(unless_sealed);
        self.answer(1, result.map_err(|error| with_attribute(error, obj, name)))
    }

    /// Puts a function under the instance that it is to be called on.
    fn push_method(&mut self, function: Owned) {
        let instance = self.pop();
        self.push(function);
        self.push_or_null(Some(instance));
    }

    /// CPython makes no bound method for `obj.name(...)`, and counts and errors show it. We
    /// let the model make one, and then take it apart.
    pub(super) fn load_method(&mut self, name: &PyUnicodeObject) -> PyResult<()> {
        let obj = self.peek(1);
        let result = object_get_attr(obj, name);
        let result = self.outcome(result);
        let was_bound = |function: &Owned| match &result {
            Ok(value) => {
                value.ob_refcnt.get() == 1
                    && bound_from(value)
                        .is_some_and(|(f, this)| f.is(function) && this.is(obj))
            }
            // It belongs to another type, and will say so when it is called.
            Err(error) => error.class().is(&TYPE_ERROR) && error.instance().is_none(),
        };
        if let Some(function) = plain_method(obj, name).filter(was_bound) {
            drop(result);
            self.push_method(function);
            return Ok(());
        }
        let value = result.map_err(|error| with_attribute(error, obj, name))?;
        self.discard(1);
        self.push(value);
        self.push_or_null(None);
        Ok(())
    }

    /// Stores the value under the object or, if there is none, deletes.
    pub(super) fn store_attr(
        &mut self,
        name: &PyUnicodeObject,
        has_value: bool,
    ) -> PyResult<()> {
        let (obj, value) = (self.peek(1), has_value.then(|| self.peek(2)));
        let quick = value.and_then(|value| quick_set(obj, name, value));
        let result = quick.unwrap_or_else(|| object_set_attr(obj, name, value));
        let result = result.map_err(|error| with_target(error, obj, name));
        self.done(1 + u32::from(has_value), result)
    }

    pub(super) fn load_special(&mut self, which: Special) -> PyResult<()> {
        let (manager, ty) = (self.peek(1), held_type_of(self.peek(1)));
        let Some(found) = untraced(|| type_lookup(&ty, interned(which)))? else {
            return Err(not_a_manager(&ty, which)?);
        };
        if only_binds(&found) {
            self.push_method(found);
        } else {
            self.answer(1, bind(&found, Some(manager), &ty))?;
            self.push_or_null(None);
        }
        Ok(())
    }
}

/// Tells an error from the dot that a frame is at which attribute of `obj` was wanted.
#[cold]
pub fn blame_attribute(
    error: PyErr,
    obj: &PyObject,
    routine: &Routine,
    frame: &Frame,
) -> PyErr {
    use compiler::Instruction::{LoadAttr, LoadMethod};
    match routine.instruction_at(frame.position.get()) {
        Some(LoadAttr(i) | LoadMethod(i)) => {
            with_attribute(error, obj, routine.names[i as usize])
        }
        _ => error,
    }
}

fn interned(which: Special) -> &'static PyUnicodeObject {
    match which {
        Special::Enter => name!("__enter__"),
        Special::Exit => name!("__exit__"),
        Special::AsyncEnter => name!("__aenter__"),
        Special::AsyncExit => name!("__aexit__"),
    }
}

pub(super) fn method_name(which: Special) -> &'static str {
    interned(which).as_str()
}

fn not_a_manager(ty: &PyTypeObject, missed: Special) -> PyResult<PyErr> {
    let protocols = [
        ("context manager protocol", "with", [Special::Enter, Special::Exit]),
        (
            "asynchronous context manager protocol",
            "async with",
            [Special::AsyncEnter, Special::AsyncExit],
        ),
    ];
    let is_async = usize::from(protocols[1].2.contains(&missed));
    let ((wanted, ..), (other, statement, methods)) =
        (protocols[is_async], protocols[1 - is_async]);
    let (class, missed) = (full_name(ty)?, method_name(missed));
    let mut message = format!(
        "'{class}' object does not support the {wanted} (missed {missed} method)"
    );
    let has = |which| {
        let found = find_in_mro(ty, interned(which)).ok().flatten();
        found.is_some_and(|found| type_of(&found).tp_descr_get.get().is_some())
    };
    if methods.into_iter().all(has) {
        message += &format!(
            " but it supports the {other}. Did you mean to use '{statement}'?"
        );
    }
    Ok(PyErr::new(&TYPE_ERROR, message))
}
