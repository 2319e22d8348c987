//! The classes of the exceptions that the model raises.

use std::ffi::CStr;

use crate::support::add_type;
use crate::{OBJECT_TYPE, StaticType, flags, raise};

const fn exception(name: &'static CStr, base: &'static StaticType) -> StaticType {
    // SAFETY: it is only called to fill a static.
    unsafe { StaticType::subtype(name, base) }.with_flags(flags::BASETYPE)
}

/// Declares one static type for each line, and a function that adds them all.
macro_rules! exceptions {
    ($($static:ident = $name:literal: $base:ident,)*) => {
        $(
            #[doc = concat!("An exception, derived from [`", stringify!($base), "`].")]
            pub static $static: StaticType = exception($name, &$base);
        )*

        pub(crate) fn install_exceptions() {
            // SAFETY: none exists yet. The seven words after the header are for chapter 11.
            unsafe { BASE_EXCEPTION.tp_basicsize.set(16 + 7 * size_of::<usize>()) };
            BASE_EXCEPTION.tp_new.set(|ty, _| raise!(UNSUPPORTED, "calling '{ty}'"));
            $(add_type(&$static);)*
            add_type(&UNSUPPORTED);
        }
    };
}

exceptions! {
    BASE_EXCEPTION = c"BaseException": OBJECT_TYPE,
    EXCEPTION = c"Exception": BASE_EXCEPTION,
    ARITHMETIC_ERROR = c"ArithmeticError": EXCEPTION,
    OVERFLOW_ERROR = c"OverflowError": ARITHMETIC_ERROR,
    ZERO_DIVISION_ERROR = c"ZeroDivisionError": ARITHMETIC_ERROR,
    ATTRIBUTE_ERROR = c"AttributeError": EXCEPTION,
    LOOKUP_ERROR = c"LookupError": EXCEPTION,
    INDEX_ERROR = c"IndexError": LOOKUP_ERROR,
    KEY_ERROR = c"KeyError": LOOKUP_ERROR,
    MEMORY_ERROR = c"MemoryError": EXCEPTION,
    RUNTIME_ERROR = c"RuntimeError": EXCEPTION,
    RECURSION_ERROR = c"RecursionError": RUNTIME_ERROR,
    STOP_ITERATION = c"StopIteration": EXCEPTION,
    SYSTEM_ERROR = c"SystemError": EXCEPTION,
    TYPE_ERROR = c"TypeError": EXCEPTION,
    VALUE_ERROR = c"ValueError": EXCEPTION,
}

/// Raised for what CPython can do and the model cannot. It is not a `BaseException`, so
/// nothing mistakes it for one of Python's own answers.
// SAFETY: it goes in a static.
pub static UNSUPPORTED: StaticType =
    unsafe { StaticType::subtype(c"Unsupported", &OBJECT_TYPE) };
