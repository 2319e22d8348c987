//! `iter` and `next`, and the iterators that are made from other iterators.

use super::counting::Recycled;
use super::dict_views::is_wrapped_iterator;
use super::identity::{Mark, mark};
use super::range_iterators::RANGE_ITERATOR;
use crate::prelude::*;

native_type! {
    /// The next number is in `small`, unless it is in `large`.
    ENUMERATE_TYPE = c"enumerate", struct Enumerate { source, row: PyTupleObject, large; small: Cell<i64> }
}
native_type! { ZIP_TYPE = c"zip", struct Zip { sources: PyTupleObject, row: PyTupleObject; strict: Cell<bool> } }
native_type! { MAP_TYPE = c"map", struct Map { function, sources: PyTupleObject; strict: Cell<bool> } }
native_type! { FILTER_TYPE = c"filter", struct Filter { function, source } }
native_type! {
    CALLABLE_ITERATOR = c"callable_iterator", struct CallIterator { function, sentinel }
}

/// The built-in `iter`.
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

pub(crate) fn next(_: &PyObject, args: Args) -> PyResult {
    let [Some(iterator), default] = args.unpack("next", 1)? else {
        unreachable!("one is required")
    };
    let item = if default.is_some() { iter_next(iterator) } else { pull(iterator) };
    item?
        .or_else(|| default.map(PyObject::new_ref))
        .ok_or_else(|| PyErr::new(&STOP_ITERATION, ""))
}

/// The next item of a loop. An iterator's class may have lost its `__next__` since the last.
#[inline]
pub fn loop_next(iterator: &PyObject) -> PyResult<Option<Owned>> {
    if type_of(iterator).tp_iternext.get().is_none() {
        raise!(TYPE_ERROR, "'{}' object is not iterable", type_of(iterator));
    }
    iter_next(iterator)
}

/// The next item. A slot swallows a `StopIteration`, and with it the value that it
/// carries, but this lets through any that a program has raised.
#[inline(never)]
pub fn pull(iterator: &PyObject) -> PyResult<Option<Owned>> {
    // SAFETY: the item is counted at once.
    match is_specialising().then(|| unsafe { next_in_row(iterator) }).flatten() {
        Some(item) => Ok(Some(item.new_ref())),
        None => pull_from_any(iterator),
    }
}

#[inline(never)]
fn pull_from_any(iterator: &PyObject) -> PyResult<Option<Owned>> {
    // These run no code of a program's. The first of the model's types may.
    let ty = type_of(iterator);
    if ty.is(&RANGE_ITERATOR)
        || ITERATOR_TYPES[1..].iter().any(|plain| ty.is(plain))
        || is_wrapped_iterator(iterator)
    {
        return iter_next(iterator);
    }
    let builtin = static_base(ty);
    if !ty.tp_iternext.same_as(&builtin.tp_iternext)
        && let Some(method) = lookup_special(iterator, "__next__")?
    {
        return call(&method, &[]).map(Some);
    }

    recursing(|| relay(builtin).unwrap_or(iter_next)(iterator))
}

/// The step of a built-in iterator that passes on the `StopIteration` of another.
fn relay(builtin: &PyTypeObject) -> Option<IterNextFunc> {
    let relays: [(_, IterNextFunc); 4] = [
        (&MAP_TYPE, map_next),
        (&ZIP_TYPE, zip_next),
        (&FILTER_TYPE, filter_next),
        (&ENUMERATE_TYPE, enumerate_next),
    ];
    let own = relays.into_iter().find(|(ty, _)| builtin.is(ty)).map(|(_, next)| next);
    own.or_else(|| RELAY.get()(builtin))
}

/// The same for the iterators of later layers, such as generators.
pub static RELAY: Hook<fn(&PyTypeObject) -> Option<IterNextFunc>> = Hook::new(|_| None);

/// Such a step, if this call of a slot wrapper asks for one.
pub fn next_by_name(
    wrapper: &PyWrapperDescrObject,
    this: &PyObject,
) -> Option<PyResult> {
    let owner = wrapper.d_common.owner();
    let next = relay(owner).filter(|_| {
        wrapper.d_common.name() == "__next__" && type_of(this).is_subtype(owner)
    })?;
    Some(
        next(this).and_then(|item| item.ok_or_else(|| PyErr::new(&STOP_ITERATION, ""))),
    )
}

/// One of those four, as a slot.
#[inline]
fn quietly(next: PyResult<Option<Owned>>) -> PyResult<Option<Owned>> {
    catch(&STOP_ITERATION, next).map(Option::flatten)
}

fn zip_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let new = new_instance::<Zip>(ty)?;
    new.strict.set(is_strict("zip", args)?);
    new.sources.set(iterators(args.positional)?);
    Recycled(&new.row).start(args.positional.len(), true);
    Ok(new.into_object())
}

fn zip_next(obj: &PyObject) -> PyResult<Option<Owned>> {
    let this = cast::<Zip>(obj)?;
    // SAFETY: it is set only as the iterator is made.
    let sources = unsafe { fixed(&this.sources) }?;
    if sources.count() == 0 {
        return Ok(None);
    }
    Recycled(&this.row)
        .fill(|i| next_from("zip", sources.items(), i, this.strict.get()))
}

fn iterators(iterables: &[&PyObject]) -> PyResult<Owned<PyTupleObject>> {
    Ok(match iterables {
        [only] => new_row(&[&*get_iter(only)?]),
        [first, second] => new_row(&[&*get_iter(first)?, &*get_iter(second)?]),
        _ => {
            let mut all = Vec::with_capacity(iterables.len());
            for iterable in iterables {
                all.push(get_iter(iterable)?);
            }
            new_row(borrow_all(&all))
        }
    })
}

/// The next item of one of several iterators. If they are `strict`, all must end together.
#[inline]
fn next_from(
    function: &str,
    sources: &[Owned],
    i: usize,
    strict: bool,
) -> PyResult<Option<Owned>> {
    if strict { next_in_step(function, sources, i) } else { pull(&sources[i]) }
}

#[inline(never)]
fn next_in_step(
    function: &str,
    sources: &[Owned],
    i: usize,
) -> PyResult<Option<Owned>> {
    let uneven = |i: usize, how| {
        let earlier =
            if i == 1 { "argument 1".into() } else { format!("arguments 1-{i}") };
        raise!(VALUE_ERROR, "{function}() argument {} is {how} than {earlier}", i + 1)
    };
    if let Some(item) = quietly(pull(&sources[i]))? {
        return Ok(Some(item));
    } else if i > 0 {
        return uneven(i, "shorter");
    }
    for (i, source) in sources.iter().enumerate().skip(1) {
        if quietly(pull(source))?.is_some() {
            return uneven(i, "longer");
        }
    }
    Ok(None)
}

fn is_strict(function: &str, args: Args) -> PyResult<bool> {
    signature(function, ["*strict"], 0, Args { positional: &[], ..args })?[0]
        .map_or(Ok(false), is_true)
}

/// CPython checks a call of `enumerate` itself by hand, in words of its own.
fn check_enumerate_call(args: Args) -> PyResult<()> {
    let expected = match (args.positional.len(), args.keywords) {
        (0, [("start", _), _]) => ["start", "iterable"].as_slice(),
        (0, [_] | [_, _]) => &["iterable", "start"],
        (0, _) => {
            raise!(TYPE_ERROR, "enumerate() missing required argument 'iterable'")
        }
        (1, [_]) => &["start"],
        _ => &[],
    };
    for ((name, _), expected) in args.keywords.iter().zip(expected) {
        if name != expected {
            raise!(
                TYPE_ERROR,
                "'{name}' is an invalid keyword argument for enumerate()"
            );
        }
    }
    Ok(())
}

fn enumerate_new(ty: &PyTypeObject, args: Args) -> PyResult {
    if ty.is(&ENUMERATE_TYPE) {
        check_enumerate_call(args)?;
    }
    let [Some(iterable), start] =
        signature("enumerate", ["iterable", "start"], 1, args)?
    else {
        unreachable!("one is required")
    };
    let new = new_instance::<Enumerate>(ty)?;
    if let Some(start) = start.map(index).transpose()? {
        // Nobody counts from here to the end of a word.
        match machine_word(&start).filter(|&n| n < 1 << 62) {
            Some(n) => new.small.set(n),
            None => new.large.set(super::unchanged::unboxed(start.as_object())),
        }
    }
    new.source.set(get_iter(iterable)?);
    Recycled(&new.row).start(2, false);
    Ok(new.into_object())
}

impl Enumerate {
    /// The number that the next item will have.
    pub(crate) fn number(&self) -> Owned {
        self.large.get().unwrap_or_else(|| int(self.small.get()))
    }
}

fn enumerate_next(obj: &PyObject) -> PyResult<Option<Owned>> {
    let this = cast::<Enumerate>(obj)?;
    // SAFETY: it is set only as the iterator is made.
    let Some(item) = pull(unsafe { fixed(&this.source) }?)? else { return Ok(None) };
    let number = this.number();
    this.small.update(|n| n + 1);
    if this.large.get().is_some() {
        this.large.set(binary_op(Op::Add, &number, &int(1))?);
    }
    let pair = Recycled(&this.row).pair(number, item)?;
    Ok(pair.inspect(|pair| mark(pair, Mark::FilledIn)))
}

fn map_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let (strict, [function, iterables @ ..], 2..) =
        (is_strict("map", args)?, args.positional, args.positional.len())
    else {
        raise!(TYPE_ERROR, "map() must have at least two arguments.")
    };
    let new = new_instance::<Map>(ty)?;
    new.strict.set(strict);
    new.function.set(function.new_ref());
    new.sources.set(iterators(iterables)?);
    Ok(new.into_object())
}

fn map_next(obj: &PyObject) -> PyResult<Option<Owned>> {
    let this = cast::<Map>(obj)?;
    // SAFETY: it is set only as the iterator is made.
    let sources = unsafe { fixed(&this.sources) }?;
    let next = |i| next_from("map", sources.items(), i, this.strict.get());
    if sources.count() == 1 {
        let Some(item) = next(0)? else { return Ok(None) };
        return call(&*filled(&this.function)?, &[&item]).map(Some);
    }
    let Some(items) =
        (0..sources.count()).map(next).collect::<PyResult<Option<Vec<_>>>>()?
    else {
        return Ok(None);
    };
    call(&*filled(&this.function)?, borrow_all(&items)).map(Some)
}

/// A subclass with an `__init__` of its own may be given keywords meant for that.
pub fn without_keywords_for_init<'a>(ty: &PyTypeObject, args: Args<'a>) -> Args<'a> {
    if ty.tp_init.same_as(&static_base(ty).tp_init) {
        args
    } else {
        Args { keywords: &[], ..args }
    }
}

fn filter_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let [function, iterable] = without_keywords_for_init(ty, args).exactly("filter")?;
    let new = new_instance::<Filter>(ty)?;
    new.function.set(function.new_ref());
    new.source.set(get_iter(iterable)?);
    Ok(new.into_object())
}

fn filter_next(obj: &PyObject) -> PyResult<Option<Owned>> {
    let this = cast::<Filter>(obj)?;
    let (function, source) = (filled(&this.function)?, filled(&this.source)?);
    while let Some(item) = pull(&source)? {
        let is_kept = match function.is(&NONE) {
            true => is_true(&item)?,
            false => is_true(&*call(&function, &[&item])?)?,
        };
        if is_kept {
            return Ok(Some(item));
        }
    }
    Ok(None)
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

/// Makes a type an iterator, whose `__iter__` gives itself.
pub fn install_iterator(ty: &PyTypeObject, next: IterNextFunc) {
    ty.tp_iter.set(|this| Ok(this.new_ref()));
    ty.tp_iternext.set(next);
}

/// An iterator type that a program can call, and make subclasses of.
pub fn install_class(ty: &PyTypeObject, new: NewFunc, next: IterNextFunc) {
    // SAFETY: nothing about these types depends on their having no subclass.
    unsafe { ty.add_flags(flags::BASETYPE) };
    ty.tp_new.set(new);
    install_iterator(ty, next);
}

pub(crate) fn install() {
    super::generic_alias::make_generic(&ENUMERATE_TYPE);
    install_class(Enumerate::install(), enumerate_new, |obj| {
        quietly(enumerate_next(obj))
    });
    install_class(Map::install(), map_new, |obj| quietly(map_next(obj)));
    install_class(Filter::install(), filter_new, |obj| quietly(filter_next(obj)));
    install_class(Zip::install(), zip_new, |obj| quietly(zip_next(obj)));
    install_iterator(CallIterator::install(), call_next);
}
