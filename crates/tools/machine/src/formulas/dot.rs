//! One dot in a formula. It follows chapter 12's plans, and keeps one for each of a few types.

use super::{Seen, Value, leaf};
use crate::prelude::*;

pub struct Dot {
    pub name: &'static PyUnicodeObject,
    /// Both go by the lowest bits of the version tag, in which a family of classes tends to differ.
    plans: [Cell<Option<DotPlan>>; WAYS],
    digests: [Cell<Digest>; WAYS],
}

const WAYS: usize = 4;

/// What the commonest plans come to, in the form that is quickest to follow.
#[derive(Clone, Copy, Default)]
struct Digest {
    /// The version tag of a type whose instances have the attribute in a field.
    field_tag: u32,
    offset: u16,
    /// How many inline values an instance must have room for. Their count is the byte after
    /// the header.
    needs: u8,
    /// How many names the class shared, if it has the method and its instances can have dictionaries.
    shared: Option<u8>,
    /// The version tag of a type that has this method.
    method_tag: u32,
    method: Option<Seen>,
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

/// Whether a dot only binds it, and always will.
fn is_fixed_method(found: &PyObject) -> bool {
    type_of(found).tp_descr_get.get().is_some() && only_binds(found)
}

impl Dot {
    pub fn new(name: &'static PyUnicodeObject) -> Self {
        Self { name, plans: Default::default(), digests: Default::default() }
    }

    #[inline(always)]
    fn place_for(&self, obj: &PyObject) -> &Cell<Option<DotPlan>> {
        &self.plans[type_of(obj).tp_version_tag.get() as usize % WAYS]
    }

    #[inline(always)]
    fn digest_for(&self, obj: &PyObject) -> (u32, &Cell<Digest>) {
        let tag = type_of(obj).tp_version_tag.get();
        (tag, &self.digests[tag as usize % WAYS])
    }

    /// Keeps a plan that has been made for `obj`.
    fn adopt(&self, plan: DotPlan, obj: &PyObject) {
        self.place_for(obj).set(Some(plan));
        // SAFETY: it was made for this object.
        let field = unsafe { field_on(plan.route, obj) };
        let offset = field.and_then(|field| {
            u16::try_from(std::ptr::from_ref(field).addr() - obj.id()).ok()
        });
        let is_bare = type_of(obj).tp_basicsize.get() == size_of::<PyObject>();
        let (tag, nothing) = (plan.version, Digest::default());
        self.digest_for(obj).1.set(match (plan.route, offset) {
            (Route::Slot(_), Some(offset)) => {
                Digest { field_tag: tag, offset, ..nothing }
            }
            (Route::Value(i), Some(offset)) if is_bare => {
                Digest { field_tag: tag, offset, needs: i + 1, ..nothing }
            }
            (Route::Class(found, shared), _) => {
                // SAFETY: a class's dictionary holds it for as long as the tag stands.
                let method = Some(unsafe { found.as_ref() })
                    .filter(|found| is_fixed_method(found));
                Digest {
                    method_tag: tag,
                    method,
                    shared: dict_field(obj).map(|_| shared),
                    ..nothing
                }
            }
            _ => nothing,
        });
    }

    /// The field that has the attribute, if a digest knows it. Inline values that are no longer
    /// in use are all empty.
    #[inline(always)]
    fn filled_field<'a>(&self, obj: &'a PyObject) -> Option<(&'a Field, &'a PyObject)> {
        let (tag, digest) = self.digest_for(obj);
        let Digest { field_tag, offset, needs, .. } = digest.get();
        (field_tag == tag && offset != 0).then_some(())?;
        // SAFETY: the tag stands, so the object goes on past its header, and has that field if
        // it has the room. Nothing changes during a formula.
        unsafe {
            (obj.as_ptr().add(1).cast::<u8>().read() >= needs).then_some(())?;
            let field = field_at(obj, offset as isize);
            Some((field, field.peek()?))
        }
    }

    #[inline(always)]
    fn plan_for(&self, obj: &PyObject) -> Option<DotPlan> {
        let tag = type_of(obj).tp_version_tag.get();
        self.place_for(obj).get().filter(|plan| plan.version == tag)
    }

    /// `obj.name`.
    #[inline(always)]
    pub fn read(&self, obj: Seen) -> Option<Value> {
        match self.filled_field(obj) {
            Some((_, value)) => Some(Value::Object(value)),
            None => self.read_otherwise(obj),
        }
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
        self.adopt(plan, obj);
        // SAFETY: it was made for this name.
        unsafe { read_by(plan, obj, self.name) }
    }

    /// What to call for `obj.name(...)`, and whether `obj` goes first.
    #[inline(always)]
    pub fn method(&self, obj: &PyObject) -> Option<(Owned, bool)> {
        let (tag, digest) = self.digest_for(obj);
        let Digest { method_tag, method, shared, .. } = digest.get();
        let is_unshadowed = |shared| {
            // SAFETY: it is only looked at.
            dict_field(obj).is_some_and(|dict| unsafe { dict.peek() }.is_none())
                && !has_shared_more(type_of(obj), shared)
        };
        match method {
            Some(method) if method_tag == tag && shared.is_none_or(is_unshadowed) => {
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
            Found::Method(function) => Some((function, true)),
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
        match self.filled_field(obj) {
            Some((_, old)) if value.overwrites(old) => Some(None),
            Some((field, _)) => Some(field.replace(Some(value.counted()))),
            None => self.store_otherwise(obj, value),
        }
    }

    #[inline(never)]
    fn store_otherwise(&self, obj: &PyObject, value: Value) -> Option<Option<Owned>> {
        let route = self.plan_for(obj).or_else(|| self.plan_storing(obj))?.route;
        // SAFETY: the plan has that tag, and no Python runs while an old value is in view.
        unsafe {
            let Some(field) = field_on(route, obj) else {
                let dict = dict_field(obj)?.peek()?;
                let entry = plain_entry(dict, self.name, self.name.text_hash())??;
                return Some(value.replace(&mut entry.value));
            };
            Some(match (field.peek(), route) {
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
        plan.inspect(|&plan| self.adopt(plan, obj))
    }
}
