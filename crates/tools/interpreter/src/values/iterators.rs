//! `iter` and `next`, and the iterators that are made from other iterators.

use crate::prelude::*;

native_type! { ENUMERATE_TYPE = c"enumerate", struct Enumerate { source, number } }
native_type! { ZIP_TYPE = c"zip", struct Zip { sources: PyTupleObject } }
native_type! { MAP_TYPE = c"map", struct Map { function, sources: PyTupleObject } }
native_type! { FILTER_TYPE = c"filter", struct Filter { function, source } }
native_type! {
    REVERSED_TYPE = c"reversed", struct Reversed { source; left: Cell<usize> }
}
native_type! {
    LIST_REVERSED = c"list_reverseiterator", struct ListReversed { source; left: Cell<usize> }
}
native_type! {
    CALLABLE_ITERATOR = c"callable_iterator", struct CallIterator { function, sentinel }
}

pub fn iter(_: &PyObject, args: Args) -> PyResult {
    match args.unpack("iter", 1)? {
        [Some(function), Some(sentinel)]
            if type_of(function).tp_call.get().is_some() =>
        {
            let new = CallIterator::blank()?;
            new.function.set(function.new_ref());
            new.sentinel.set(sentinel.new_ref());
            Ok(new.into_object())
        }
        [Some(iterable), None] => get_iter(iterable),
        _ => raise!(TYPE_ERROR, "iter(v, w): v must be callable"),
    }
}

pub fn next(_: &PyObject, args: Args) -> PyResult {
    let [Some(iterator), default] = args.unpack("next", 1)? else {
        unreachable!("one is required")
    };
    let ty = type_of(iterator);
    // The slot swallows a `StopIteration`, and with it the value that it carries.
    if default.is_none()
        && ty.has(flags::HEAPTYPE)
        && let Some(method) = lookup_special(iterator, "__next__")?
    {
        return call(&method, &[]);
    }
    iter_next(iterator)?
        .or(default.map(PyObject::new_ref))
        .ok_or_else(|| PyErr::new(&STOP_ITERATION, ""))
}

fn iterators(iterables: &[&PyObject]) -> PyResult<Owned<PyTupleObject>> {
    PyTupleObject::new(
        &TUPLE_TYPE,
        iterables.iter().map(|iterable| get_iter(iterable)).collect::<PyResult<_>>()?,
    )
}

/// The next item of each, unless any has run out.
fn next_of_each(sources: &Field<PyTupleObject>) -> PyResult<Option<Vec<Owned>>> {
    let sources = filled(sources)?;
    let items: PyResult<Option<Vec<_>>> = sources
        .items()
        .iter()
        .map(|source| recursing(|| iter_next(source)).transpose())
        .collect::<Option<_>>()
        .transpose();
    Ok(items?.filter(|items| !items.is_empty()))
}

fn positional<'a>(function: &str, args: Args<'a>) -> PyResult<&'a [&'a PyObject]> {
    signature(function, [], 0, Args { positional: &[], ..args })
        .map(|[]| args.positional)
}

fn enumerate_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let [Some(iterable), start] =
        signature("enumerate", ["iterable", "start"], 1, args)?
    else {
        unreachable!("one is required")
    };
    let new = new_instance::<Enumerate>(ty)?;
    new.number.set(
        start
            .map_or_else(|| Ok(int(0)), |start| index(start).map(Owned::into_object))?,
    );
    new.source.set(get_iter(iterable)?);
    Ok(new.into_object())
}

fn enumerate_next(obj: &PyObject) -> PyResult<Option<Owned>> {
    let this = cast::<Enumerate>(obj)?;
    let Some(item) = recursing(|| iter_next(&*filled(&this.source)?))? else {
        return Ok(None);
    };
    let number = filled(&this.number)?;
    this.number.set(binary_op(Op::Add, &number, &int(1))?);
    Ok(Some(tuple([number, item])))
}

fn map_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let [function, iterables @ ..] = positional("map", args)? else {
        raise!(TYPE_ERROR, "map() must have at least two arguments.")
    };
    if iterables.is_empty() {
        raise!(TYPE_ERROR, "map() must have at least two arguments.");
    }
    let new = new_instance::<Map>(ty)?;
    new.function.set(function.new_ref());
    new.sources.set(iterators(iterables)?);
    Ok(new.into_object())
}

fn map_next(obj: &PyObject) -> PyResult<Option<Owned>> {
    let this = cast::<Map>(obj)?;
    let Some(items) = next_of_each(&this.sources)? else { return Ok(None) };
    catch(&STOP_ITERATION, call(&*filled(&this.function)?, borrow_all(&items)))
}

fn filter_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let [function, iterable] = args.exactly("filter")?;
    let new = new_instance::<Filter>(ty)?;
    new.function.set(function.new_ref());
    new.source.set(get_iter(iterable)?);
    Ok(new.into_object())
}

fn filter_next(obj: &PyObject) -> PyResult<Option<Owned>> {
    let this = cast::<Filter>(obj)?;
    let (function, source) = (filled(&this.function)?, filled(&this.source)?);
    while let Some(item) = recursing(|| iter_next(&source))? {
        let verdict = if function.is(&NONE) {
            Ok(item.clone())
        } else {
            call(&function, &[&item])
        };
        let Some(verdict) = catch(&STOP_ITERATION, verdict)? else { break };
        if is_true(&verdict)? {
            return Ok(Some(item));
        }
    }
    Ok(None)
}

fn reversed_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let [sequence] = args.exactly("reversed")?;
    let indexable = sequence_slot(sequence, |sq| &sq.sq_item).is_some()
        && downcast::<PyDictObject>(sequence).is_none();
    match lookup_special(sequence, "__reversed__")? {
        Some(method) if !method.is(&NONE) => call(&method, &[]),
        None if indexable => {
            let new = new_instance::<Reversed>(ty)?;
            new.left.set(len(sequence)?);
            new.source.set(sequence.new_ref());
            Ok(new.into_object())
        }
        _ => raise!(TYPE_ERROR, "'{}' object is not reversible", type_of(sequence)),
    }
}

/// The item before the last one given, by way of `ty`'s `sq_item`.
fn previous(
    source: &Field,
    left: &Cell<usize>,
    ty: fn(&PyObject) -> &PyTypeObject,
) -> PyResult<Option<Owned>> {
    let (Some(sequence), Some(i)) = (source.take(), left.get().checked_sub(1)) else {
        return Ok(None);
    };
    let Some(sq_item) =
        PySequenceMethods::of(ty(&sequence)).and_then(|sq| sq.sq_item.get())
    else {
        return Ok(None);
    };
    left.set(i);
    let item =
        catch(&STOP_ITERATION, catch(&INDEX_ERROR, sq_item(&sequence, i as isize)))?
            .flatten();
    Ok(item.inspect(|_| source.set(sequence)))
}

fn call_next(obj: &PyObject) -> PyResult<Option<Owned>> {
    let this = cast::<CallIterator>(obj)?;
    let Some((function, sentinel)) = this.function.get().zip(this.sentinel.get())
    else {
        return Ok(None);
    };
    match catch(&STOP_ITERATION, call(&function, &[]))? {
        Some(item) if !same_or_equal(&sentinel, &item)? => Ok(Some(item)),
        _ => Ok(this.function.take().and(None)),
    }
}

pub fn install_iterator(ty: &PyTypeObject, next: IterNextFunc) {
    ty.tp_iter.set(|this| Ok(this.new_ref()));
    ty.tp_iternext.set(next);
}

pub fn install() {
    let subclassable: [(_, NewFunc, IterNextFunc); 5] = [
        (Enumerate::install(), enumerate_new, enumerate_next),
        (Map::install(), map_new, map_next),
        (Filter::install(), filter_new, filter_next),
        (
            Zip::install(),
            |ty, args| {
                let new = new_instance::<Zip>(ty)?;
                new.sources.set(iterators(positional("zip", args)?)?);
                Ok(new.into_object())
            },
            |obj| Ok(next_of_each(&cast::<Zip>(obj)?.sources)?.map(tuple)),
        ),
        (Reversed::install(), reversed_new, |obj| {
            cast::<Reversed>(obj).and_then(|it| previous(&it.source, &it.left, type_of))
        }),
    ];
    for (ty, new, next) in subclassable {
        // SAFETY: nothing about these types depends on their having no subclass.
        unsafe { ty.add_flags(flags::BASETYPE) };
        ty.tp_new.set(new);
        install_iterator(ty, next);
    }
    install_iterator(CallIterator::install(), call_next);
    install_iterator(ListReversed::install(), |obj| {
        cast::<ListReversed>(obj)
            .and_then(|it| previous(&it.source, &it.left, |_| &LIST_TYPE))
    });
    methods0(
        &LIST_TYPE,
        &[("__reversed__", |obj| {
            let new = ListReversed::blank()?;
            new.left.set(super::lists::length(obj)?);
            new.source.set(obj.new_ref());
            Ok(new.into_object())
        })],
    );
}
