//! How a check says what went wrong.

/// Fails unless `$python`, done in Rust as `$rust`, shows what CPython's prompt would:
/// a `repr`, or the last line of a traceback.
macro_rules! gives {
    ($python:expr, $rust:expr, $wanted:expr, $why:expr) => {{
        let attempt = || -> PyResult<String> {
            let result: PyResult = $rust;
            repr(&*result?)
        };
        let got = attempt().unwrap_or_else(|error| error.to_string());
        same!($python, got, $wanted, $why);
    }};
}

/// Fails unless two things read the same. A Rust `bool` is spelt as Python's.
macro_rules! same {
    ($what:expr, $got:expr, $wanted:expr, $why:expr) => {{
        let [got, wanted] = [$got.to_string(), $wanted.to_string()]
            .map(|text| text.replace("true", "True").replace("false", "False"));
        let (what, why) = ($what, $why);
        assert!(
            got == wanted,
            "{what}\n  should give: {wanted}\n  but gave:    {got}\n{why}"
        );
    }};
}
