//! `TypeVar`, `ParamSpec` and `TypeVarTuple`, which share one struct.

use std::ffi::CStr;
use std::mem::offset_of;

use built_ins::values::substitution::{as_arguments, call_typing};
use built_ins::values::union::union_of;

use super::lazy::{Lazy, constant};
use super::{calling_module, unpack};
use crate::prelude::*;

#[repr(C)]
pub struct Parameter {
    ob_base: PyObject,
    name: Field,
    dict: Field<PyDictObject>,
    bound: Field,
    evaluate_bound: Field,
    constraints: Field,
    evaluate_constraints: Field,
    default: Field,
    evaluate_default: Field,
    weaklist: Unused,
    /// Whether it is covariant, whether contravariant, and whether that is to be inferred.
    pub variance: Cell<[bool; 3]>,
}

// SAFETY: it starts with a header, and every field may be zero.
unsafe impl Layout for Parameter {
    const TYPE: *const TypeHead = TYPE_VAR.address();
}

traverse_fields!(
    Parameter: name, dict, bound, evaluate_bound, constraints, evaluate_constraints,
    default, evaluate_default
);

impl Parameter {
    pub fn bound(&self) -> Lazy<'_> {
        Lazy { value: &self.bound, function: &self.evaluate_bound }
    }

    pub fn constraints(&self) -> Lazy<'_> {
        Lazy { value: &self.constraints, function: &self.evaluate_constraints }
    }

    pub fn default(&self) -> Lazy<'_> {
        Lazy { value: &self.default, function: &self.evaluate_default }
    }
}

const fn parameter_type(name: &'static CStr) -> StaticType {
    // SAFETY: it is only called to fill a static.
    unsafe { StaticType::new::<Parameter>(name) }.with_flags(flags::HAVE_GC)
}

pub static TYPE_VAR: StaticType = parameter_type(c"typing.TypeVar");
pub static PARAM_SPEC: StaticType = parameter_type(c"typing.ParamSpec");
pub static TYPE_VAR_TUPLE: StaticType = parameter_type(c"typing.TypeVarTuple");
static KINDS: [&StaticType; 3] = [&TYPE_VAR, &PARAM_SPEC, &TYPE_VAR_TUPLE];

native_type! { ARGS = c"typing.ParamSpecArgs", struct ArgsHalf { __origin__ } }
native_type! { KWARGS = c"typing.ParamSpecKwargs", struct KwargsHalf { __origin__ } }

/// The types of `P.args` and `P.kwargs`.
pub static HALVES: [&StaticType; 2] = [&ARGS, &KWARGS];

// SAFETY: it goes in a static.
static NO_DEFAULT_TYPE: StaticType =
    unsafe { StaticType::subtype(c"NoDefaultType", &OBJECT_TYPE) };

// SAFETY: a header is a whole instance.
pub static NO_DEFAULT: Guarded<PyObject> =
    unsafe { Guarded::new(PyObject::immortal(NO_DEFAULT_TYPE.address())) };

/// Views `obj` as a parameter of any of the three kinds.
pub fn fields(obj: &PyObject) -> PyResult<&Parameter> {
    if !KINDS.iter().any(|ty| type_of(obj).is(ty)) {
        return cast(obj);
    }
    // SAFETY: each of those types was declared with this struct.
    Ok(unsafe { &*obj.as_ptr().cast() })
}

/// A parameter that has only a name.
pub fn bare(ty: &PyTypeObject, name: &PyObject) -> PyResult {
    let new = new_instance::<PyBaseObject>(ty)?.into_object();
    fields(&new)?.name.set(name.new_ref());
    Ok(new)
}

/// What calling any of the three types has in common.
fn called(ty: &PyTypeObject, name: Given, default: Given) -> PyResult {
    let (function, name) = (name_of(ty).to_lowercase(), name.unwrap_or(&NONE));
    text_argument(format_args!("{function}() argument 'name'"), name)?;
    let new = bare(ty, name)?;
    let default = default.filter(|default| !default.is(&NO_DEFAULT));
    fields(&new)?.default().value.set(default.map(PyObject::new_ref));
    set_attr(&new, "__module__", &calling_module()).map(|()| new)
}

/// `TypeVar(...)` or `ParamSpec(...)`, apart from any constraints.
fn with_variance(ty: &PyTypeObject, args: Args) -> PyResult {
    let names = [
        "name",
        "*bound",
        "*default",
        "*covariant",
        "*contravariant",
        "*infer_variance",
    ];
    let [name, bound, default, marks @ ..] =
        signature(&name_of(ty).to_lowercase(), names, 1, args)?;
    let new = called(ty, name, default)?;
    let [co, contra, inferred] = marks.map(|mark| mark.map_or(Ok(false), is_true));
    match [co?, contra?, inferred?] {
        [true, true, _] => raise!(VALUE_ERROR, "Bivariant types are not supported."),
        [true, _, true] | [_, true, true] => {
            raise!(VALUE_ERROR, "Variance cannot be specified with infer_variance.")
        }
        variance => fields(&new)?.variance.set(variance),
    }
    if let Some(bound) = unless_none(bound) {
        let checked =
            call_typing("_type_check", &[bound, &string("Bound must be a type.")])?;
        fields(&new)?.bound().value.set(checked);
    }
    Ok(new)
}

fn type_var_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let (positional, constraints) =
        args.positional.split_at(args.positional.len().min(1));
    let new = with_variance(ty, Args { positional, ..args })?;
    match constraints {
        [] => {}
        [_] => raise!(TYPE_ERROR, "A single constraint is not allowed"),
        _ if fields(&new)?.bound().is_given() => {
            raise!(TYPE_ERROR, "Constraints cannot be combined with bound=...")
        }
        _ => fields(&new)?.constraints().value.set(tuple_of(constraints)),
    }
    Ok(new)
}

fn name(obj: &PyObject) -> PyResult {
    filled(&fields(obj)?.name)
}

fn default(obj: &PyObject) -> PyResult {
    Ok(fields(obj)?.default().get()?.unwrap_or_else(|| NO_DEFAULT.new_ref()))
}

fn variance(obj: &PyObject, which: usize) -> PyResult {
    Ok(boolean(fields(obj)?.variance.get()[which]))
}

fn show(obj: &PyObject) -> PyResult<String> {
    let sign = match fields(obj)?.variance.get() {
        [_, _, true] => "",
        [true, ..] => "+",
        [_, true, _] => "-",
        _ => "~",
    };
    Ok(format!("{sign}{}", str_of(&*name(obj)?)?))
}

/// A `TypeVar` that is the first to be given no argument supplies its default.
fn prepare_type_var(obj: &PyObject, args: Args) -> PyResult {
    let [alias, given] = args.exactly("__typing_prepare_subst__")?;
    let place =
        word(&*call_method(&*get_attr(alias, "__parameters__")?, "index", &[obj])?)?;
    let (place, n) = (size_from(place), len(given)?);
    if place < n {
        return Ok(given.new_ref());
    } else if place == n && fields(obj)?.default().is_given() {
        return Ok(tuple([as_arguments(given), vec![default(obj)?]].concat()));
    }
    let (alias, least) = (str_of(alias)?, place + 1);
    raise!(
        TYPE_ERROR,
        "Too few arguments for {alias}; actual {n}, expected at least {least}"
    )
}

fn prepare_by(function: &'static str, obj: &PyObject, args: Args) -> PyResult {
    let [alias, given] = args.exactly("__typing_prepare_subst__")?;
    call_typing(function, &[obj, alias, given])
}

fn not_a_base(obj: &PyObject, _bases: &PyObject) -> PyResult {
    raise!(TYPE_ERROR, "Cannot subclass an instance of {}", name_of(type_of(obj)))
}

fn origin(half: &PyObject) -> PyResult<&Field> {
    match downcast::<ArgsHalf>(half) {
        Some(half) => Ok(&half.__origin__),
        None => Ok(&cast::<KwargsHalf>(half)?.__origin__),
    }
}

fn half_of(ty: &PyTypeObject, whole: &PyObject) -> PyResult {
    let new = new_instance::<PyBaseObject>(ty)?.into_object();
    origin(&new)?.set(whole.new_ref());
    Ok(new)
}

fn show_half(half: &PyObject) -> PyResult<String> {
    let whole = filled(origin(half)?)?;
    let shown = if type_of(&whole).is(&PARAM_SPEC) {
        str_of(&*name(&whole)?)
    } else {
        repr(&whole)
    };
    Ok(shown? + if type_of(half).is(&ARGS) { ".args" } else { ".kwargs" })
}

fn install_halves() {
    for ty in [ArgsHalf::install(), KwargsHalf::install()] {
        ty.tp_new.set(|ty, args| {
            let [whole] = signature(&name_of(ty).to_lowercase(), ["origin"], 1, args)?;
            half_of(ty, whole.unwrap_or(&NONE))
        });
        ty.tp_repr.set(show_half);
        ty.tp_hash.set(unhashable);
        ty.tp_richcompare.set(|a, b, op| {
            let same = || same_or_equal(&*filled(origin(a)?)?, &*filled(origin(b)?)?);
            equality(op, || type_of(a).is(type_of(b)).then(same).transpose())
        });
        methods1(ty, &[("__mro_entries__", not_a_base)]);
    }
    members!(ArgsHalf: __origin__);
    members!(KwargsHalf: __origin__);
    getters(
        &PARAM_SPEC,
        &[("args", |p| half_of(&ARGS, p)), ("kwargs", |p| half_of(&KWARGS, p))],
    );
}

pub fn install() {
    for ty in KINDS {
        // SAFETY: it was declared with this struct, and with `HAVE_GC`.
        unsafe {
            make_collectable::<Parameter>(ty);
            ty.tp_dictoffset.set(offset_of!(Parameter, dict) as isize);
            ty.tp_weaklistoffset.set(offset_of!(Parameter, weaklist) as isize);
        }
        add_type(ty);
        methods0(
            ty,
            &[
                ("__reduce__", name),
                ("has_default", |it| Ok(boolean(fields(it)?.default().is_given()))),
            ],
        );
        methods1(ty, &[("__mro_entries__", not_a_base)]);
        getters(
            ty,
            &[
                ("__name__", name),
                ("__default__", default),
                ("evaluate_default", |it| {
                    fields(it)?
                        .default()
                        .function
                        .get()
                        .map_or_else(|| constant(default(it)?), Ok)
                }),
            ],
        );
    }
    for ty in [&TYPE_VAR, &PARAM_SPEC] {
        ty.tp_repr.set(show);
        PyNumberMethods::add_to(ty).nb_or.set(|a, b| union_of(&[a, b]));
        getters(
            ty,
            &[
                ("__bound__", |it| Ok(fields(it)?.bound().get()?.unwrap_or_else(none))),
                ("__covariant__", |it| variance(it, 0)),
                ("__contravariant__", |it| variance(it, 1)),
                ("__infer_variance__", |it| variance(it, 2)),
            ],
        );
    }

    let ty = &TYPE_VAR;
    ty.tp_new.set(type_var_new);
    methods1(
        ty,
        &[("__typing_subst__", |it, arg| call_typing("_typevar_subst", &[it, arg]))],
    );
    methods(ty, &[("__typing_prepare_subst__", prepare_type_var)]);
    getters(
        ty,
        &[
            ("__constraints__", |it| {
                Ok(fields(it)?.constraints().get()?.unwrap_or_else(|| tuple([])))
            }),
            ("evaluate_bound", |it| fields(it)?.bound().evaluator()),
            ("evaluate_constraints", |it| fields(it)?.constraints().evaluator()),
        ],
    );

    let ty = &PARAM_SPEC;
    ty.tp_new.set(with_variance);
    methods1(
        ty,
        &[("__typing_subst__", |it, arg| call_typing("_paramspec_subst", &[it, arg]))],
    );
    methods(
        ty,
        &[("__typing_prepare_subst__", |it, args| {
            prepare_by("_paramspec_prepare_subst", it, args)
        })],
    );
    install_halves();

    let ty = &TYPE_VAR_TUPLE;
    ty.tp_new.set(|ty, args| {
        let [name, default] = signature("typevartuple", ["name", "*default"], 1, args)?;
        called(ty, name, default)
    });
    ty.tp_repr.set(|obj| str_of(&*name(obj)?));
    ty.tp_iter.set(|obj| get_iter(&tuple([unpack(obj)?])));
    methods1(
        ty,
        &[("__typing_subst__", |_, _| {
            raise!(TYPE_ERROR, "Substitution of bare TypeVarTuple is not supported")
        })],
    );
    methods(
        ty,
        &[("__typing_prepare_subst__", |it, args| {
            prepare_by("_typevartuple_prepare_subst", it, args)
        })],
    );

    let ty = &NO_DEFAULT_TYPE;
    ty.tp_new.set(|ty, args| singleton_new(ty, args, &NO_DEFAULT));
    ty.tp_repr.set(|_| Ok("typing.NoDefault".into()));
    methods0(ty, &[("__reduce__", |_| Ok(string("NoDefault")))]);
    add_type(ty);
}
