//! `type(name, bases, namespace)`: checking the request and drawing up a plan.

use containers::{PyDictObject, PyUnicodeObject};
use object_header::{Layout, Owned, PyObject, trace};
use type_object::{Args, PyResult, PyTypeObject, TYPE_TYPE};

use crate::support::class_arguments;
use crate::{Body, best_base, calculate_metaclass, plan_slots};

/// Everything that is settled about a class before any memory is allocated for it.
pub struct ClassPlan<'a> {
    pub(crate) metatype: &'a PyTypeObject,
    pub(crate) bases: &'a [&'a PyObject],
    pub(crate) base: &'a PyTypeObject,
    /// The class's name.
    pub name: &'a PyUnicodeObject,
    pub(crate) namespace: Owned<PyDictObject>,
    /// The names of fields to add to each instance.
    pub(crate) slots: Vec<Owned>,
    /// Whether instances should have a dictionary, if the base's have none.
    pub(crate) wants_dict: bool,
    /// Whether they should have room for weak references, if the base's have none.
    pub(crate) wants_weakref: bool,
}

/// Turns a plan, and the keywords of the `class` statement, into a class.
pub type Builder = fn(ClassPlan, Body) -> PyResult<Owned<PyTypeObject>>;

/// `type_new`, with the last step left to `builder` so that chapter 6 can add to it.
pub fn type_new(metatype: &PyTypeObject, args: Args, builder: Builder) -> PyResult {
    let (name, bases, body) = class_arguments(args)?;
    let winner = calculate_metaclass(metatype, bases)?.new_ref();
    if !winner.is(metatype)
        && !winner.tp_new.same_as(&TYPE_TYPE.tp_new)
        && let Some(tp_new) = winner.tp_new.get()
    {
        return tp_new(&winner, args);
    }
    let base = best_base(bases)?;
    trace!("Instances of `{name}` will extend the layout of `{base}`.");
    // A copy, so that nobody else holds the class's dictionary.
    let namespace = PyDictObject::new()?;
    body.entries().for_each(|entry| namespace.push(entry));
    let mut plan = ClassPlan {
        metatype: &winner,
        bases,
        base,
        name,
        namespace,
        slots: Vec::new(),
        wants_dict: true,
        wants_weakref: true,
    };
    plan_slots(&mut plan)?;
    Ok(builder(plan, args.keywords)?.into_object())
}
