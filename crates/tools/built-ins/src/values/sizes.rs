//! How large CPython would say that something is, on a 64-bit machine, whatever this is.

use crate::prelude::*;
use crate::real_names::RealType;

thread_local! {
    /// Whether the program has made or changed a list in a way for which CPython might
    /// leave a different amount of room. Displays, `append`, `+` and `*` are safe.
    pub static LIST_ROOM_UNSURE: Cell<bool> = const { Cell::new(false) };
}

fn real(ty: &PyTypeObject) -> PyResult<RealType> {
    RealType::named(&static_base(ty).name())
        .ok_or_else(|| PyErr::new(&UNSUPPORTED, format!("the layout of {ty}")))
}

pub(crate) fn basic_size(ty: &PyTypeObject) -> PyResult<usize> {
    let slots = (ty.tp_basicsize.get() - static_base(ty).tp_basicsize.get())
        / size_of::<Field>();
    Ok(real(ty)?.basicsize + 8 * slots)
}

fn object_size(obj: &PyObject) -> PyResult {
    let ty = type_of(obj);
    let digits = downcast::<PyLongObject>(obj).map(|n| n.item_count().max(1));
    let items = digits.or(downcast::<PyTupleObject>(obj).map(Layout::item_count));
    let items = items.or(as_bytes(obj).map(<[u8]>::len));
    Ok(count(basic_size(ty)? + real(ty)?.itemsize * items.unwrap_or(0)))
}

fn list_size(obj: &PyObject) -> PyResult {
    if LIST_ROOM_UNSURE.get() {
        unsupported!(
            "the size of a list, in a program that does more to lists than append"
        );
    }
    let room = cast::<PyListObject>(obj)?.allocated.get();
    Ok(count(basic_size(type_of(obj))?.saturating_add_signed(8 * room)))
}

fn str_size(obj: &PyObject) -> PyResult {
    match downcast_exact::<PyUnicodeObject>(obj).map(PyUnicodeObject::as_str) {
        Some(text) if text.is_ascii() => Ok(count(41 + text.len())),
        _ => unsupported!("the size of a string that is not plain ASCII"),
    }
}

fn type_size(obj: &PyObject) -> PyResult {
    if cast::<PyTypeObject>(obj)?.has(flags::HEAPTYPE) {
        unsupported!("the size of a class");
    }
    Ok(int(416))
}

/// `sys.getsizeof`.
pub fn getsizeof(_: &PyObject, args: Args) -> PyResult {
    let [obj, default] = signature("getsizeof", ["object", "default"], 1, args)?;
    match (whole_size(obj.unwrap_or(&NONE)), default) {
        (Err(error), Some(default)) if error.matches(&TYPE_ERROR) => {
            Ok(default.new_ref())
        }
        (size, _) => size,
    }
}

/// The object's own size, and that of what lies in front of it.
fn whole_size(obj: &PyObject) -> PyResult {
    let own = call(&lookup_special(obj, "__sizeof__")?.unwrap_or_else(none), &[])?;
    if downcast::<PyLongObject>(&own).is_none() {
        raise!(TYPE_ERROR, "an integer is required");
    } else if word(&own)? < 0 {
        raise!(VALUE_ERROR, "__sizeof__() should return >= 0");
    }
    let is_static_type =
        downcast::<PyTypeObject>(obj).is_some_and(|ty| !ty.has(flags::HEAPTYPE));
    let in_front =
        if is_static_type { 0 } else { presize(type_of(obj)) / size_of::<usize>() * 8 };
    binary_op(Op::Add, index(&own)?.as_object(), &count(in_front))
}

fn offset_in_front(class: &PyObject, flag: usize, managed: i64) -> PyResult {
    let class = cast::<PyTypeObject>(class)?;
    let plain = [
        &OBJECT_TYPE,
        &INT_TYPE,
        &FLOAT_TYPE,
        &STR_TYPE,
        &TUPLE_TYPE,
        &LIST_TYPE,
        &DICT_TYPE,
        &REF_TYPE,
    ];
    if !plain.iter().any(|ty| static_base(class).is(ty)) {
        unsupported!("the offsets of {class}");
    }
    Ok(int(if class.has(flag) { managed } else { 0 }))
}

fn type_flags(class: &PyObject) -> PyResult {
    match cast::<PyTypeObject>(class)? {
        class if !class.has(flags::HEAPTYPE) => Ok(count(real(class)?.flags)),
        class if static_base(class).tp_call.get().is_some() => {
            unsupported!("the flags of a subclass of {}", static_base(class))
        }
        class => {
            // The top ten bits say which built-in it derives from. These two say which
            // patterns it matches, unless it has been registered as the other kind.
            let patterns = if class.has(0b11 << 5) { 0 } else { 0b11 << 5 };
            let inherited = real(class)?.flags & (0x3ff << 22 | patterns);
            Ok(count(class.tp_flags.get() | inherited))
        }
    }
}

/// Notes that some list may now have other room than in CPython.
pub fn unsure<T>(result: T) -> T {
    LIST_ROOM_UNSURE.set(true);
    result
}

pub(crate) fn install() {
    methods0(&OBJECT_TYPE, &[("__sizeof__", object_size)]);
    methods0(&INT_TYPE, &[("__sizeof__", object_size)]);
    methods0(&LIST_TYPE, &[("__sizeof__", list_size)]);
    methods0(&STR_TYPE, &[("__sizeof__", str_size)]);
    methods0(TYPE_TYPE, &[("__sizeof__", type_size)]);
    getters(
        TYPE_TYPE,
        &[
            ("__basicsize__", |class| basic_size(cast(class)?).map(count)),
            ("__itemsize__", |class| Ok(count(real(cast(class)?)?.itemsize))),
            ("__flags__", type_flags),
            ("__dictoffset__", |class| offset_in_front(class, flags::MANAGED_DICT, -1)),
            ("__weakrefoffset__", |class| {
                offset_in_front(class, flags::MANAGED_WEAKREF, -32)
            }),
        ],
    );
}
