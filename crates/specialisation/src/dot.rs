//! One `.name` in a program, which remembers the way that it last went.

use containers::PyUnicodeObject as Name;
use object_header::PyObject;
use type_object::PyResult;

use crate::{DotPlan, Found, InlineCache, plan_to_read, plan_to_store, read, store};

/// `LOAD_ATTR` or `STORE_ATTR`.
///
/// ```
/// use specialisation::*;
///
/// run(|| {
///     specialise(true);
///     let rex = call(&*new_class("Dog", &[], &[])?, &[])?;
///     set_attr(&rex, "legs", &int(4))?;
///     let legs = DotCache::new("legs");
///     assert!(legs.find(&rex).is_none() && legs.find(&rex).is_none());
///     assert!(legs.find(&rex).unwrap().finish(&rex)?.is(&int(4)));
///     Ok(())
/// });
/// ```
pub struct DotCache {
    pub(crate) name: &'static Name,
    pub(crate) reading: InlineCache<DotPlan>,
    pub(crate) storing: InlineCache<DotPlan>,
}

impl DotCache {
    /// `obj.name`, or as much of it as can be done without running Python.
    #[inline(always)]
    pub fn find(&self, obj: &PyObject) -> Option<Found> {
        let name = self.name;
        self.reading.attempt(
            #[inline(always)]
            |plan| read(plan, obj, name),
            || plan_to_read(obj, name),
        )
    }

    /// `obj.name = value`.
    #[inline(always)]
    pub fn set(&self, obj: &PyObject, value: &PyObject) -> Option<PyResult<()>> {
        let stored = self.storing.attempt(
            #[inline(always)]
            |plan| store(plan, obj, self.name, value),
            || plan_to_store(obj, self.name),
        );
        stored.map(Ok)
    }
}
