//! Calling an object.

use crate::*;

/// The arguments of a call, all borrowed from the caller.
#[derive(Clone, Copy)]
pub struct Args<'a> {
    /// The arguments given by position.
    pub positional: &'a [&'a PyObject],
    /// The arguments given by name.
    pub keywords: &'a [(&'a str, &'a PyObject)],
}

/// `callable(*positional)`.
///
/// ```
/// use type_object::*;
///
/// run(|| {
///     assert!(call(type_of(&NONE), &[])?.is(&NONE));
///     assert!(error_of(call(&NONE, &[])).matches(&TYPE_ERROR));
///     Ok(())
/// });
/// ```
#[inline(always)]
pub fn call(callable: &PyObject, positional: &[&PyObject]) -> PyResult {
    call_with(callable, Args { positional, keywords: &[] })
}

/// `PyObject_Call`: `callable(*positional, **keywords)`.
#[inline(always)]
pub fn call_with(callable: &PyObject, args: Args) -> PyResult {
    let ty = type_of(callable);
    let Some(tp_call) = ty.tp_call.get() else {
        raise!(TYPE_ERROR, "'{ty}' object is not callable");
    };
    trace!("Call a `{ty}` object, through the `tp_call` of `{ty}`.");
    recursing(move || tp_call(callable, args))
}

impl<'a> Args<'a> {
    /// Whether nothing at all was passed.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.positional.is_empty() && self.keywords.is_empty()
    }

    /// Takes from `required` to `N` arguments by position, for the built-in `function`.
    pub fn unpack<const N: usize>(
        &self,
        function: &str,
        required: usize,
    ) -> PyResult<[Option<&'a PyObject>; N]> {
        if !self.keywords.is_empty() {
            raise!(TYPE_ERROR, "{function}() takes no keyword arguments");
        }
        let given = self.positional.len();
        if !(required..=N).contains(&given) {
            let (bound, n) =
                if given > N { ("at most ", N) } else { ("at least ", required) };
            let bound = if required == N { "" } else { bound };
            let s = plural(n);
            raise!(
                TYPE_ERROR,
                "{function} expected {bound}{n} argument{s}, got {given}"
            );
        }
        Ok(std::array::from_fn(|i| self.positional.get(i).copied()))
    }

    /// Takes exactly `N` arguments by position.
    pub fn exactly<const N: usize>(
        &self,
        function: &str,
    ) -> PyResult<[&'a PyObject; N]> {
        self.unpack::<N>(function, N)?;
        Ok(std::array::from_fn(|i| self.positional[i]))
    }

    /// Takes the one optional argument of a constructor such as `float` or `tuple`. A
    /// subclass with a `tp_init` of its own may be given keywords meant for that.
    pub fn for_constructor(
        &self,
        builtin: &PyTypeObject,
        ty: &PyTypeObject,
    ) -> PyResult<Option<&'a PyObject>> {
        let keywords =
            if ty.tp_init.same_as(&builtin.tp_init) { self.keywords } else { &[] };
        let [argument] = Args { keywords, ..*self }.unpack(&builtin.name(), 0)?;
        Ok(argument)
    }
}

/// The ending for a noun in an error message.
pub fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
