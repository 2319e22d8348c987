//! Short ways to add built-in types, methods and attributes to the model.

use std::cell::UnsafeCell;

use crate::prelude::*;

/// Stops the program at something that CPython has and we lack.
macro_rules! unsupported {
    ($($what:tt)*) => { raise!(UNSUPPORTED, $($what)*) };
}
pub(crate) use unsupported;

/// Declares a collectable type: its struct, whose `Field`s come first, and its static.
/// The fields after the semicolon must be valid when zero, and own no object.
macro_rules! native_type {
    ($(#[$doc:meta])* $static:ident = $name:literal, struct $struct:ident {
        $($field:ident $(: $target:ty)?),+ $(; $($plain:ident: $ty:ty),+)?
    }) => {
        $(#[$doc])*
        #[repr(C)]
        pub(crate) struct $struct {
            ob_base: PyObject,
            $(pub $field: Field$(<$target>)?,)+
            $($(pub $plain: $ty,)+)?
        }

        pub(crate) static $static: StaticType =
            // SAFETY: it goes in a static.
            unsafe { StaticType::new::<$struct>($name).with_flags(flags::HAVE_GC) };

        // SAFETY: it starts with a header, and every field may be zero.
        unsafe impl Layout for $struct {
            const TYPE: *const TypeHead = $static.address();
        }

        traverse_fields!($struct: $($field),+);

        impl $struct {
            /// Adds the type to the runtime.
            pub fn install() -> &'static PyTypeObject {
                // SAFETY: it was declared with this struct, and with `HAVE_GC`.
                unsafe { make_collectable::<Self>(&$static) };
                add_type(&$static);
                &$static
            }

            #[allow(dead_code, reason = "some are only made through their `tp_new`")]
            pub fn blank() -> PyResult<Owned<Self>> {
                new_instance(&$static)
            }
        }
    };
}
pub(crate) use native_type;

/// Replaces a slot with a function that is also given what the slot held before.
macro_rules! around {
    ($slot:expr, $signature:ty, |$original:ident, $($parameter:ident),+| $body:expr) => {{
        static ORIGINAL: std::sync::OnceLock<$signature> = std::sync::OnceLock::new();
        ORIGINAL.get_or_init(|| $slot.get().expect("an earlier chapter fills this slot"));
        $slot.set(|$($parameter),+| {
            let $original = *ORIGINAL.wait();
            $body
        });
    }};
}
pub(crate) use around;

/// A Rust value inside an object, stored once. Zero means that it is not there yet.
pub(crate) struct Payload<T>(UnsafeCell<Option<Box<T>>>);

impl<T> Payload<T> {
    pub fn get(&self) -> Option<&T> {
        // SAFETY: once there is a value, nothing writes to the cell.
        unsafe { (*self.0.get()).as_deref() }
    }

    pub fn init(&self, value: T) {
        if self.get().is_none() {
            // SAFETY: it is empty, so nobody has borrowed from it.
            unsafe { *self.0.get() = Some(Box::new(value)) };
        }
    }
}

/// A field that only the collector can have emptied.
pub(crate) fn filled<T>(field: &Field<T>) -> PyResult<Owned<T>> {
    field.get().ok_or_else(|| {
        PyErr::new(&UNSUPPORTED, "using an object that was never initialised")
    })
}

/// New rows go first, so that they take the place of any old row with the same name.
fn extend<Row>(
    table: &Slot<Table<Row>>,
    new: impl Iterator<Item = Row>,
    copy: fn(&Row) -> Row,
) {
    let old = table.get().into_iter().flat_map(|rows| rows.iter().map(copy));
    let rows: &'static [Row] = new.chain(old).collect::<Vec<_>>().leak();
    table.set(Box::leak(Box::new(rows)));
}

fn add_rows(ty: &PyTypeObject, rows: impl Iterator<Item = (&'static str, MethodFunc)>) {
    let rows = rows.map(|(name, function)| PyMethodDef { name, function });
    extend(&ty.tp_methods, rows, |row| PyMethodDef { ..*row });
}

/// Adds methods that take nothing but the instance.
pub(crate) fn methods0(ty: &PyTypeObject, rows: &[(&'static str, UnaryFunc)]) {
    add_rows(ty, rows.iter().map(|&(name, f)| (name, MethodFunc::NoArgs(f))));
}

/// Adds methods that take one argument.
pub(crate) fn methods1(ty: &PyTypeObject, rows: &[(&'static str, BinaryFunc)]) {
    add_rows(ty, rows.iter().map(|&(name, f)| (name, MethodFunc::One(f))));
}

/// Adds methods that sort out their own arguments.
pub(crate) fn methods(ty: &PyTypeObject, rows: &[(&'static str, CallFunc)]) {
    add_rows(ty, rows.iter().map(|&(name, f)| (name, MethodFunc::Any(f))));
}

/// Adds class methods.
pub(crate) fn class_methods(ty: &PyTypeObject, rows: &[(&'static str, CallFunc)]) {
    add_rows(ty, rows.iter().map(|&(name, f)| (name, MethodFunc::Class(f))));
}

/// Adds an attribute that can be written.
pub(crate) fn getset(
    ty: &PyTypeObject,
    name: &'static str,
    get: UnaryFunc,
    set: Setter,
) {
    let row = PyGetSetDef { name, get, set: Some(set) };
    extend(&ty.tp_getset, [row].into_iter(), |row| PyGetSetDef { ..*row });
}

/// Adds attributes that cannot.
pub(crate) fn getters(ty: &PyTypeObject, rows: &[(&'static str, UnaryFunc)]) {
    let rows = rows.iter().map(|&(name, get)| PyGetSetDef { name, get, set: None });
    extend(&ty.tp_getset, rows, |row| PyGetSetDef { ..*row });
}

/// Sorts arguments into parameters, the first `required` of which must be given. A
/// parameter named `""` goes by position only, and one named `"*x"` by keyword only.
/// A method's name comes with its type's, as in `list.pop`.
pub(crate) fn signature<'a, const N: usize>(
    function: &str,
    parameters: [&str; N],
    required: usize,
    args: Args<'a>,
) -> PyResult<[Option<&'a PyObject>; N]> {
    let name = function.rsplit('.').next().unwrap_or(function);
    let (given, unnamed) =
        (args.positional.len(), parameters.iter().filter(|p| p.is_empty()).count());
    if unnamed == N {
        if !args.keywords.is_empty() {
            raise!(TYPE_ERROR, "{function}() takes no keyword arguments");
        }
        return args.unpack(name, required);
    }
    let by_position = parameters.iter().filter(|p| !p.starts_with('*')).count();
    let (total, least) = (given + args.keywords.len(), required.min(unnamed));
    if total > N && (by_position > 0 || given > 0) {
        let kind = if given == 0 { "keyword " } else { "" };
        raise!(
            TYPE_ERROR,
            "{name}() takes at most {N} {kind}argument{} ({total} given)",
            plural(N)
        );
    } else if given > by_position {
        raise!(TYPE_ERROR, "{name}() takes no positional arguments");
    } else if given < least {
        raise!(
            TYPE_ERROR,
            "{name}() takes at least {least} positional argument{} ({given} given)",
            plural(least)
        );
    }
    let names = parameters.map(|p| p.trim_start_matches('*'));
    let named = |i: usize| {
        args.keywords
            .iter()
            .find(|(key, _)| i >= unnamed && *key == names[i])
            .map(|pair| pair.1)
    };
    let values: [_; N] =
        std::array::from_fn(|i| args.positional.get(i).copied().or_else(|| named(i)));
    if let Some(i) = values[..required].iter().position(Option::is_none) {
        raise!(
            TYPE_ERROR,
            "{name}() missing required argument '{}' (pos {})",
            names[i],
            i + 1
        );
    } else if let Some(i) = (0..given).find(|&i| named(i).is_some()) {
        raise!(
            TYPE_ERROR,
            "argument for {name}() given by name ('{}') and position ({})",
            names[i],
            i + 1
        );
    } else if let Some((key, _)) =
        args.keywords.iter().find(|(key, _)| !names[unnamed..].contains(key))
    {
        let hint = nearest(key, &names[unnamed..])
            .map(|near| format!(". Did you mean '{near}'?"))
            .unwrap_or_default();
        raise!(TYPE_ERROR, "{name}() got an unexpected keyword argument '{key}'{hint}");
    }
    Ok(values)
}

/// The one argument of a built-in function such as `len`.
pub(crate) fn only_argument<'a>(
    function: &str,
    args: Args<'a>,
) -> PyResult<&'a PyObject> {
    match (args.positional, args.keywords) {
        ([argument], []) => Ok(argument),
        (given, []) => raise!(
            TYPE_ERROR,
            "{function}() takes exactly one argument ({} given)",
            given.len()
        ),
        _ => raise!(TYPE_ERROR, "{function}() takes no keyword arguments"),
    }
}

/// An optional argument, with `None` taken as left out.
pub(crate) fn unless_none(value: Option<&PyObject>) -> Option<&PyObject> {
    value.filter(|value| !value.is(&NONE))
}

/// An argument that has to be a string. `which` is, say, `find() argument 1`.
pub(crate) fn text_argument<'a>(which: &str, value: &'a PyObject) -> PyResult<&'a str> {
    as_str(value).ok_or_else(|| {
        let given =
            if value.is(&NONE) { "None".into() } else { type_of(value).to_string() };
        PyErr::new(&TYPE_ERROR, format!("{which} must be str, not {given}"))
    })
}

/// An argument that has to fit in 64 bits, whatever this machine's word is.
pub(crate) fn word(value: &PyObject) -> PyResult<i64> {
    i64::try_from(index(value)?.to_big()).map_err(|_| {
        PyErr::new(&OVERFLOW_ERROR, "Python int too large to convert to C ssize_t")
    })
}

/// An integer argument for which all huge values come to the same thing.
pub(crate) fn clipped(value: &PyObject) -> PyResult<i64> {
    const FAR: i64 = 1 << 62;
    let n = index(value)?;
    let exact = n.compact().or_else(|| n.to_big().try_into().ok());
    Ok(exact.unwrap_or(if n.is_negative() { -FAR } else { FAR }).clamp(-FAR, FAR))
}

/// A size or a position: 0 if it is negative, and the largest there is if it is too large.
pub(crate) fn size_from(n: i64) -> usize {
    n.max(0).try_into().unwrap_or(usize::MAX)
}

/// A string that is the same object every time, as CPython's own names are.
pub(crate) fn name_object(name: &str) -> Owned {
    intern(name).as_object().new_ref()
}

pub(crate) fn count(n: usize) -> Owned {
    int(n as i64)
}

/// Everything that an iterable gives.
pub(crate) fn all_items(iterable: &PyObject) -> PyResult<Vec<Owned>> {
    bounded_items(iterable).map(crate::values::sizes::unsure)
}

/// The same, for items that are not going into a list.
pub(crate) fn bounded_items(iterable: &PyObject) -> PyResult<Vec<Owned>> {
    crate::values::range::check_range_size(iterable)?;
    let items: Vec<_> =
        iterate(iterable)?.take(MAX_ITEMS + 1).collect::<PyResult<_>>()?;
    check_size(items.len())?;
    Ok(items)
}

/// The most items, or characters, that one call of a built-in will make.
pub(crate) const MAX_ITEMS: usize = 1 << 24;

pub(crate) fn check_size(size: usize) -> PyResult<usize> {
    if size > MAX_ITEMS {
        unsupported!("making more than {MAX_ITEMS} items at once");
    }
    Ok(size)
}

/// Whether `a < b`, or whichever comparison it is, counts as true.
pub(crate) fn holds(a: &PyObject, op: CompareOp, b: &PyObject) -> PyResult<bool> {
    is_true(&*rich_compare(a, b, op)?)
}

/// A `tp_richcompare` for a type that has only `==` and `!=`.
pub(crate) fn equality(
    op: CompareOp,
    equal: impl FnOnce() -> PyResult<Option<bool>>,
) -> PyResult {
    if !matches!(op, CompareOp::Eq | CompareOp::Ne) {
        return not_implemented();
    }
    equal()?.map_or_else(not_implemented, |equal| {
        Ok(boolean(equal == (op == CompareOp::Eq)))
    })
}
