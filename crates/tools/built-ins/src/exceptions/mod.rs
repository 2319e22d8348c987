//! The exception classes, and the text that reports one.

mod attributes;
pub mod base;
pub mod classes;
pub mod ending;
mod group;
mod names;
mod os_error;
pub mod raising;
pub mod report;
mod splitting;
mod suggestions;
mod syntax_error;
mod unicode;

pub use self::attributes::{args_of, lone_message};
pub use self::classes::*;
pub use self::group::group_class;
pub use self::names::{
    if_absent, import_error, name_error, with_attribute, with_target,
};
pub use self::raising::*;
pub use self::splitting::{match_group, reraise_star};
pub use self::syntax_error::syntax_error;

/// Declares the struct of an exception class that has fields of its own. The first must be
/// `Field`s, and any after the semicolon must be valid when zero.
macro_rules! exception_struct {
    ($struct:ident for $class:ident { $($field:ident),+ $(; $($plain:ident: $ty:ty),+)? }) => {
        #[repr(C)]
        #[allow(missing_docs, reason = "its fields are named as Python names them")]
        pub struct $struct {
            pub(crate) base: PyBaseExceptionObject,
            $(pub $field: Field,)+
            $($(pub $plain: $ty,)+)?
        }

        // SAFETY: every field may be zero, and `install` gives the type this size.
        unsafe impl Layout for $struct {
            const TYPE: *const TypeHead = $class.address();
        }

        // SAFETY: a field owns what it refers to.
        unsafe impl Traverse for $struct {
            fn traverse(&self, visit: Visit) {
                $(visit_field(&self.$field, visit);)+
                self.base.traverse(visit);
            }

            fn clear(&self) {
                $(self.$field.set(None);)+
                self.base.clear();
            }
        }

        impl Drop for $struct {
            fn drop(&mut self) {
                self.clear();
            }
        }

        impl $struct {
            fn install() -> &'static PyTypeObject {
                // SAFETY: no instance exists yet, and no subtype has taken the old size.
                unsafe {
                    $class.tp_basicsize.set(size_of::<Self>());
                    make_collectable::<Self>(&$class);
                }
                &$class
            }
        }
    };
}
use exception_struct;

pub(crate) fn install() {
    base::install();
    classes::install();
    attributes::install();
    ending::install();
    group::install();
    names::install();
    os_error::install();
    splitting::install();
    syntax_error::install();
    unicode::install();
}
