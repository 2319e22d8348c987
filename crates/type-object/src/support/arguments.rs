//! Taking apart the arguments of a built-in.

use object_header::{Hook, PyObject};

use crate::support::{TYPE_ERROR, UNSUPPORTED};
use crate::{Args, OBJECT_TYPE, PyErr, PyResult, PyTypeObject, raise, type_of};

impl<'a> Args<'a> {
    /// Whether nothing at all was passed.
    pub fn is_empty(&self) -> bool {
        self.positional.is_empty() && self.keywords.is_empty()
    }

    /// Takes from `required` to `N` arguments by position, for the built-in `function`.
    #[inline]
    pub fn unpack<const N: usize>(
        &self,
        function: &str,
        required: usize,
    ) -> PyResult<[Option<&'a PyObject>; N]> {
        let count = self.positional.len();
        if !self.keywords.is_empty() || count < required || count > N {
            return Err(self.misfit(function, required, N));
        }
        Ok(std::array::from_fn(|i| self.positional.get(i).copied()))
    }

    /// The complaint about keywords, or else about too few arguments or too many.
    pub fn misfit(&self, function: &str, least: usize, most: usize) -> PyErr {
        let given = self.positional.len();
        let (bound, n) =
            if given > most { ("at most ", most) } else { ("at least ", least) };
        let (bound, s) = (if least == most { "" } else { bound }, plural(n));
        let complaint = match self.keywords {
            [] => format!("{function} expected {bound}{n} argument{s}, got {given}"),
            _ => format!("{function}() takes no keyword arguments"),
        };
        PyErr::new(&TYPE_ERROR, complaint)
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

/// The `tp_new` of a type that has one instance and wants no more.
pub fn singleton_new(ty: &PyTypeObject, args: Args, instance: &PyObject) -> PyResult {
    if !args.is_empty() {
        raise!(TYPE_ERROR, "{ty} takes no arguments");
    }
    Ok(instance.new_ref())
}

/// Takes a call of a built-in, or of a subclass of it, in a form that its chapter leaves
/// out, such as `int("ff", 16)`. It is given the built-in, then the class (for `tp_new`)
/// or the instance (for `tp_init`), and then the arguments.
pub static OTHER_FORMS: Hook<fn(&PyTypeObject, &PyObject, Args) -> PyResult> =
    Hook::new(|builtin, _, _| raise!(UNSUPPORTED, "{builtin}() with these arguments"));

/// `object.__init__`, which does nothing but decide whether to mind arguments.
pub(crate) fn object_init(obj: &PyObject, args: Args) -> PyResult<()> {
    if args.is_empty() {
        return Ok(());
    }
    let ty = type_of(obj);
    let only = "exactly one argument (the instance to initialize)";
    if !ty.tp_init.same_as(&OBJECT_TYPE.tp_init) {
        raise!(TYPE_ERROR, "object.__init__() takes {only}");
    }
    if ty.tp_new.same_as(&OBJECT_TYPE.tp_new) {
        raise!(TYPE_ERROR, "{ty}.__init__() takes {only}");
    }
    Ok(())
}
