//! What a built-in needs in order to work with the standard library.

use crate::prelude::*;

/// `import name`, giving the innermost module. Only a machine can run one's code.
pub static IMPORT: Hook<fn(&str) -> PyResult> =
    Hook::new(|name| unsupported!("the module {name}"));

/// Issues a warning about a place, or about the line that is running. It may raise.
pub static WARN: Hook<Warner> = Hook::new(|_, _, _| unsupported!("warnings"));

type Warner = fn(&PyTypeObject, &str, Option<crate::host::Place>) -> PyResult<()>;

/// Warns that what the running line does is going to stop working.
pub fn deprecated(message: &str) -> PyResult<()> {
    WARN.get()(&DEPRECATION_WARNING, message, None)
}

/// Warns if a conversion has given an instance of a subclass of the type that it is for.
pub fn warn_of_subclass(
    method: std::fmt::Arguments,
    result: &PyObject,
) -> PyResult<()> {
    let ty = type_of(result);
    let wanted = if ty.is(&BOOL_TYPE) { &INT_TYPE } else { static_base(ty) };
    if ty.is(wanted) {
        return Ok(());
    }
    deprecated(&format!(
        "{method} returned non-{wanted} (type {ty}).  The ability to return an instance of a \
         strict subclass of {wanted} is deprecated, and may be removed in a future version of \
         Python."
    ))
}

/// `PyFloat_AsDouble`: an argument that has to be a real number.
pub fn real_argument(value: &PyObject) -> PyResult<f64> {
    match downcast::<PyFloatObject>(value) {
        Some(x) => Ok(x.value()),
        None if is_specialising()
            && let Some(n) = plain_word(value) =>
        {
            Ok(n as f64)
        }
        None if number_slot(value, |nb| &nb.nb_float).is_some() || has_index(value) => {
            to_float(value)
        }
        None => raise!(TYPE_ERROR, "must be real number, not {}", type_of(value)),
    }
}

/// Shows `Field`s of a type's struct as attributes. Those after `mut` can be written.
#[macro_export]
macro_rules! members {
    ($struct:ident: $($field:ident),* $(; mut $($writable:ident),+)?) => {{
        const fn row<T>(
            name: &'static str,
            offset: usize,
            readonly: bool,
            _: fn(&$struct) -> &Field<T>,
        ) -> PyMemberDef {
            PyMemberDef { name, offset, readonly }
        }
        #[allow(dead_code, reason = "no field need be writable")]
        const fn untyped(field: fn(&$struct) -> &Field) -> fn(&$struct) -> &Field {
            field
        }
        static ROWS: &[PyMemberDef] = &[
            $(row(stringify!($field), std::mem::offset_of!($struct, $field), true, |this| &this.$field),)*
            $($(row(stringify!($writable), std::mem::offset_of!($struct, $writable), false, untyped(|this| &this.$writable)),)+)?
        ];
        // SAFETY: each offset is that of a `Field` in the type's own struct, and one that
        // can be written may hold any object.
        unsafe { (*<$struct>::TYPE.cast::<PyTypeObject>()).tp_members.set(Some(&ROWS)) };
    }};
}
pub use members;

/// Lets weak references point to a type's instances. Its struct has a word for their
/// list, called `weaklist`.
#[macro_export]
macro_rules! weakly_referable {
    ($struct:ident) => {{
        let _: fn(&$struct) -> &Unused = |this| &this.weaklist;
        let offset = std::mem::offset_of!($struct, weaklist) as isize;
        // SAFETY: there is such a word at that distance, and nothing else uses it.
        unsafe {
            (*<$struct>::TYPE.cast::<PyTypeObject>()).tp_weaklistoffset.set(offset)
        };
    }};
}
pub use weakly_referable;

/// `intern(name)`, which is looked up only the first time that this line runs.
#[macro_export]
macro_rules! interned {
    ($name:expr) => {{
        static KNOWN: Guarded<std::cell::OnceCell<&PyUnicodeObject>> =
            // SAFETY: an interned string belongs to no thread.
            unsafe { Guarded::new(std::cell::OnceCell::new()) };
        *KNOWN.get_or_init(|| intern($name))
    }};
}
pub use interned;

/// Calls a special method with one argument, if the object's type has it.
pub fn call_special(
    obj: &PyObject,
    name: &PyUnicodeObject,
    argument: &PyObject,
) -> PyResult<Option<Owned>> {
    let ty = held_type_of(obj);
    let Some(found) = type_lookup(&ty, name)? else { return Ok(None) };
    if is_specialising() && only_binds(&found) {
        return call(&found, &[obj, argument]).map(Some);
    }
    let method = bind(&found, Some(obj), &ty)?;
    drop((found, ty));
    call(&method, &[argument]).map(Some)
}
