//! The parts of making a class that had to wait for attributes.

use crate::*;

fn build_with_hooks(
    mut plan: ClassPlan,
    keywords: Body,
) -> PyResult<Owned<PyTypeObject>> {
    slots::plan_slots(&mut plan)?;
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
            plan.set(intern(name), &*call(wrapper, &[&func])?)
        }
        _ => Ok(()),
    }
}

/// Tells each attribute that has a `__set_name__` what it is called, and whose it is.
fn set_names(class: &PyTypeObject) -> PyResult<()> {
    for (name, value) in own_attributes(class) {
        if let Some(set_name) = lookup_special(&value, "__set_name__")? {
            call(&set_name, &[class, &name])?;
        }
    }
    Ok(())
}

/// `_PyObject_LookupSpecial`: finds a method on an object's type, and binds it.
pub fn lookup_special(obj: &PyObject, name: &'static str) -> PyResult<Option<Owned>> {
    let ty = type_of(obj);
    type_lookup(ty, identifier(name))?
        .map(|found| bind(&found, Some(obj), ty))
        .transpose()
}

fn object_init_subclass(class: &PyObject, args: Args) -> PyResult {
    let complaint = match args.positional.len() {
        _ if !args.keywords.is_empty() => "no keyword arguments".into(),
        0 => return Ok(none()),
        given => format!("no arguments ({given} given)"),
    };
    let class = qualname_of(cast(class)?);
    raise!(TYPE_ERROR, "{class}.__init_subclass__() takes {complaint}")
}

static OBJECT_METHODS: &[PyMethodDef] = &[PyMethodDef {
    name: "__init_subclass__",
    function: MethodFunc::Class(object_init_subclass),
}];

pub(crate) fn install_class_hooks() {
    TYPE_TYPE.tp_new.set(|metatype, args| type_new(metatype, args, build_with_hooks));
    OBJECT_TYPE.tp_methods.set(&OBJECT_METHODS);
}
