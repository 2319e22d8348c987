//! `_typing`: the objects that the `type` statement and type parameters make.

mod alias;
mod lazy;
mod parameters;

use built_ins::values::class_methods::new_class_method;
use built_ins::values::substitution::{as_arguments, call_typing};
use built_ins::values::union::UNION_TYPE;
use compiler::Typing;

use self::parameters::{PARAM_SPEC, TYPE_VAR, TYPE_VAR_TUPLE, bare, fields};
use crate::prelude::*;

/// Carries out one of the compiler's instructions, given its operands in order.
pub fn operate(operation: Typing, operands: &[&PyObject]) -> PyResult {
    install_once(&TYPE_VAR, install)?;
    let (first, last) = (operands[0], operands[operands.len() - 1]);
    let inferred = |kind| {
        let new = bare(kind, first)?;
        fields(&new)?.variance.set([false, false, true]);
        Ok(new)
    };
    match operation {
        Typing::TypeVar => inferred(&TYPE_VAR),
        Typing::ParamSpec => inferred(&PARAM_SPEC),
        Typing::TypeVarTuple => bare(&TYPE_VAR_TUPLE, first),
        Typing::TypeVarWithBound | Typing::TypeVarWithConstraints => {
            let new = inferred(&TYPE_VAR)?;
            let this = fields(&new)?;
            let is_bound = operation == Typing::TypeVarWithBound;
            if is_bound { this.bound() } else { this.constraints() }
                .function
                .set(last.new_ref());
            Ok(new)
        }
        Typing::SetDefault => {
            fields(first)?.default().function.set(last.new_ref());
            Ok(first.new_ref())
        }
        Typing::SubscriptGeneric => {
            let generic = get_attr(&*IMPORT.get()("_typing")?, "Generic")?;
            call_typing("_GenericAlias", &[&generic, &*unpacked(first)?])
        }
        Typing::TypeAlias => alias::from_statement(&as_arguments(first)),
        Typing::SetFunctionParameters => {
            set_attr(first, "__type_params__", last).map(|()| first.new_ref())
        }
    }
}

/// `Unpack[obj]`, which is what `*obj` means among types.
fn unpack(obj: &PyObject) -> PyResult {
    get_item(&*get_attr(&*IMPORT.get()("typing")?, "Unpack")?, obj)
}

/// These parameters, with a star on each `TypeVarTuple`.
fn unpacked(parameters: &PyObject) -> PyResult {
    let star =
        |it: Owned| if type_of(&it).is(&TYPE_VAR_TUPLE) { unpack(&it) } else { Ok(it) };
    as_arguments(parameters)
        .into_iter()
        .map(star)
        .collect::<PyResult<Vec<_>>>()
        .map(tuple)
}

/// The name of the module whose code is running, or `None`.
fn calling_module() -> Owned {
    MODULE.get()().unwrap_or_else(none)
}

fn forward(function: &'static str, class: &PyObject, args: Args) -> PyResult {
    call_with_first(&*get_attr(&*IMPORT.get()("typing")?, function)?, class, args)
}

static GENERIC_METHODS: [PyMethodDef; 2] = [
    PyMethodDef {
        name: "__class_getitem__",
        function: MethodFunc::Class(|class, args| {
            forward("_generic_class_getitem", class, args)
        }),
    },
    PyMethodDef {
        name: "__init_subclass__",
        function: MethodFunc::Class(|class, args| {
            forward("_generic_init_subclass", class, args)
        }),
    },
];

/// `Generic`, which as in CPython is a class like any other, and adds nothing to an instance.
fn generic() -> PyResult<Owned<PyTypeObject>> {
    let body = [("__module__", &*name_object("typing")), ("__slots__", &tuple([]))];
    let class = new_class("Generic", &[], &body)?;
    set_own_attribute(&class, intern("__slots__"), None)?;
    for row in &GENERIC_METHODS {
        let method = new_class_method(&class, row)?;
        set_own_attribute(&class, intern(row.name), Some(&method))?;
    }
    Ok(class)
}

static FUNCTIONS: &[PyMethodDef] = &[f("_idfunc", |_, args| {
    only_argument("_typing._idfunc", args).map(PyObject::new_ref)
})];

pub(crate) fn module() -> Module {
    install_once(&TYPE_VAR, install)?;
    let new = native_module("_typing", FUNCTIONS)?;
    let [args, kwargs] = parameters::HALVES;
    for ty in [
        &TYPE_VAR,
        &TYPE_VAR_TUPLE,
        &PARAM_SPEC,
        args,
        kwargs,
        &alias::TYPE_ALIAS,
        &UNION_TYPE,
    ] {
        new.add_type(ty)?;
    }
    new.add_type(&*generic()?)?;
    new.add("NoDefault", parameters::NO_DEFAULT.new_ref()).map(|()| new)
}

fn install() {
    alias::install();
    lazy::install();
    parameters::install();
}
