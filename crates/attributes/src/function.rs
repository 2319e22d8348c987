//! Functions. There is no bytecode in the model, so a body is a Rust closure.

use std::cell::Cell;
use std::mem::offset_of;

use crate::*;

/// A function's body. It is given the function, so that it can reach `func_closure`.
pub type Code = Box<dyn Fn(&PyFunctionObject, &Args) -> PyResult>;

/// What `def` makes. It has no field for a class: a function does not know where it is.
#[repr(C)]
pub struct PyFunctionObject {
    /// The header.
    pub ob_base: PyObject,
    /// `__name__`.
    pub func_name: Field,
    /// `__qualname__`.
    pub func_qualname: Field,
    /// `__doc__`.
    pub func_doc: Field,
    /// `__dict__`.
    pub func_dict: Field<PyDictObject>,
    /// What the body has captured, kept where the cycle collector can see it.
    pub func_closure: Field,
    func_code: Cell<Option<Box<Code>>>,
}

/// `function`.
// SAFETY: it goes in a static.
pub static FUNCTION_TYPE: StaticType = unsafe {
    StaticType::new::<PyFunctionObject>(c"function").with_flags(flags::HAVE_GC)
};

// SAFETY: every field may be NULL.
unsafe impl Layout for PyFunctionObject {
    const TYPE: *const TypeHead = FUNCTION_TYPE.address();
}

/// A function that takes any arguments. `"Dog.bark"` is the qualified name of `bark`.
pub fn function(
    qualname: &str,
    code: impl Fn(&PyFunctionObject, Args) -> PyResult + 'static,
) -> Owned {
    let new = new_instance::<PyFunctionObject>(&FUNCTION_TYPE).expect("out of memory");
    new.func_name.set(string(qualname.rsplit('.').next().unwrap_or(qualname)));
    new.func_qualname.set(string(qualname));
    new.func_code.set(Some(Box::new(Box::new(move |this, args| code(this, *args)))));
    new.into_object()
}

/// `def qualname(parameters): body`.
///
/// ```
/// use attributes::*;
///
/// run(|| {
///     let double = def("double", ["n"], |[n]| binary_op(Op::Add, n, n));
///     assert!(call(&double, &[&int(4)])?.is(&int(8)));
///     Ok(())
/// });
/// ```
pub fn def<const N: usize>(
    qualname: &str,
    parameters: [&'static str; N],
    body: impl Fn([&PyObject; N]) -> PyResult + 'static,
) -> Owned {
    function(qualname, move |this, args| {
        match (args.positional.try_into(), args.keywords) {
            (Ok(in_order), []) => body(in_order),
            (_, keywords) => {
                body(sort_out(this, &parameters, args.positional, keywords)?)
            }
        }
    })
}

#[cold]
#[inline(never)]
fn sort_out<'a, const N: usize>(
    function: &PyFunctionObject,
    parameters: &[&str; N],
    positional: &'a [&'a PyObject],
    keywords: Body<'a>,
) -> PyResult<[&'a PyObject; N]> {
    match_arguments(*parameters, Args { positional, keywords }).or_else(|complaint| {
        raise!(TYPE_ERROR, "{}() {complaint}", function.qualname()?)
    })
}

fn match_arguments<'a, const N: usize>(
    parameters: [&str; N],
    args: Args<'a>,
) -> Result<[&'a PyObject; N], String> {
    let mut values: [_; N] = std::array::from_fn(|i| args.positional.get(i).copied());
    for &(name, value) in args.keywords {
        match parameters.iter().position(|&parameter| parameter == name) {
            None => return Err(format!("got an unexpected keyword argument '{name}'")),
            Some(i) if values[i].is_some() => {
                return Err(format!("got multiple values for argument '{name}'"));
            }
            Some(i) => values[i] = Some(value),
        }
    }
    let given = args.positional.len();
    if given > N {
        let (s, verb) = (plural(N), if given == 1 { "was" } else { "were" });
        return Err(format!(
            "takes {N} positional argument{s} but {given} {verb} given"
        ));
    }
    let missing = (0..N).filter(|&i| values[i].is_none()).map(|i| parameters[i]);
    match &missing.collect::<Vec<_>>()[..] {
        [] => Ok(values.map(|value| value.unwrap_or(&NONE))),
        names => Err(missing_arguments("positional", names)),
    }
}

/// The complaint about parameters of one kind that were given no value.
pub fn missing_arguments(kind: &str, names: &[&str]) -> String {
    let (count, s) = (names.len(), plural(names.len()));
    let names = match &names.iter().map(|name| quoted(name)).collect::<Vec<_>>()[..] {
        [most @ .., last] if count > 2 => format!("{}, and {last}", most.join(", ")),
        few => few.join(" and "),
    };
    format!("missing {count} required {kind} argument{s}: {names}")
}

impl PyFunctionObject {
    fn qualname(&self) -> PyResult<String> {
        str_of(self.func_qualname.get().as_deref().unwrap_or(&NONE))
    }
}

fn function_call(obj: &PyObject, args: Args) -> PyResult {
    let this = cast::<PyFunctionObject>(obj)?;
    // SAFETY: the code is stored once, before anyone can call the function.
    match unsafe { &*this.func_code.as_ptr() } {
        Some(code) => code(this, &args),
        None => raise!(SYSTEM_ERROR, "a function with no code"),
    }
}

/// This is where `self` comes from.
fn function_descr_get(
    func: &PyObject,
    instance: Option<&PyObject>,
    _class: Option<&PyObject>,
) -> PyResult {
    match instance {
        Some(instance) => new_method(func, instance),
        None => Ok(func.new_ref()),
    }
}

/// Sets `__name__` or `__qualname__`, which must always be strings.
fn set_text(field: &Field, name: &str, value: Option<&PyObject>) -> PyResult<()> {
    let Some(text) = value.filter(|value| as_str(value).is_some()) else {
        raise!(TYPE_ERROR, "{name} must be set to a string object");
    };
    field.set(text.new_ref());
    Ok(())
}

fn func(obj: &PyObject) -> PyResult<&PyFunctionObject> {
    cast(obj)
}

#[rustfmt::skip]
static GETSETS: &[PyGetSetDef] = &[
    writable("__name__", |f| Ok(or_none(&func(f)?.func_name)),
        |f, value| set_text(&func(f)?.func_name, "__name__", value)),
    writable("__qualname__", |f| Ok(or_none(&func(f)?.func_qualname)),
        |f, value| set_text(&func(f)?.func_qualname, "__qualname__", value)),
    writable("__dict__", DICT_GETSET.get, |f, value| match value {
        None => raise!(TYPE_ERROR, "cannot delete __dict__"),
        _ => set_dict(f, value),
    }),
];

static MEMBERS: &[PyMemberDef] =
    &[member_row("__doc__", offset_of!(PyFunctionObject, func_doc), false)];

pub(crate) fn install_function() {
    let ty = &FUNCTION_TYPE;
    ty.tp_call.set(function_call);
    ty.tp_descr_get.set(function_descr_get);
    ty.tp_repr
        .set(|f| Ok(format!("<function {} at {:#x}>", func(f)?.qualname()?, f.id())));
    ty.tp_getset.set(&GETSETS);
    // SAFETY: each offset is that of a `Field` in the struct.
    unsafe {
        ty.tp_dictoffset.set(offset_of!(PyFunctionObject, func_dict) as isize);
        ty.tp_members.set(Some(&MEMBERS));
    }
    add_type(ty);
}
