//! Looking into objects without running any of the program's code.
//!
//! Names are compared as text. A real lookup would ask any odd key whether it was equal.

use built_ins::module::MODULE_TYPE;
use built_ins::sets::{SET_TYPE, as_set};

use crate::prelude::*;

/// Something that a class has, and which class of the MRO has it.
pub struct Found {
    pub owner: HeldClass,
    pub value: Owned,
}

impl Found {
    /// "`Dog.legs`".
    pub fn place(&self, name: &str) -> String {
        format!("`{}.{name}`", *self.owner)
    }
}

pub fn entry(dict: &PyObject, name: &str) -> Option<Owned> {
    let mut pairs = downcast::<PyDictObject>(dict)?.pairs();
    pairs.find(|(key, _)| as_str(key) == Some(name)).map(|(_, value)| value)
}

/// Whether a dictionary surely has this string or integer as a key.
pub fn has_key(dict: &PyObject, key: &PyObject) -> bool {
    // SAFETY: the entry is not looked at.
    let find = || unsafe { plain_entry(downcast(dict)?, key, atom_hash(key)?) }?;
    find().is_some()
}

/// The dictionary in which a class or an instance keeps its attributes, if it has made one.
pub fn namespace(obj: &PyObject) -> Option<Owned> {
    match downcast::<PyTypeObject>(obj) {
        // SAFETY: `tp_dict` is NULL or a dictionary that the type owns.
        Some(class) => unsafe { class.tp_dict.get().as_ref() }.map(PyObject::new_ref),
        None => dict_field(obj)?.get().map(Owned::into_object),
    }
}

/// The first of these classes that has `name`.
pub fn among(classes: &[HeldClass], name: &str) -> Option<Found> {
    classes.iter().find_map(|class| {
        Some(Found { value: entry(&*namespace(class)?, name)?, owner: class.clone() })
    })
}

pub fn in_class(ty: &PyTypeObject, name: &str) -> Option<Found> {
    among(&ty.ancestors(), name)
}

/// The same, unless it comes from a built-in type.
pub fn written(ty: &PyTypeObject, name: &str) -> Option<Found> {
    in_class(ty, name).filter(|found| found.owner.has(flags::HEAPTYPE))
}

/// The class whose `__hash__` of `None` this one has.
pub fn refusal_to_hash(ty: &PyTypeObject) -> Option<HeldClass> {
    Some(in_class(ty, "__hash__").filter(|found| found.value.is(&NONE))?.owner)
}

/// The classes that come after `class` in the MRO of `ty`.
pub fn after(ty: &PyTypeObject, class: &PyTypeObject) -> Vec<HeldClass> {
    ty.ancestors().into_iter().skip_while(|each| !each.is(class)).skip(1).collect()
}

/// What an object has under its own name, whether in a dictionary or inline.
pub fn unslotted(obj: &PyObject) -> Vec<(String, Owned)> {
    match namespace(obj) {
        Some(dict) => named_entries(&dict),
        None => by_name(inline_attributes(obj)),
    }
}

/// The entries of a dictionary whose keys are strings.
pub fn named_entries(dict: &PyObject) -> Vec<(String, Owned)> {
    by_name(
        downcast::<PyDictObject>(dict)
            .map_or(Vec::new(), |dict| dict.pairs().collect()),
    )
}

fn by_name(pairs: Vec<(Owned, Owned)>) -> Vec<(String, Owned)> {
    let named = |(key, value): (Owned, Owned)| Some((as_str(&key)?.into(), value));
    pairs.into_iter().filter_map(named).collect()
}

/// The names in the `__slots__` of a class and its bases, in the order of their fields.
pub fn slot_names(ty: &PyTypeObject) -> Vec<String> {
    let slots = ty.base_chain().filter_map(|c| as_heap_type(c)?.ht_slots.get());
    let names = slots.flat_map(|names| names.items().to_vec());
    names.filter_map(|name| as_str(&name).map(String::from)).collect()
}

/// An object's slots that are filled, and then its other attributes.
pub fn attributes(obj: &PyObject) -> Vec<(String, Owned)> {
    let names = slot_names(type_of(obj)).into_iter();
    let filled = |(name, field): (String, &Field)| Some((name, field.get()?));
    names.zip(added_fields(obj)).filter_map(filled).chain(unslotted(obj)).collect()
}

pub fn named(all: Vec<(String, Owned)>, name: &str) -> Option<Owned> {
    all.into_iter().find(|(each, _)| each == name).map(|(_, value)| value)
}

pub fn own(obj: &PyObject, name: &str) -> Option<Owned> {
    named(attributes(obj), name)
}

/// The first items of a list or a tuple, or keys of a dictionary or a set.
pub fn items(obj: &PyObject, most: usize) -> Vec<Owned> {
    if let Some(list) = downcast::<PyListObject>(obj) {
        list.each().take(most).collect()
    } else if let Some(tuple) = downcast::<PyTupleObject>(obj) {
        tuple.each().take(most).collect()
    } else if let Some(dict) = downcast::<PyDictObject>(obj) {
        dict.pairs().take(most).map(|(key, _)| key).collect()
    } else {
        let entries = as_set(obj).into_iter().flat_map(|set| set.entries());
        entries.take(most).map(|(key, _)| key).collect()
    }
}

/// The same, but for a dictionary its values.
pub fn contents(obj: &PyObject, most: usize) -> Vec<Owned> {
    match downcast::<PyDictObject>(obj) {
        Some(dict) => dict.pairs().take(most).map(|(_, value)| value).collect(),
        None => items(obj, most),
    }
}

/// The length of a list, a tuple, a dictionary or a set.
pub fn size(obj: &PyObject) -> Option<usize> {
    (downcast::<PyListObject>(obj).map(Items::count))
        .or_else(|| downcast::<PyTupleObject>(obj).map(Items::count))
        .or_else(|| downcast::<PyDictObject>(obj).map(|dict| dict.ma_used.get()))
        .or_else(|| as_set(obj).map(|set| set.len()))
}

/// The value of a float, or of an integer that is small enough to be one exactly.
pub fn number(obj: &PyObject) -> Option<f64> {
    let whole = || Some(downcast::<PyLongObject>(obj)?.compact()? as f64);
    downcast::<PyFloatObject>(obj).map(PyFloatObject::value).or_else(whole)
}

pub fn as_class(obj: &PyObject) -> Option<&PyTypeObject> {
    downcast(obj)
}

/// The class of an instance, or a class itself.
pub fn class_of(obj: &PyObject) -> &PyTypeObject {
    as_class(obj).unwrap_or(type_of(obj))
}

pub fn is_module(obj: &PyObject) -> bool {
    type_of(obj).is_subtype(&MODULE_TYPE)
}

pub fn is_function(obj: &PyObject) -> bool {
    type_of(obj).is(&FUNCTION_TYPE)
}

/// The code of a Python function.
pub fn code_of(obj: &PyObject) -> Option<Owned<PyCodeObject>> {
    downcast::<Function>(obj)?.func_code.get()
}

/// The function inside a bound method, or else the object itself.
pub fn unbound(obj: Owned) -> Owned {
    downcast::<PyMethodObject>(&obj)
        .and_then(|method| method.im_func.get())
        .unwrap_or(obj)
}

/// Whether its class was made by a program, and it is not a class itself.
pub fn is_instance(obj: &PyObject) -> bool {
    type_of(obj).has(flags::HEAPTYPE) && as_class(obj).is_none()
}

/// Whether it is a built-in container that can be changed.
pub fn is_container(obj: &PyObject) -> bool {
    let ty = type_of(obj);
    [&LIST_TYPE, &DICT_TYPE, &SET_TYPE].iter().any(|kind| ty.is_subtype(kind))
        || !ty.has(flags::HEAPTYPE)
            && PySequenceMethods::of(ty)
                .is_some_and(|sq| sq.sq_ass_item.get().is_some())
            && ty.has(flags::BASETYPE)
}

/// Whether it matters that two names lead to it.
pub fn is_mutable(obj: &PyObject) -> bool {
    is_container(obj) || is_instance(obj)
}

pub fn is_iterator(obj: &PyObject) -> bool {
    type_of(obj).tp_iternext.get().is_some()
}

pub fn generator_state(obj: &PyObject) -> Option<FrameState> {
    Some(downcast::<PyGenObject>(obj)?.generator.gi_frame_state.get())
}

/// The frame of a generator that is paused in a `try` or a `with`.
pub fn paused_in_block(obj: &PyObject) -> Option<Rc<Frame>> {
    let frame = downcast::<PyGenObject>(obj)?.generator.frame()?;
    let (routine, at) = (routine_of(&frame.code)?, frame.position.get());
    routine.handler_at(at).is_some().then_some(frame)
}

/// Whether a program would notice its death.
pub fn is_mourned(obj: &PyObject) -> bool {
    is_instance(obj)
        && (type_of(obj).tp_finalize.get().is_some()
            || !weak_references_to(obj).is_empty())
}

/// The running frames, innermost first.
pub fn frames() -> impl Iterator<Item = Rc<Frame>> {
    std::iter::successors(current_frame(), |frame| frame.caller())
}

/// What a function's first parameter holds.
pub fn first_argument(frame: &Frame) -> Option<Owned> {
    (frame.code.parameters.positional > 0).then(|| frame.value_of(0))?
}

/// What is on a frame's stack.
pub fn stack(frame: &Frame) -> impl Iterator<Item = Owned> {
    (frame.code.variables.len()..frame.localsplus.len()).filter_map(|i| frame.load(i))
}

pub fn is_class_body(frame: &Frame) -> bool {
    let globals = frame.function.globals().ok();
    frame
        .namespace
        .get()
        .zip(globals)
        .is_some_and(|(own, all)| !own.is(all.as_object()))
}

/// All that an object holds a reference to.
pub fn referents(obj: &PyObject) -> Vec<Owned> {
    let mut held = Vec::new();
    // SAFETY: the visitor only takes references.
    unsafe { traverse(obj, &mut |each| held.push(each.new_ref())) };
    held
}

/// The containers and iterators that a built-in iterator takes its items from, and theirs
/// in turn, each with the iterator next to it.
pub fn sources(iterator: &PyObject, depth: usize) -> Vec<(Owned, Owned)> {
    let mut all = Vec::new();
    if is_iterator(iterator)
        && !is_instance(iterator)
        && downcast::<PyGenObject>(iterator).is_none()
    {
        // One that goes through several, such as `zip`, has them in a tuple.
        let has_several = !ITERATOR_TYPES.iter().any(|ty| type_of(iterator).is(ty));
        let spread = |each: Owned| match has_several && type_of(&each).is(&TUPLE_TYPE) {
            true => {
                Vec::from_iter(items(&each, 8).into_iter().filter(|it| is_iterator(it)))
            }
            false => vec![each],
        };
        for each in referents(iterator).into_iter().flat_map(spread) {
            if depth > 0 {
                all.extend(sources(&each, depth - 1));
            }
            if is_container(&each) || is_iterator(&each) {
                all.push((each, iterator.new_ref()));
            }
        }
    }
    all
}
