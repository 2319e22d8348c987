//! `type(name, bases, namespace)`: checking the request and drawing up a plan.

use crate::*;

/// Everything that is settled about a class before any memory is allocated for it.
pub struct ClassPlan<'a> {
    pub(crate) metatype: &'a PyTypeObject,
    pub(crate) bases: &'a [&'a PyObject],
    pub(crate) base: &'a PyTypeObject,
    /// The class's name.
    pub name: &'a PyUnicodeObject,
    pub(crate) namespace: Owned<PyDictObject>,
    /// The names of fields to add to each instance. Chapter 6 fills this in.
    pub slots: Vec<Owned>,
    /// Whether instances should have a dictionary, if the base's have none.
    pub wants_dict: bool,
    /// Whether they should have room for weak references, if the base's have none.
    pub wants_weakref: bool,
}

impl<'a> ClassPlan<'a> {
    /// Copies `body`, so that nobody else holds the class's dictionary.
    fn new(
        metatype: &'a PyTypeObject,
        name: &'a PyUnicodeObject,
        bases: &'a [&'a PyObject],
        base: &'a PyTypeObject,
        body: &PyDictObject,
    ) -> PyResult<Self> {
        let namespace = PyDictObject::new()?;
        for (key, value) in body.pairs() {
            namespace.insert(&key, &value)?;
        }
        let (slots, wants_dict, wants_weakref) = (Vec::new(), true, true);
        Ok(Self {
            metatype,
            bases,
            base,
            name,
            namespace,
            slots,
            wants_dict,
            wants_weakref,
        })
    }

    /// The base whose layout is being extended.
    pub fn base(&self) -> &PyTypeObject {
        self.base
    }

    /// All of the direct bases.
    pub fn bases(&self) -> impl Iterator<Item = &PyTypeObject> {
        self.bases.iter().filter_map(|base| downcast(base))
    }

    /// Reads a name that the class body bound.
    pub fn get(&self, name: &PyObject) -> PyResult<Option<Owned>> {
        self.namespace.get(name)
    }

    /// Binds a name as though the class body had.
    pub fn set(&self, name: &PyObject, value: &PyObject) -> PyResult<()> {
        self.namespace.insert(name, value).map(drop)
    }
}

/// Turns a plan, and the keywords of the `class` statement, into a class.
pub type Builder = fn(ClassPlan, Body) -> PyResult<Owned<PyTypeObject>>;

/// `type_new`, with the last step left to `builder` so that chapter 6 can add to it.
pub fn type_new(metatype: &PyTypeObject, args: Args, builder: Builder) -> PyResult {
    let (name, bases, body) = class_arguments(args)?;
    let bases = borrow_all(bases.items());
    let winner = calculate_metaclass(metatype, bases)?;
    if !winner.is(metatype)
        && !winner.tp_new.same_as(&TYPE_TYPE.tp_new)
        && let Some(tp_new) = winner.tp_new.get()
    {
        return tp_new(winner, args);
    }
    let base = best_base(bases)?;
    trace!("Instances of `{name}` will extend the layout of `{base}`.");
    let plan = ClassPlan::new(winner, name, bases, base, body)?;
    Ok(builder(plan, args.keywords)?.into_object())
}

fn class_arguments<'a>(
    args: Args<'a>,
) -> PyResult<(&'a PyUnicodeObject, &'a PyTupleObject, &'a PyDictObject)> {
    let [name, bases, body] = args.positional else {
        let given = args.positional.len();
        raise!(TYPE_ERROR, "type.__new__() takes exactly 3 arguments ({given} given)");
    };
    Ok((
        argument(1, "str", name)?,
        argument(2, "tuple", bases)?,
        argument(3, "dict", body)?,
    ))
}

fn argument<'a, T: Layout>(
    n: usize,
    wanted: &str,
    obj: &'a PyObject,
) -> PyResult<&'a T> {
    let given = || if obj.is(&NONE) { "None".into() } else { type_of(obj).name() };
    match downcast(obj) {
        Some(value) => Ok(value),
        None => raise!(
            TYPE_ERROR,
            "type.__new__() argument {n} must be {wanted}, not {}",
            given()
        ),
    }
}

fn build_plain_class(plan: ClassPlan, keywords: Body) -> PyResult<Owned<PyTypeObject>> {
    if !keywords.is_empty() || plan.get(intern("__slots__"))?.is_some() {
        raise!(UNSUPPORTED, "__slots__ and class keywords before chapter 6");
    }
    plan.build()
}

fn type_init(_class: &PyObject, args: Args) -> PyResult<()> {
    match (args.positional.len(), args.keywords.len()) {
        (1, 0) | (3, _) => Ok(()),
        (1, _) => raise!(TYPE_ERROR, "type.__init__() takes no keyword arguments"),
        _ => raise!(TYPE_ERROR, "type.__init__() takes 1 or 3 arguments"),
    }
}

pub(crate) fn install_type_new() {
    TYPE_TYPE.tp_new.set(|metatype, args| type_new(metatype, args, build_plain_class));
    TYPE_TYPE.tp_init.set(type_init);
}
