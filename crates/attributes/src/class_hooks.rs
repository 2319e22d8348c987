//! The parts of making a class that had to wait for attributes.

use classes::{Body, ClassPlan, HeldClass, own_attributes};
use containers::intern;
use object_header::{Owned, PyObject};
use type_object::{Args, PyBaseObject, PyResult, PyTypeObject, call, call_with};
use type_object::{held_type_of, new_instance, type_of};

use crate::support::{CLASSMETHOD_TYPE, FUNCTION_TYPE, STATICMETHOD_TYPE, SUPER_TYPE};
use crate::{BLAME, bind, get_attr, type_lookup, wrapped_field};

pub(crate) fn build_with_hooks(plan: ClassPlan, keywords: Body) -> PyResult<HeldClass> {
    wrap_function(&plan, "__new__", &STATICMETHOD_TYPE)?;
    wrap_function(&plan, "__init_subclass__", &CLASSMETHOD_TYPE)?;
    wrap_function(&plan, "__class_getitem__", &CLASSMETHOD_TYPE)?;
    let class = plan.build()?;
    set_names(&class)?;
    let parent = call(&SUPER_TYPE, &[&class, &class])?;
    let hook = get_attr(&parent, "__init_subclass__")?;
    call_with(&hook, Args { positional: &[], keywords })?;
    Ok(class)
}

/// A few methods are static or class methods without being decorated.
fn wrap_function(plan: &ClassPlan, name: &str, wrapper: &PyTypeObject) -> PyResult<()> {
    match plan.get(intern(name))? {
        Some(func) if type_of(&func).is(&FUNCTION_TYPE) => {
            let new = new_instance::<PyBaseObject>(wrapper)?.into_object();
            wrapped_field(&new)?.set(func);
            plan.set(intern(name), &new)
        }
        _ => Ok(()),
    }
}

/// Tells each attribute that has a `__set_name__` what it is called, and whose it is.
fn set_names(class: &PyTypeObject) -> PyResult<()> {
    for (name, value) in own_attributes(class) {
        if let Some(set_name) = lookup_special(&value, "__set_name__")? {
            let outcome = call(&set_name, &[class, &name]);
            outcome.map_err(|error| BLAME.get()(error, [&value, class, &name]))?;
        }
    }
    Ok(())
}

/// `_PyObject_LookupSpecial`: finds a method on an object's type, and binds it.
pub fn lookup_special(obj: &PyObject, name: &'static str) -> PyResult<Option<Owned>> {
    let ty = held_type_of(obj);
    let found = type_lookup(&ty, intern(name))?;
    found.map(|found| bind(&found, Some(obj), &ty)).transpose()
}
