//! One dot in a formula. It follows chapter 12's plans, and keeps one for each of a few types.

use super::{Seen, Value, leaf, seen};
use crate::prelude::*;

pub struct Dot {
    pub name: &'static PyUnicodeObject,
    /// The version tag of a type whose instances have no dictionary, and its method.
    sure_method: Cell<(u32, Option<Seen>)>,
    /// By the lowest bits of the version tag, in which a family of classes tends to differ.
    plans: [Cell<Option<DotPlan>>; 4],
}

/// The function inside a `classmethod` that a class has, if that is what the dot would bind.
#[inline(never)]
pub fn class_method(obj: &PyObject, name: &PyUnicodeObject) -> Option<Owned> {
    let (class, metaclass) = (downcast::<PyTypeObject>(obj)?, type_of(obj));
    version_tag(class).and(version_tag(metaclass))?;
    let found = type_lookup(class, name).ok()??;
    let is_plain = metaclass.tp_getattro.holds(type_get_attr)
        && type_lookup(metaclass, name).ok()?.is_none();
    let function = downcast_exact::<PyClassMethodObject>(&found)?.callable.get()?;
    (is_plain && type_of(&function).is(&FUNCTION_TYPE)).then_some(function)
}

/// The field that a route leads to, if it leads to one in the object itself.
///
/// # Safety
/// The route must be that of a plan with the tag of the object's type.
#[inline(always)]
unsafe fn field_on(route: Route, obj: &PyObject) -> Option<&Field> {
    match route {
        Route::Value(i) => Values::in_use(obj)?.fields.get(usize::from(i)),
        // SAFETY: the tag still stands, so the offset is right.
        Route::Slot(offset) => Some(unsafe { field_at(obj, offset) }),
        _ => None,
    }
}

impl Dot {
    pub fn new(name: &'static PyUnicodeObject) -> Self {
        Self { name, sure_method: Cell::default(), plans: Default::default() }
    }

    #[inline(always)]
    fn place_for(&self, obj: &PyObject) -> &Cell<Option<DotPlan>> {
        &self.plans[type_of(obj).tp_version_tag.get() as usize % self.plans.len()]
    }

    #[inline(always)]
    fn plan_for(&self, obj: &PyObject) -> Option<DotPlan> {
        let tag = type_of(obj).tp_version_tag.get();
        self.place_for(obj).get().filter(|plan| plan.version == tag)
    }

    /// `obj.name`.
    #[inline(always)]
    pub fn read(&self, obj: Seen) -> Option<Value> {
        // SAFETY: the plan has that tag, and nothing changes during a formula.
        let own = self
            .plan_for(obj)
            .and_then(|plan| unsafe { field_on(plan.route, obj)?.peek() });
        own.map(|value| Value::Object(seen(value))).or_else(|| self.read_otherwise(obj))
    }

    #[inline(never)]
    fn read_otherwise(&self, obj: Seen) -> Option<Value> {
        match self.find(obj)? {
            Found::Value(value) => Value::held_elsewhere(value),
            Found::Getter(getter) => leaf::nested_call(&getter, &[Value::Object(obj)]),
            _ => None,
        }
    }

    #[inline(always)]
    fn find(&self, obj: &PyObject) -> Option<Found> {
        // SAFETY: all the plans were made for this name.
        let known = self
            .plan_for(obj)
            .and_then(|plan| unsafe { read_by(plan, obj, self.name) });
        known.or_else(|| self.find_afresh(obj))
    }

    #[cold]
    #[inline(never)]
    fn find_afresh(&self, obj: &PyObject) -> Option<Found> {
        let plan =
            shared_plan(obj, self.name).or_else(|| plan_to_read(obj, self.name))?;
        self.place_for(obj).set(Some(plan));
        // SAFETY: it was made for this name.
        unsafe { read_by(plan, obj, self.name) }
    }

    /// What to call for `obj.name(...)`, and whether `obj` goes first.
    #[inline(always)]
    pub fn method(&self, obj: &PyObject) -> Option<(Owned, bool)> {
        match self.sure_method.get() {
            (tag, Some(method)) if tag == type_of(obj).tp_version_tag.get() => {
                Some((method.new_ref(), true))
            }
            _ => self.find_method(obj),
        }
    }

    #[inline(never)]
    fn find_method(&self, obj: &PyObject) -> Option<(Owned, bool)> {
        if type_of(obj).has(flags::TYPE_SUBCLASS)
            && let Some(function) = class_method(obj, self.name)
        {
            return Some((function, true));
        }
        match self.find(obj)? {
            Found::Method(function) => {
                if dict_field(obj).is_none() {
                    self.sure_method.set((
                        type_of(obj).tp_version_tag.get(),
                        Some(seen(&function)),
                    ));
                }
                Some((function, true))
            }
            Found::Value(value) => Some((value, false)),
            Found::Descriptor(found) => {
                let wrapper = downcast_exact::<PyStaticMethodObject>(&found)?;
                Some((wrapper.callable.get()?, false))
            }
            Found::Getter(_) => None,
        }
    }

    /// `obj.name = value`. Hands over any old value that has to be let go of.
    #[inline(always)]
    pub fn store(&self, obj: &PyObject, value: Value) -> Option<Option<Owned>> {
        let route = self.plan_for(obj).or_else(|| self.plan_storing(obj))?.route;
        // SAFETY: the plan has that tag, and no Python runs while an old value is in view.
        unsafe {
            let Some(field) = field_on(route, obj) else {
                let dict = dict_field(obj)?.peek()?;
                let entry = plain_entry(dict, self.name, self.name.text_hash())??;
                return Some(value.replace(&mut entry.value));
            };
            Some(match (field.peek(), route) {
                (Some(old), _) if value.overwrites(old) => None,
                (None, Route::Value(i)) => {
                    Values::in_use(obj)?.replace(i.into(), Some(value.counted()))
                }
                _ => field.replace(Some(value.counted())),
            })
        }
    }

    #[cold]
    #[inline(never)]
    fn plan_storing(&self, obj: &PyObject) -> Option<DotPlan> {
        let plan = shared_plan_to_store(obj, self.name)
            .or_else(|| plan_to_store(obj, self.name));
        self.place_for(obj).set(plan);
        plan
    }
}
