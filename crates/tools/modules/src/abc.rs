//! `_abc`: what an abstract base class remembers, and how it decides on subclasses.

use built_ins::module::module_function;
use built_ins::sets::{PySetObject, as_set, new_frozenset, new_set};
use built_ins::values::instance_checks::issubclass;

use crate::prelude::*;

native_type! {
    /// Each set is of weak references to classes. `refused` is good for as
    /// long as no class is registered anywhere.
    DATA_TYPE = c"_abc._abc_data", struct Data {
        registered: PySetObject, accepted: PySetObject, refused: PySetObject;
        refused_as_of: Cell<usize>, recent: Recent
    }
}

/// A short cut past those sets: the version tags of a few classes that have been found in
/// them, each with whether it was accepted.
type Recent = [Cell<(u32, bool)>; 8];

/// The bits of `tp_flags` by which `match` knows a sequence or a mapping.
const COLLECTION: usize = machine::MATCHES_SEQUENCE | machine::MATCHES_MAPPING;

/// How many classes have been registered, which the module counts.
const REGISTRATIONS: &str = "_registrations";

fn registrations(module: &PyObject) -> PyResult<usize> {
    word(&*object_get_attr(module, interned!(REGISTRATIONS))?).map(size_from)
}

fn data_of(class: &PyObject) -> PyResult<Owned<Data>> {
    match downcast::<Data>(&*object_get_attr(class, interned!("_abc_impl"))?) {
        Some(data) => Ok(data.new_ref()),
        None => raise!(TYPE_ERROR, "_abc_impl is set to a wrong type"),
    }
}

impl Data {
    fn forget(&self, classes: &Field<PySetObject>) {
        self.recent.iter().for_each(|place| place.set((0, false)));
        classes.set(None);
    }
}

fn has(classes: &Field<PySetObject>, class: &PyObject) -> PyResult<bool> {
    let Some(classes) = classes.get() else { return Ok(false) };
    match catch(&TYPE_ERROR, new_weak_ref(class, None))? {
        Some(key) => classes.contains(key.as_object()),
        None => Ok(false),
    }
}

/// The callback of an entry. It is bound to a weak reference to the set.
static DESTROY: PyMethodDef = f("_destroy", |weak_set, args| {
    let entry = only_argument("_destroy", args)?;
    if let Some(classes) = as_set(&*call(weak_set, &[])?) {
        classes.discard(entry)?;
    }
    Ok(none())
});

fn add(classes: &Field<PySetObject>, class: &PyObject) -> PyResult<()> {
    let known = match classes.get() {
        Some(known) => known,
        None => cast::<PySetObject>(&*new_set([])?)?.new_ref(),
    };
    classes.set(known.clone());
    let weak_set = new_weak_ref(known.as_object(), None)?;
    let destroy = module_function(weak_set.as_object(), &DESTROY)?;
    known.add(new_weak_ref(class, Some(&destroy))?.into_object())
}

fn is_abstract(value: &PyObject) -> PyResult<bool> {
    optional_attr(value, "__isabstractmethod__")?
        .map_or(Ok(false), |mark| is_true(&mark))
}

fn abstract_names(class: &PyObject) -> PyResult {
    let mut names = Vec::new();
    for pair in
        bounded_items(&*call_method(&*get_attr(class, "__dict__")?, "items", &[])?)?
    {
        if is_abstract(&*get_item(&pair, &int(1))?)? {
            names.push(get_item(&pair, &int(0))?);
        }
    }
    for base in bounded_items(&*get_attr(class, "__bases__")?)? {
        let Some(inherited) = optional_attr(&base, "__abstractmethods__")? else {
            continue;
        };
        for name in bounded_items(&inherited)? {
            let value = catch(&ATTRIBUTE_ERROR, object_get_attr(class, &name))?;
            if value.map_or(Ok(false), |value| is_abstract(&value))? {
                names.push(name);
            }
        }
    }
    new_frozenset(names)
}

fn set_kind(class: &PyTypeObject, kind: usize) {
    // SAFETY: these flags say nothing about layout.
    unsafe { class.tp_flags.set(class.tp_flags.get() & !COLLECTION | kind) };
}

fn init(module: &PyObject, args: Args) -> PyResult {
    let class = only_argument("_abc._abc_init", args)?;
    set_attr(class, "__abstractmethods__", &*abstract_names(class)?)?;
    let data = Data::blank()?;
    data.refused_as_of.set(registrations(module)?);
    set_attr(class, "_abc_impl", data.as_object())?;
    let key = intern("__abc_tpflags__");
    if let Some(class) = downcast::<PyTypeObject>(class)
        && let Some(flags) = own_attribute(class, key)?
    {
        set_own_attribute(class, key, None)?;
        match if type_of(&flags).is(&INT_TYPE) {
            word(&flags)? as usize & COLLECTION
        } else {
            0
        } {
            0 => {}
            COLLECTION => raise!(
                TYPE_ERROR,
                "__abc_tpflags__ cannot be both Py_TPFLAGS_SEQUENCE and Py_TPFLAGS_MAPPING"
            ),
            kind => set_kind(class, kind),
        }
    }
    Ok(none())
}

fn derives(class: &PyObject, base: &PyObject) -> PyResult<bool> {
    let args = Args { positional: &[class, base], keywords: &[] };
    recursing(|| is_true(&*issubclass(&NONE, args)?))
}

fn register(module: &PyObject, args: Args) -> PyResult {
    let [class, other] = args.exactly("_abc_register")?;
    let Some(subclass) = downcast::<PyTypeObject>(other) else {
        raise!(TYPE_ERROR, "Can only register classes")
    };
    if derives(other, class)? {
        return Ok(other.new_ref());
    } else if derives(class, other)? {
        raise!(RUNTIME_ERROR, "Refusing to create an inheritance cycle");
    }
    add(&data_of(class)?.registered, other)?;
    set_attr(module, REGISTRATIONS, &count(registrations(module)? + 1))?;
    let ancestors = downcast(class).map_or(Vec::new(), PyTypeObject::ancestors);
    if let Some(marked) = ancestors.iter().find(|ty| ty.has(COLLECTION))
        && !subclass.has(flags::IMMUTABLETYPE)
    {
        let kind = marked.tp_flags.get() & COLLECTION;
        set_kind(subclass, kind);
        descendants_of(subclass).iter().for_each(|ty| set_kind(ty, kind));
    }
    Ok(other.new_ref())
}

fn instance_check(module: &PyObject, args: Args) -> PyResult {
    let [class, instance] = args.exactly("_abc_instancecheck")?;
    let (data, claimed) =
        (data_of(class)?, object_get_attr(instance, interned!("__class__"))?);
    let real = held_type_of(instance);
    let is_plain = is_specialising()
        && claimed.is(&real)
        && type_of(&claimed).tp_hash.same_as(&OBJECT_TYPE.tp_hash)
        && type_of(&claimed).tp_richcompare.same_as(&OBJECT_TYPE.tp_richcompare);
    let tag = is_plain.then(|| version_tag(&real)).flatten();
    let is_in = |classes, verdict| {
        let Some(tag) = tag else { return has(classes, &claimed) };
        let place = &data.recent[tag as usize % data.recent.len()];
        if place.get().0 != tag && has(classes, &claimed)? {
            place.set((tag, verdict));
        }
        Ok(place.get() == (tag, verdict))
    };
    if is_in(&data.accepted, true)? {
        return Ok(boolean(true));
    } else if claimed.is(&real)
        && data.refused_as_of.get() == registrations(module)?
        && is_in(&data.refused, false)?
    {
        return Ok(boolean(false));
    }
    match call_method(class, "__subclasscheck__", &[&claimed])? {
        answer if claimed.is(&real) || is_true(&answer)? => Ok(answer),
        _ => call_method(class, "__subclasscheck__", &[real.as_object()]),
    }
}

/// The answer, and whether it is one to remember.
fn decide(
    class: &PyObject,
    data: &Data,
    other: &PyTypeObject,
) -> PyResult<(bool, bool)> {
    let hinted = call_method(class, "__subclasshook__", &[other.as_object()])?;
    if let Some(answer) = as_bool(&hinted) {
        return Ok((answer, true));
    } else if answered(hinted).is_some() {
        raise!(
            ASSERTION_ERROR,
            "__subclasshook__ must return either False, True, or NotImplemented"
        );
    } else if other.ancestors().iter().any(|ancestor| ancestor.is(class)) {
        return Ok((true, true));
    } else if has(&data.registered, other.as_object())? {
        return Ok((true, false));
    }
    let registered =
        data.registered.get().map_or(Vec::new(), |all| all.entries().collect());
    for (key, _) in registered {
        let known = call(&key, &[])?;
        if !known.is(&NONE) && derives(other.as_object(), &known)? {
            return Ok((true, true));
        }
    }
    let subclasses = call_method(class, "__subclasses__", &[])?;
    let Some(subclasses) = downcast::<PyListObject>(&subclasses) else {
        raise!(TYPE_ERROR, "__subclasses__() must return a list")
    };
    for subclass in subclasses.each() {
        if derives(other.as_object(), &subclass)? {
            return Ok((true, true));
        }
    }
    Ok((false, true))
}

fn subclass_check(module: &PyObject, args: Args) -> PyResult {
    let [class, other] = args.exactly("_abc_subclasscheck")?;
    let Some(subclass) = downcast::<PyTypeObject>(other) else {
        raise!(TYPE_ERROR, "issubclass() arg 1 must be a class")
    };
    let (data, now) = (data_of(class)?, registrations(module)?);
    if has(&data.accepted, other)? {
        return Ok(boolean(true));
    } else if data.refused_as_of.replace(now) < now {
        data.forget(&data.refused);
    } else if has(&data.refused, other)? {
        return Ok(boolean(false));
    }
    let (answer, is_kept) = decide(class, &data, subclass)?;
    if is_kept {
        add(if answer { &data.accepted } else { &data.refused }, other)?;
    }
    Ok(boolean(answer))
}

static FUNCTIONS: &[PyMethodDef] = &[
    f("get_cache_token", |module, args| {
        no_arguments("_abc.get_cache_token", args)
            .and_then(|()| get_attr(module, REGISTRATIONS))
    }),
    f("_abc_init", init),
    f("_reset_registry", |_, args| {
        data_of(only_argument("_abc._reset_registry", args)?)?.registered.set(None);
        Ok(none())
    }),
    f("_reset_caches", |_, args| {
        let data = data_of(only_argument("_abc._reset_caches", args)?)?;
        data.forget(&data.accepted);
        data.forget(&data.refused);
        Ok(none())
    }),
    f("_get_dump", |_, _| unsupported!("_abc._get_dump")),
    f("_abc_register", register),
    f("_abc_instancecheck", instance_check),
    f("_abc_subclasscheck", subclass_check),
];

pub fn module() -> Module {
    install_once(&DATA_TYPE, install)?;
    let new = native_module("_abc", FUNCTIONS)?;
    new.add(REGISTRATIONS, int(0)).map(|()| new)
}

fn install() {
    Data::install();
}
