//! Assigning to `__class__` and `__bases__`, which is allowed if no instance could tell.

use crate::module::MODULE_TYPE;
use std::ptr::NonNull;

use crate::classes::ordering::reorder;
use crate::classes::pins::pin;
use crate::prelude::*;

const IN_FRONT: usize = flags::MANAGED_DICT | flags::MANAGED_WEAKREF | flags::HAVE_GC;

/// The nearest class up the chain whose instances differ from its base's.
fn first_to_differ(ty: &PyTypeObject) -> &PyTypeObject {
    let shape = |ty: &PyTypeObject| {
        (
            ty.tp_basicsize.get(),
            ty.tp_dictoffset.get(),
            ty.tp_weaklistoffset.get(),
            ty.has(flags::HAVE_GC),
        )
    };
    let differs = |ty: &&PyTypeObject| {
        !ty.has(flags::HEAPTYPE)
            || ty.base().is_none_or(|base| shape(base) != shape(ty))
    };
    ty.base_chain().find(differs).unwrap_or(ty)
}

fn slot_names(ty: &PyTypeObject) -> Option<Vec<String>> {
    let slots = as_heap_type(ty)?.ht_slots.get();
    Some(
        slots
            .iter()
            .flat_map(|slots| slots.items())
            .filter_map(|name| as_str(name).map(String::from))
            .collect(),
    )
}

fn check_compatible(
    old: &PyTypeObject,
    new: &PyTypeObject,
    attribute: &str,
) -> PyResult<()> {
    if old.has(flags::HAVE_GC) != new.has(flags::HAVE_GC) {
        raise!(
            TYPE_ERROR,
            "{attribute} assignment: '{new}' deallocator differs from '{old}'"
        );
    }
    let (a, b) = (first_to_differ(old), first_to_differ(new));
    let siblings = a.tp_base.get() == b.tp_base.get()
        && slot_names(a).is_some_and(|names| Some(names) == slot_names(b));
    let same_size = a.tp_basicsize.get() == b.tp_basicsize.get();
    // A class that is still inside its `mro` has no slots yet, and in CPython no such flag.
    let is_unfinished = !new.has(flags::READY);
    if is_unfinished && !old.has(flags::INLINE_VALUES) {
        unsupported!("assigning to {attribute} a class that is still being made");
    }
    if is_unfinished
        || !(a.is(b) || siblings && same_size)
        || (old.tp_flags.get() ^ new.tp_flags.get()) & IN_FRONT != 0
    {
        raise!(
            TYPE_ERROR,
            "{attribute} assignment: '{new}' object layout differs from '{old}'"
        );
    }
    Ok(())
}

fn assign_class(obj: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    let Some(value) = value else {
        raise!(TYPE_ERROR, "can't delete __class__ attribute")
    };
    let Some(new) = downcast::<PyTypeObject>(value) else {
        raise!(
            TYPE_ERROR,
            "__class__ must be set to a class, not '{}' object",
            type_of(value)
        );
    };
    let old = type_of(obj);
    let are_modules = old.is_subtype(&MODULE_TYPE) && new.is_subtype(&MODULE_TYPE);
    if !are_modules && (old.has(flags::IMMUTABLETYPE) || new.has(flags::IMMUTABLETYPE))
    {
        raise!(
            TYPE_ERROR,
            "__class__ assignment only supported for mutable types or ModuleType subclasses"
        );
    }
    check_compatible(old, new, "__class__")?;
    // SAFETY: the layouts agree. The object's reference to its old class becomes a pin.
    unsafe { set_class(obj, new) }.map(pin)
}

fn checked_bases<'a>(
    class: &PyTypeObject,
    value: Option<&'a PyObject>,
) -> PyResult<&'a [&'a PyObject]> {
    let Some(value) = value.filter(|_| !class.has(flags::IMMUTABLETYPE)) else {
        let verb = if class.has(flags::IMMUTABLETYPE) { "set" } else { "delete" };
        raise!(
            TYPE_ERROR,
            "cannot {verb} '__bases__' attribute of immutable type '{class}'"
        );
    };
    let bases =
        match downcast::<PyTupleObject>(value).map(|bases| borrow_all(bases.items())) {
            None => raise!(
                TYPE_ERROR,
                "can only assign tuple to {class}.__bases__, not {}",
                type_of(value)
            ),
            Some([]) => raise!(
                TYPE_ERROR,
                "can only assign non-empty tuple to {class}.__bases__, not ()"
            ),
            Some(bases) => bases,
        };
    // A metaclass's `mro` can leave out an ancestor, so `is_subtype` is not enough.
    let family = descendants_of(class);
    for base in bases {
        match downcast::<PyTypeObject>(base) {
            None => raise!(
                TYPE_ERROR,
                "{class}.__bases__ must be tuple of classes, not '{}'",
                type_of(base)
            ),
            Some(base)
                if base.is_subtype(class) || family.iter().any(|c| c.is(base)) =>
            {
                raise!(TYPE_ERROR, "a __bases__ item causes an inheritance cycle")
            }
            Some(_) => {}
        }
    }
    Ok(bases)
}

fn set_bases(obj: &PyObject, value: Option<&PyObject>) -> PyResult<()> {
    let class = cast::<PyTypeObject>(obj)?;
    let bases = checked_bases(class, value)?;
    let old_base = class.base().unwrap_or(&OBJECT_TYPE);
    let mut classes = bases.iter().filter_map(|base| downcast::<PyTypeObject>(base));
    let new_base = match classes.find(|base| !base.has(flags::READY)) {
        Some(unfinished) if bases.len() == 1 => unfinished,
        Some(_) => unsupported!("__bases__ that include a class still being made"),
        None => best_base(bases)?,
    };
    check_compatible(old_base, new_base, "__bases__")?;
    // A member finds its field by offset, so it must be the very class that owns the field.
    if !solid_base(old_base).is(solid_base(new_base)) {
        unsupported!("changing __bases__ to another class with __slots__");
    }
    let restore_places = note_places(class);
    let new_bases = tuple_of(bases);
    let old_bases = rebase(class, new_bases.clone(), new_base)?;
    let mut old_orders = Vec::new();
    if let Err(error) = reorder_from(class, &mut old_orders) {
        let (family, olds) = (descendants_of(class), all_items(&old_bases)?);
        if family.iter().any(|member| olds.iter().any(|old| member.is(old))) {
            unsupported!("going back to __bases__ that have become subclasses");
        }
        // What a metaclass has changed again since is left as it is.
        if stored(&class.tp_bases)?.is(&new_bases) {
            rebase(class, old_bases, old_base)?;
            restore_places();
        }
        for (member, order, new) in old_orders.into_iter().rev() {
            if order.is(&NONE) || !stored(&member.tp_mro)?.is(&new) {
                continue;
            }
            // SAFETY: it is the order that the class had, and the cache is told at once.
            unsafe { replace(&member.tp_mro, order) };
            type_modified(&member);
        }
        return Err(error);
    }
    // A dot that was used meanwhile may have trusted the old slots.
    update_slots(class, |_| true).inspect(|()| type_modified(class))
}

/// Swaps a reference in a type object, and pins the old one.
pub(super) unsafe fn replace(
    field: &Trusted<*mut PyObject>,
    new: Owned,
) -> Option<Owned> {
    // SAFETY: the caller vouches that the field owns a reference, and that `new` suits it.
    unsafe {
        let old = NonNull::new(field.get()).map(|old| Owned::from_raw(old));
        field.set(new.into_raw().as_ptr());
        old.inspect(|old| pin(old.clone()))
    }
}

/// Notes where a class stands among its bases' subclasses, and returns a way to put it
/// back there.
fn note_places(class: &PyTypeObject) -> impl FnOnce() {
    let (key, bases) = (std::ptr::from_ref(class), bases_of(class));
    // SAFETY: we only read the table.
    let place_in =
        |base: &HeldClass| unsafe { subclass_table(base) }.members.get(&key).copied();
    let places: Vec<_> = bases.iter().map(place_in).collect();
    move || {
        for (base, place) in bases.iter().zip(places) {
            // SAFETY: the members stay the same.
            let now = unsafe { subclass_table(base) }.members.get_mut(&key);
            if let Some((now, place)) = now.zip(place) {
                *now = place;
            }
        }
    }
}

fn rebase(class: &PyTypeObject, bases: Owned, base: &PyTypeObject) -> PyResult {
    type_modified(class);
    // SAFETY: the layouts agree, and the old bases are pinned, so nothing dies in here.
    let old = unsafe {
        leave_bases(class);
        replace(
            &*std::ptr::from_ref(&class.tp_base).cast(),
            base.as_object().new_ref(),
        );
        replace(&class.tp_bases, bases)
    };
    join_bases(class).map(|()| old.unwrap_or_else(none))
}

/// Works out the order of a class and all below it, and notes what each had and has. As in
/// CPython, this goes depth first, and reaches a class once for each way down to it.
fn reorder_from(
    class: &PyTypeObject,
    old_orders: &mut Vec<(HeldClass, Owned, Owned)>,
) -> PyResult<()> {
    let mut waiting = vec![class.new_ref()];
    while let Some(member) = waiting.pop() {
        check_size(old_orders.len())?;
        let old = stored(&member.tp_mro)?;
        if reorder(&member)? {
            waiting.extend(subclasses_of(&member).into_iter().rev());
            let new = stored(&member.tp_mro)?;
            old_orders.push((member, old, new));
        }
    }
    Ok(())
}

/// The very tuple that a type object holds.
fn stored(field: &Trusted<*mut PyObject>) -> PyResult {
    // SAFETY: it is NULL or a reference that the type owns.
    Ok(unsafe { field.get().as_ref() }.map_or_else(none, PyObject::new_ref))
}

pub(crate) fn install() {
    getset(
        &OBJECT_TYPE,
        "__class__",
        |obj| Ok(type_of(obj).as_object().new_ref()),
        assign_class,
    );
    getset(
        TYPE_TYPE,
        "__bases__",
        |class| stored(&cast::<PyTypeObject>(class)?.tp_bases),
        set_bases,
    );
    getters(
        TYPE_TYPE,
        &[("__mro__", |class| match cast::<PyTypeObject>(class)? {
            class if class.has(flags::READY) => stored(&class.tp_mro),
            _ => Ok(none()),
        })],
    );
}
