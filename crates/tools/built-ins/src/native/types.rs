//! Short ways to add built-in types, methods and attributes to the model.

use std::cell::UnsafeCell;

use crate::prelude::*;

/// Stops the program at something that CPython has and we lack.
#[macro_export]
macro_rules! unsupported {
    ($($what:tt)*) => { raise!(UNSUPPORTED, $($what)*) };
}
pub use unsupported;

/// Declares a collectable type: its struct, whose `Field`s come first, and its static.
/// The fields after the semicolon must be valid when zero, and own no object.
#[macro_export]
macro_rules! native_type {
    ($(#[$doc:meta])* $static:ident = $name:literal, struct $struct:ident {
        $($field:ident $(: $target:ty)?),+ $(; $($plain:ident: $ty:ty),+)?
    }) => {
        $(#[$doc])*
        #[repr(C)]
        #[allow(missing_docs, reason = "its fields are named as Python names them")]
        pub struct $struct {
            ob_base: PyObject,
            $(pub $field: Field$(<$target>)?,)+
            $($(pub $plain: $ty,)+)?
        }

        #[doc = concat!("The type of a [`", stringify!($struct), "`].")]
        pub static $static: StaticType = {
            let name = $name;
            // SAFETY: it goes in a static.
            unsafe { StaticType::new::<$struct>(name).with_flags(flags::HAVE_GC) }
        };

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

            /// An instance whose fields are all empty.
            #[allow(dead_code, reason = "some are only made through their `tp_new`")]
            pub fn blank() -> PyResult<Owned<Self>> {
                new_instance(&$static)
            }
        }
    };
}
pub use native_type;

/// A Rust value inside an object, stored once. Zero means that it is not there yet.
pub struct Payload<T>(UnsafeCell<Option<Box<T>>>);

impl<T> Payload<T> {
    /// The value, if it has been given one.
    pub fn get(&self) -> Option<&T> {
        // SAFETY: once there is a value, nothing writes to the cell.
        unsafe { (*self.0.get()).as_deref() }
    }

    /// Gives it a value, unless it has one.
    pub fn init(&self, value: T) {
        if self.get().is_none() {
            // SAFETY: it is empty, so nobody has borrowed from it.
            unsafe { *self.0.get() = Some(Box::new(value)) };
        }
    }
}

/// A field that only the collector can have emptied.
#[inline]
pub fn filled<T>(field: &Field<T>) -> PyResult<Owned<T>> {
    field.get().ok_or_else(never_initialised)
}

/// The same, uncounted.
///
/// # Safety
/// The field must be one that is set only as its object is made.
#[inline]
pub unsafe fn fixed<T>(field: &Field<T>) -> PyResult<&T> {
    // SAFETY: the collector empties no field of an object that is in use.
    unsafe { field.peek() }.ok_or_else(never_initialised)
}

#[cold]
fn never_initialised() -> PyErr {
    PyErr::new(&UNSUPPORTED, "using an object that was never initialised")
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
pub fn methods0(ty: &PyTypeObject, rows: &[(&'static str, UnaryFunc)]) {
    add_rows(ty, rows.iter().map(|&(name, f)| (name, MethodFunc::NoArgs(f))));
}

/// Adds methods that take one argument.
pub fn methods1(ty: &PyTypeObject, rows: &[(&'static str, BinaryFunc)]) {
    add_rows(ty, rows.iter().map(|&(name, f)| (name, MethodFunc::One(f))));
}

/// Adds methods that sort out their own arguments.
pub fn methods(ty: &PyTypeObject, rows: &[(&'static str, CallFunc)]) {
    add_rows(ty, rows.iter().map(|&(name, f)| (name, MethodFunc::Any(f))));
}

/// Adds class methods.
pub fn class_methods(ty: &PyTypeObject, rows: &[(&'static str, CallFunc)]) {
    add_rows(ty, rows.iter().map(|&(name, f)| (name, MethodFunc::Class(f))));
}

/// Adds an attribute that can be written.
pub fn getset(ty: &PyTypeObject, name: &'static str, get: UnaryFunc, set: Setter) {
    let row = PyGetSetDef { name, get, set: Some(set) };
    extend(&ty.tp_getset, [row].into_iter(), |row| PyGetSetDef { ..*row });
}

/// Adds attributes that cannot.
pub fn getters(ty: &PyTypeObject, rows: &[(&'static str, UnaryFunc)]) {
    let rows = rows.iter().map(|&(name, get)| PyGetSetDef { name, get, set: None });
    extend(&ty.tp_getset, rows, |row| PyGetSetDef { ..*row });
}

/// Whether this is the built-in type of that name.
pub fn is_builtin_named(ty: &PyTypeObject, name: &str) -> bool {
    // SAFETY: a static type's name is a C string that never changes.
    let own = || unsafe { std::ffi::CStr::from_ptr(ty.tp_name.get()) };
    !ty.has(flags::HEAPTYPE) && own().to_bytes() == name.as_bytes()
}

/// The built-in type that has this name.
pub fn builtin_type(name: &str) -> Option<&'static PyTypeObject> {
    builtin_types().into_iter().find(|ty| is_builtin_named(ty, name))
}

/// Makes a field the instances' dictionary, which `__dict__` shows and cannot replace.
///
/// # Safety
/// `offset` must be that of a `Field<PyDictObject>` in the struct of `ty`.
pub unsafe fn fixed_dict(ty: &PyTypeObject, offset: usize) {
    let rows: &'static [_] = vec![member_row("__dict__", offset, true)].leak();
    // SAFETY: the caller vouches for the offset.
    unsafe {
        ty.tp_dictoffset.set(offset as isize);
        ty.tp_members.set(Some(Box::leak(Box::new(rows))));
    }
}
