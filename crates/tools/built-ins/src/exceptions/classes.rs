//! The exception classes that the chapters had no need of.

use crate::prelude::*;

macro_rules! classes {
    ($($static:ident = $name:literal: $base:ident,)*) => {
        $(
            #[doc = concat!("A subclass of [`", stringify!($base), "`].")]
            pub static $static: StaticType =
                // SAFETY: it goes in a static.
                unsafe { StaticType::subtype($name, &$base) }.with_flags(flags::BASETYPE);
        )*

        pub(super) fn install() {
            [$(&$static),*].into_iter().for_each(|class| add_type(class));
        }
    };
}

// A base comes before its subclasses.
classes! {
    BASE_EXCEPTION_GROUP = c"BaseExceptionGroup": BASE_EXCEPTION,
    FLOATING_POINT_ERROR = c"FloatingPointError": ARITHMETIC_ERROR,
    ASSERTION_ERROR = c"AssertionError": EXCEPTION,
    BUFFER_ERROR = c"BufferError": EXCEPTION,
    EOF_ERROR = c"EOFError": EXCEPTION,
    IMPORT_ERROR = c"ImportError": EXCEPTION,
    MODULE_NOT_FOUND_ERROR = c"ModuleNotFoundError": IMPORT_ERROR,
    NAME_ERROR = c"NameError": EXCEPTION,
    UNBOUND_LOCAL_ERROR = c"UnboundLocalError": NAME_ERROR,
    OS_ERROR = c"OSError": EXCEPTION,
    BLOCKING_IO_ERROR = c"BlockingIOError": OS_ERROR,
    CHILD_PROCESS_ERROR = c"ChildProcessError": OS_ERROR,
    CONNECTION_ERROR = c"ConnectionError": OS_ERROR,
    BROKEN_PIPE_ERROR = c"BrokenPipeError": CONNECTION_ERROR,
    CONNECTION_ABORTED_ERROR = c"ConnectionAbortedError": CONNECTION_ERROR,
    CONNECTION_REFUSED_ERROR = c"ConnectionRefusedError": CONNECTION_ERROR,
    CONNECTION_RESET_ERROR = c"ConnectionResetError": CONNECTION_ERROR,
    FILE_EXISTS_ERROR = c"FileExistsError": OS_ERROR,
    FILE_NOT_FOUND_ERROR = c"FileNotFoundError": OS_ERROR,
    INTERRUPTED_ERROR = c"InterruptedError": OS_ERROR,
    IS_A_DIRECTORY_ERROR = c"IsADirectoryError": OS_ERROR,
    NOT_A_DIRECTORY_ERROR = c"NotADirectoryError": OS_ERROR,
    PERMISSION_ERROR = c"PermissionError": OS_ERROR,
    PROCESS_LOOKUP_ERROR = c"ProcessLookupError": OS_ERROR,
    TIMEOUT_ERROR = c"TimeoutError": OS_ERROR,
    NOT_IMPLEMENTED_ERROR = c"NotImplementedError": RUNTIME_ERROR,
    PYTHON_FINALIZATION_ERROR = c"PythonFinalizationError": RUNTIME_ERROR,
    SYNTAX_ERROR = c"SyntaxError": EXCEPTION,
    INDENTATION_ERROR = c"IndentationError": SYNTAX_ERROR,
    TAB_ERROR = c"TabError": INDENTATION_ERROR,
    INCOMPLETE_INPUT_ERROR = c"_IncompleteInputError": SYNTAX_ERROR,
    UNICODE_ERROR = c"UnicodeError": VALUE_ERROR,
    UNICODE_DECODE_ERROR = c"UnicodeDecodeError": UNICODE_ERROR,
    UNICODE_ENCODE_ERROR = c"UnicodeEncodeError": UNICODE_ERROR,
    UNICODE_TRANSLATE_ERROR = c"UnicodeTranslateError": UNICODE_ERROR,
    WARNING = c"Warning": EXCEPTION,
    BYTES_WARNING = c"BytesWarning": WARNING,
    DEPRECATION_WARNING = c"DeprecationWarning": WARNING,
    ENCODING_WARNING = c"EncodingWarning": WARNING,
    FUTURE_WARNING = c"FutureWarning": WARNING,
    IMPORT_WARNING = c"ImportWarning": WARNING,
    PENDING_DEPRECATION_WARNING = c"PendingDeprecationWarning": WARNING,
    RESOURCE_WARNING = c"ResourceWarning": WARNING,
    RUNTIME_WARNING = c"RuntimeWarning": WARNING,
    SYNTAX_WARNING = c"SyntaxWarning": WARNING,
    UNICODE_WARNING = c"UnicodeWarning": WARNING,
    USER_WARNING = c"UserWarning": WARNING,
    KEYBOARD_INTERRUPT = c"KeyboardInterrupt": BASE_EXCEPTION,
    SYSTEM_EXIT = c"SystemExit": BASE_EXCEPTION,
}
