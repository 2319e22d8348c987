//! The names that real CPython has, so that one we lack is refused and not denied.
//!
//! Each built-in type gets a stand-in for every attribute that it is missing. A stand-in
//! takes part in lookup as the real thing would, and stops the program when it is used.

use std::collections::HashMap;
use std::mem::replace;
use std::sync::LazyLock;

use crate::prelude::*;
use crate::sealed::or_sealed;
use crate::values::computed_member::computed_member;

/// Printed by `tests/cpython/list_names.py`.
static LINES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let (text, mut start) = (include_str!("cpython_names.txt"), 0);
    // The lines are long, and `str::lines` would take a tenth of start-up over them.
    memchr::memchr_iter(b'\n', text.as_bytes())
        .filter_map(|end| text[replace(&mut start, end + 1)..end].split_once([' ']))
        .collect()
});

/// What CPython says of one of its types.
pub struct RealType {
    /// The name of its base.
    pub base: &'static str,
    pub(crate) basicsize: usize,
    pub(crate) itemsize: usize,
    /// Its `tp_flags`.
    pub flags: usize,
    entries: &'static str,
}

impl RealType {
    /// The record of the type that has this name.
    pub fn named(name: &str) -> Option<Self> {
        let mut words = LINES.get(name)?.splitn(5, [' ']);
        let base = words.next()?;
        let (basicsize, itemsize) =
            (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let flags = words.next()?.parse().ok()?;
        Some(Self {
            base,
            basicsize,
            itemsize,
            flags,
            entries: words.next()?.trim_end(),
        })
    }

    /// The keys of its dictionary, in order, each with the name of its value's type.
    pub fn entries(
        &self,
    ) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        let (text, mut start) = (self.entries, 0);
        let marks =
            memchr::memchr2_iter(b':', b' ', text.as_bytes()).chain([text.len()]);
        let mut words = marks.map(move |end| &text[replace(&mut start, end + 1)..end]);
        std::iter::from_fn(move || words.next().zip(words.next()))
    }
}

/// The names in one of CPython's modules.
pub fn names_in_module(module: &str) -> impl Iterator<Item = &'static str> + use<> {
    LINES
        .get(&*format!("import:{module}"))
        .into_iter()
        .flat_map(|names| names.split_ascii_whitespace())
}

/// Each built-in's name, followed by its parameters if it tells of them.
pub fn text_signatures() -> impl Iterator<Item = &'static str> {
    LINES.get("signatures:").into_iter().flat_map(|line| line.trim_end().split('\t'))
}

/// Whether CPython's standard library has a module of this name.
pub fn is_in_library(module: &str) -> bool {
    LINES
        .get("library:")
        .is_some_and(|names| names.split(' ').any(|name| name == module))
}

native_type! {
    MISSING_METHOD = c"missing method", struct MissingMethod { owner: PyTypeObject, name }
}
native_type! {
    MISSING_DATA = c"missing attribute", struct MissingData { owner: PyTypeObject, name }
}

/// Whether this only holds the place of an attribute that we lack.
pub fn is_stand_in(obj: &PyObject) -> bool {
    type_of(obj).is(&MISSING_METHOD) || type_of(obj).is(&MISSING_DATA)
}

fn refuse<T>(obj: &PyObject) -> PyResult<T> {
    let (owner, name) = match downcast::<MissingData>(obj) {
        Some(data) => (&data.owner, &data.name),
        None => {
            cast::<MissingMethod>(obj).map(|method| (&method.owner, &method.name))?
        }
    };
    lacking(&*filled(owner)?, &str_of(&*filled(name)?)?)
}

pub(crate) fn unless_stand_in(value: Owned) -> PyResult {
    if is_stand_in(&value) { refuse(&value) } else { Ok(value) }
}

/// The `tp_getattro` of a type whose instances may hold a stand-in for a docstring.
pub fn get_unless_stand_in(obj: &PyObject, name: &PyObject) -> PyResult {
    generic_get_attr(obj, name).and_then(unless_stand_in)
}

/// The docstring that a property borrows. A subclass would put it where anyone can see.
fn getter_doc(
    property: &PyPropertyObject,
    getter: &PyObject,
) -> PyResult<Option<Owned>> {
    let doc = match get_attr(getter, "__doc__") {
        doc if type_of(&property.ob_base).is(&PROPERTY_TYPE) => {
            or_stand_in(doc, &PROPERTY_TYPE)
        }
        doc => doc.inspect_err(|error| _ = host::halts(error)),
    };
    catch(&ATTRIBUTE_ERROR, doc)
}

/// `owner` borrows a docstring. If that is one of CPython's, which we lack, it keeps a
/// stand-in, so that only a program that reads it is stopped.
pub fn or_stand_in(docstring: PyResult, owner: &PyTypeObject) -> PyResult {
    match docstring {
        Err(error) if is_refusal_of("__doc__", &error) => {
            stand_in(owner, "__doc__", "str")
        }
        result => result,
    }
}

/// What a refusal carries if all that we lack is one attribute's value.
#[repr(C)]
struct Lack {
    ob_base: PyObject,
    name: Field,
}

// SAFETY: the field may be zero, and `install` gives the type this size.
unsafe impl Layout for Lack {
    const TYPE: *const TypeHead = UNSUPPORTED.address();
}

/// Refuses the attribute `name` of `owner`, which CPython is sure to have.
#[cold]
pub fn lacking<T>(owner: &PyTypeObject, name: &str) -> PyResult<T> {
    let lack = untraced(|| new_instance::<Lack>(&UNSUPPORTED))?;
    lack.name.set(name_object(name));
    Err(PyErr::from_instance(lack.into_object(), format!("{owner}.{name}")))
}

fn is_refusal_of(name: &str, error: &PyErr) -> bool {
    let lacked =
        error.instance().and_then(downcast::<Lack>).and_then(|lack| lack.name.get());
    lacked.is_some_and(|lacked| as_str(&lacked) == Some(name))
}

/// Whether `error` only says that we lack an attribute that `obj` is sure to have.
pub fn lacks_only_the_value(
    obj: &PyObject,
    name: &PyObject,
    error: &PyErr,
) -> PyResult<bool> {
    let (ty, text) = (type_of(obj), as_str(name).unwrap_or(""));
    if !is_refusal_of(text, error)
        || !ty.tp_getattro.same_as(&static_base(ty).tp_getattro)
    {
        return Ok(false);
    }
    let own = downcast::<PyTypeObject>(obj)
        .map(|class| find_in_mro(class, name))
        .transpose()?;
    let found = own.flatten().or(find_in_mro(ty, name)?);
    Ok(text == "__doc__" && !ty.has(flags::HEAPTYPE)
        || found.is_some_and(|found| type_of(&found).is(&MISSING_METHOD)))
}

/// What takes the place of `ty.name`, whose value in CPython is of this kind.
pub fn stand_in(ty: &PyTypeObject, name: &'static str, kind: &str) -> PyResult {
    if kind.ends_with("method_descriptor") {
        let function = MethodFunc::Unsupported(kind.starts_with("class"));
        return new_method_descriptor(
            ty,
            Box::leak(Box::new(PyMethodDef { name, function })),
        );
    }
    let fill = |owner: &Field<PyTypeObject>, field: &Field| {
        owner.set(ty.new_ref());
        field.set(intern(name).as_object().new_ref());
    };
    if matches!(kind, "getset_descriptor" | "member_descriptor") {
        MissingData::blank()
            .inspect(|new| fill(&new.owner, &new.name))
            .map(Owned::into_object)
    } else {
        MissingMethod::blank()
            .inspect(|new| fill(&new.owner, &new.name))
            .map(Owned::into_object)
    }
}

/// The readying step that adds the stand-ins.
fn add_stand_ins(ty: &PyTypeObject) -> PyResult<()> {
    let Some(real) =
        (!ty.has(flags::HEAPTYPE)).then(|| RealType::named(&ty.name())).flatten()
    else {
        return Ok(());
    };
    for (name, kind) in real.entries() {
        let key = intern(name);
        // A docstring of CPython's is not ours to copy, so ours does not count.
        let is_other_text = |ours: &Owned| {
            name == "__doc__"
                && kind != "NoneType"
                && (ours.is(&NONE) || as_str(ours).is_some())
        };
        if let Some(ours) = own_attribute(ty, key)?.filter(|ours| !is_other_text(ours))
        {
            if kind == "member_descriptor" && type_of(&ours).is(&GETSET_TYPE) {
                set_own_attribute(ty, key, Some(&*computed_member(ty, name, &ours)?))?;
            }
            continue;
        }
        let is_slot = kind == "wrapper_descriptor" || name == "__new__";
        // Here CPython's own function does nothing that the inherited one does not.
        let as_inherited =
            is_slot && (ty.is_subtype(&BASE_EXCEPTION) || name.contains("attr"));
        let value = match find_in_mro(ty, key)?.filter(|_| as_inherited) {
            Some(new) if name == "__new__" => {
                filled(&cast::<PyCFunctionObject>(&new)?.m_descr)?.bound_to(ty)?
            }
            Some(inherited) => inherited,
            None if name == "__module__" => module_of(ty)?.unwrap_or_else(none),
            None => stand_in(ty, name, kind)?,
        };
        set_own_attribute(ty, key, Some(&value))?;
        if is_slot && !as_inherited && name != "__del__" {
            send_slots_to_stand_in(ty, name);
        }
    }
    Ok(())
}

fn send_slots_to_stand_in(ty: &PyTypeObject, dunder: &str) {
    for row in slot_defs().filter(|row| row.dunders().contains(&dunder)) {
        match &row.name()[..2] {
            "nb" => _ = PyNumberMethods::add_to(ty),
            "mp" => _ = PyMappingMethods::add_to(ty),
            "sq" => _ = PySequenceMethods::add_to(ty),
            _ => {}
        }
        row.fill(ty, &Filling::Dispatcher);
    }
}

fn is_docstring(obj: &PyObject) -> bool {
    let name = downcast::<MissingData>(obj).map(|data| &data.name);
    let name = name.or(downcast::<MissingMethod>(obj).map(|method| &method.name));
    name.and_then(Field::get).is_some_and(|name| as_str(&name) == Some("__doc__"))
}

pub(crate) fn install() {
    // SAFETY: no instance exists yet. Its field is an immortal string, and needs no release.
    unsafe { UNSUPPORTED.tp_basicsize.set(size_of::<Lack>()) };
    for ty in [MissingMethod::install(), MissingData::install()] {
        ty.tp_descr_get.set(|obj, _, _| match is_docstring(obj) {
            true => or_sealed(refuse(obj)),
            false => refuse(obj),
        });
    }
    MISSING_DATA.tp_descr_set.set(|obj, _, _| refuse(obj));
    GETTER_DOC.set(getter_doc);
    PROPERTY_TYPE.tp_getattro.set(get_unless_stand_in);
    add_step(Stage::AfterInheriting, add_stand_ins);
}
