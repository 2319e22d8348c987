//! Checking what `type` is called with.

use containers::{PyDictObject, PyTupleObject, PyUnicodeObject, as_str, intern};
use containers::{iterate, quoted, string, tuple};
use object_header::{Hook, Layout, NONE, Owned, PyObject, borrow_all};
use type_object::{Args, PyErr, PyResult, TYPE_ERROR, UNSUPPORTED};
use type_object::{VALUE_ERROR, downcast, raise, type_of};

use crate::{Body, ClassPlan, HeldClass, mangle};

/// Is shown each base before anything else is decided. One that is not a class may need
/// an error of its own.
pub static CHECK_BASE: Hook<fn(&PyObject) -> PyResult<()>> = Hook::new(|_| Ok(()));

/// Gives the name of the module whose code is running, if that has one.
pub static MODULE: Hook<fn() -> Option<Owned>> = Hook::new(|| Some(string("__main__")));

type Parts<'a> = (&'a PyUnicodeObject, &'a [&'a PyObject], &'a PyDictObject);

pub(crate) fn class_arguments(args: Args<'_>) -> PyResult<Parts<'_>> {
    let [name, bases, body] = args.positional else {
        let given = args.positional.len();
        raise!(TYPE_ERROR, "type.__new__() takes exactly 3 arguments ({given} given)");
    };
    let name = argument("1 must be str", name)?;
    let bases =
        borrow_all(argument::<PyTupleObject>("2 must be tuple", bases)?.items());
    let body = argument("3 must be dict", body)?;
    bases.iter().try_for_each(|base| CHECK_BASE.get()(base))?;
    Ok((name, bases, body))
}

fn argument<'a, T: Layout>(rule: &str, obj: &'a PyObject) -> PyResult<&'a T> {
    let given = || if obj.is(&NONE) { "None".into() } else { type_of(obj).name() };
    let complaint = || format!("type.__new__() argument {rule}, not {}", given());
    downcast(obj).ok_or_else(|| PyErr::new(&TYPE_ERROR, complaint()))
}

pub(crate) fn type_init(_class: &PyObject, args: Args) -> PyResult<()> {
    match (args.positional.len(), args.keywords.len()) {
        (1, 0) | (3, _) => Ok(()),
        (1, _) => raise!(TYPE_ERROR, "type.__init__() takes no keyword arguments"),
        _ => raise!(TYPE_ERROR, "type.__init__() takes 1 or 3 arguments"),
    }
}

pub(crate) fn take_qualname(
    namespace: &PyDictObject,
    name: &PyUnicodeObject,
) -> PyResult<Owned<PyUnicodeObject>> {
    let given = namespace.remove(intern("__qualname__"))?.map(|(_, given)| given);
    let given = given.as_deref().unwrap_or(name);
    let Some(qualname) = downcast::<PyUnicodeObject>(given) else {
        raise!(TYPE_ERROR, "type __qualname__ must be a str, not {}", type_of(given));
    };
    Ok(qualname.new_ref())
}

impl ClassPlan<'_> {
    /// Reads a name that the class body bound.
    pub fn get(&self, name: &PyObject) -> PyResult<Option<Owned>> {
        self.namespace.get(name)
    }

    /// Binds a name as though the class body had.
    pub fn set(&self, name: &PyObject, value: &PyObject) -> PyResult<()> {
        self.namespace.insert(name, value).map(drop)
    }
}

/// The names in a `__slots__`, checked and mangled.
pub(crate) fn slot_names(plan: &ClassPlan, declared: Owned) -> PyResult<Vec<String>> {
    let declared =
        if as_str(&declared).is_some() { tuple([declared]) } else { declared };
    let (mut names, base) = (Vec::<String>::new(), plan.base);
    for item in iterate(&declared)? {
        let item = item?;
        // A base's items lie where the fields would go.
        if base.tp_itemsize.get() != 0 {
            let complaint = "nonempty __slots__ not supported";
            raise!(TYPE_ERROR, "{complaint} for subtype of '{base}'");
        }
        let Some(name) = as_str(&item) else {
            let ty = type_of(&item);
            raise!(TYPE_ERROR, "__slots__ items must be strings, not '{ty}'");
        };
        let has_one = match name {
            "__dict__" => base.tp_dictoffset.get() != 0,
            "__weakref__" => base.tp_weaklistoffset.get() != 0,
            _ if is_identifier(name) => false,
            _ => raise!(TYPE_ERROR, "__slots__ must be identifiers"),
        };
        if has_one || is_special(name) && names.iter().any(|seen| seen == name) {
            raise!(TYPE_ERROR, "{name} slot disallowed: we already got one");
        }
        names.push(mangle(plan.name.as_str(), name));
    }
    for name in names.iter().filter(|name| !is_special(name) && *name != "__qualname__")
    {
        if plan.get(&string(name))?.is_some() {
            let name = quoted(name);
            raise!(VALUE_ERROR, "{name} in __slots__ conflicts with class variable");
        }
    }
    Ok(names)
}

/// Whether this name in `__slots__` asks for something other than a field.
pub(crate) fn is_special(name: &str) -> bool {
    name == "__dict__" || name == "__weakref__"
}

/// `str.isidentifier`.
pub fn is_identifier(text: &str) -> bool {
    let mut letters = text.chars();
    letters.next().is_some_and(|c| c == '_' || unicode_ident::is_xid_start(c))
        && letters.all(unicode_ident::is_xid_continue)
}

pub(crate) fn build_plain_class(
    plan: ClassPlan,
    keywords: Body,
) -> PyResult<HeldClass> {
    if !keywords.is_empty() {
        raise!(UNSUPPORTED, "class keywords before chapter 6");
    }
    plan.build()
}
