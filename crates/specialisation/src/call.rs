//! One call in a program, which remembers that its arguments needed no sorting out.

use std::ptr::NonNull;

use attributes::version_tag;
use frames::Function;
use object_header::{Owned, PyObject, downcast_exact};
use type_object::{PyTypeObject, flags};

use crate::InlineCache;
use crate::support::plain_init;

/// `CALL`, with no keywords.
pub struct CallCache {
    pub(crate) cache: InlineCache<CallPlan>,
}

#[derive(Clone, Copy)]
pub(crate) enum CallPlan {
    Function,
    /// A class with this version tag, whose dictionary or an ancestor's owns `__init__`.
    Class(u32, NonNull<PyObject>),
}

/// A callable whose parameters are exactly the arguments, so that binding can be skipped.
pub enum Callee {
    /// It is a Python function.
    Function,
    /// It is a class that only allocates an instance, and puts that first for this
    /// `__init__`.
    Class(Owned),
}

/// `_CHECK_FUNCTION_EXACT_ARGS`.
#[inline(always)]
fn takes_exactly(callable: &PyObject, count: usize) -> bool {
    let Some(function) = downcast_exact::<Function>(callable) else { return false };
    let Some(code) = function.func_code.get() else { return false };
    let shape = code.parameters;
    shape.positional == count
        && shape.keyword_only == 0
        && !shape.star_args
        && !shape.star_kwargs
}

/// `CALL_PY_EXACT_ARGS` and `CALL_ALLOC_AND_ENTER_INIT`.
#[inline(always)]
fn check_callee(plan: CallPlan, callable: &PyObject, count: usize) -> Option<Callee> {
    let CallPlan::Class(version, init) = plan else {
        return takes_exactly(callable, count).then_some(Callee::Function);
    };
    let class = downcast_exact::<PyTypeObject>(callable)?;
    if class.tp_version_tag.get() != version || class.has(flags::IS_ABSTRACT) {
        return None;
    }
    // SAFETY: the tag still stands.
    let init = unsafe { init.as_ref() };
    takes_exactly(init, count + 1).then(|| Callee::Class(init.new_ref()))
}

/// `_Py_Specialize_Call`.
fn plan_to_call(callable: &PyObject, count: usize) -> Option<CallPlan> {
    let plan = match downcast_exact::<PyTypeObject>(callable) {
        Some(class) => CallPlan::Class(version_tag(class)?, plain_init(class)?),
        None => CallPlan::Function,
    };
    check_callee(plan, callable, count).map(|_| plan)
}

impl CallCache {
    /// Whether `callable` can be given so many arguments just as they are.
    #[inline(always)]
    pub fn check(&self, callable: &PyObject, count: usize) -> Option<Callee> {
        self.cache.attempt(
            #[inline(always)]
            |plan| check_callee(plan, callable, count),
            || plan_to_call(callable, count),
        )
    }
}
