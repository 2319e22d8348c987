//! `attrgetter`, `itemgetter` and `methodcaller`.

use crate::prelude::*;

native_type! {
    /// `paths` has a tuple for each name, of its parts between the dots.
    ATTRIBUTE_GETTER = c"operator.attrgetter", struct AttributeGetter {
        names: PyTupleObject, paths: PyTupleObject
    }
}
native_type! { ITEM_GETTER = c"operator.itemgetter", struct ItemGetter { keys: PyTupleObject } }
native_type! {
    /// The first argument is the method's name.
    METHOD_CALLER = c"operator.methodcaller", struct MethodCaller {
        arguments: PyTupleObject, keywords: PyDictObject
    }
}

pub static TYPES: [&StaticType; 3] = [&ATTRIBUTE_GETTER, &ITEM_GETTER, &METHOD_CALLER];

fn at_least_one(name: &str, args: Args) -> PyResult<Owned<PyTupleObject>> {
    match any_number(name, args)? {
        [] => raise!(TYPE_ERROR, "{name} expected 1 argument, got 0"),
        given => PyTupleObject::new(&TUPLE_TYPE, given),
    }
}

fn attribute_getter_new(_: &PyTypeObject, args: Args) -> PyResult {
    let (names, new) = (at_least_one("attrgetter", args)?, AttributeGetter::blank()?);
    let paths = names.items().iter().map(|name| match as_str(name) {
        Some(dotted) => {
            Ok(tuple(dotted.split('.').map(name_object).collect::<Vec<_>>()))
        }
        None => raise!(TYPE_ERROR, "attribute name must be a string"),
    });
    let paths = paths.collect::<PyResult<Vec<_>>>()?;
    new.paths.set(PyTupleObject::new(&TUPLE_TYPE, borrow_all(&paths))?);
    new.names.set(names);
    Ok(new.into_object())
}

fn item_getter_new(_: &PyTypeObject, args: Args) -> PyResult {
    let new = ItemGetter::blank()?;
    new.keys.set(at_least_one("itemgetter", args)?);
    Ok(new.into_object())
}

fn method_caller_new(_: &PyTypeObject, args: Args) -> PyResult {
    match args.positional.first().map(|name| as_str(name)) {
        None => raise!(
            TYPE_ERROR,
            "methodcaller needs at least one argument, the method name"
        ),
        Some(None) => raise!(TYPE_ERROR, "method name must be a string"),
        Some(Some(_)) => {}
    }
    let (new, keywords) = (MethodCaller::blank()?, PyDictObject::new()?);
    add_keywords(&keywords, args)?;
    new.arguments.set(PyTupleObject::new(&TUPLE_TYPE, args.positional)?);
    new.keywords.set(keywords);
    Ok(new.into_object())
}

/// What `fetch` gives for each of `wanted`: a tuple, unless there is only one.
fn fetch_each(
    wanted: &Field<PyTupleObject>,
    obj: &PyObject,
    fetch: BinaryFunc,
) -> PyResult {
    match filled(wanted)?.items() {
        [only] => fetch(obj, only),
        all => all
            .iter()
            .map(|each| fetch(obj, each))
            .collect::<PyResult<Vec<_>>>()
            .map(tuple),
    }
}

fn follow(obj: &PyObject, path: &PyObject) -> PyResult {
    let mut names = cast::<PyTupleObject>(path)?.items().iter();
    names.try_fold(obj.new_ref(), |obj, name| object_get_attr(&obj, name))
}

fn call_named(caller: &PyObject, args: Args) -> PyResult {
    let [obj] = Args { keywords: &[], ..args }.exactly("methodcaller")?;
    any_number("methodcaller", args)?;
    let (arguments, keywords) = made_with(caller)?;
    let (name, rest) = borrow_all(arguments.items()).split_first().ok_or_else(blank)?;
    call_with_dict(&*object_get_attr(obj, name)?, rest, &*keywords.ok_or_else(blank)?)
}

/// The arguments that any of the three was made with.
fn made_with(
    obj: &PyObject,
) -> PyResult<(Owned<PyTupleObject>, Option<Owned<PyDictObject>>)> {
    if let Some(caller) = downcast::<MethodCaller>(obj) {
        return Ok((filled(&caller.arguments)?, caller.keywords.get()));
    }
    let names = downcast::<AttributeGetter>(obj).map(|getter| Ok(&getter.names));
    let field =
        names.unwrap_or_else(|| cast::<ItemGetter>(obj).map(|getter| &getter.keys))?;
    Ok((filled(field)?, None))
}

fn show(obj: &PyObject) -> PyResult<String> {
    let (arguments, keywords) = made_with(obj)?;
    let inside =
        unless_inside(obj, || spell_out(arguments.items(), keywords.as_deref()))?;
    Ok(format!("{}({})", type_of(obj), inside.as_deref().unwrap_or("...")))
}

/// Keywords can only be passed on through a `partial`.
fn reduce(obj: &PyObject) -> PyResult {
    let (arguments, keywords) = made_with(obj)?;
    let Some((keywords, (name, rest))) = keywords
        .filter(|keywords| keywords.ma_used.get() > 0)
        .zip(arguments.items().split_first())
    else {
        return Ok(tuple([class_of(obj), arguments.into_object()]));
    };
    let partial = get_attr(&*IMPORT.get()("functools")?, "partial")?;
    Ok(tuple([
        call_with_dict(&partial, &[&class_of(obj), name], &keywords)?,
        tuple(rest),
    ]))
}

pub fn install() {
    AttributeGetter::install().tp_new.set(attribute_getter_new);
    ItemGetter::install().tp_new.set(item_getter_new);
    MethodCaller::install().tp_new.set(method_caller_new);
    ATTRIBUTE_GETTER.tp_call.set(|getter, args| {
        let [obj] = args.exactly("attrgetter")?;
        fetch_each(&cast::<AttributeGetter>(getter)?.paths, obj, follow)
    });
    ITEM_GETTER.tp_call.set(|getter, args| {
        let [obj] = args.exactly("itemgetter")?;
        fetch_each(&cast::<ItemGetter>(getter)?.keys, obj, get_item)
    });
    METHOD_CALLER.tp_call.set(call_named);
    for ty in TYPES {
        ty.tp_repr.set(show);
        methods0(ty, &[("__reduce__", reduce)]);
        getters(ty, &[("__text_signature__", |_| Ok(string("(obj, /)")))]);
    }
}
