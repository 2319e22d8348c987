//! `re.Match`.

use std::ops::Range;

use built_ins::values::dict_tables::store;

use super::engine::{Spans, part};
use super::pattern::{Pattern, Scanner, add_copying};
use crate::prelude::*;

native_type! {
    MATCH_TYPE = c"re.Match", struct Match { string, re: Pattern, pos, endpos; spans: Payload<Spans> }
}

pub fn new_match(scanner: &Scanner, spans: Spans) -> PyResult {
    let (new, [start, end]) = (Match::blank()?, scanner.bounds.get());
    new.string.set(scanner.subject.get());
    new.re.set(scanner.pattern.get());
    new.pos.set(count(start));
    new.endpos.set(count(end));
    new.spans.init(spans);
    Ok(new.into_object())
}

pub fn spans(obj: &PyObject) -> PyResult<&Spans> {
    Ok(cast::<Match>(obj)?.spans.get().expect("only `new_match` makes one"))
}

fn pattern(obj: &PyObject) -> PyResult<Owned<Pattern>> {
    filled(&cast::<Match>(obj)?.re)
}

/// Where the group with this number or name lies, if it took part.
fn place(obj: &PyObject, group: Given) -> PyResult<Option<Range<usize>>> {
    let number = match group {
        None => 0,
        Some(number) if has_index(number) => clipped(number)?,
        Some(name) => match filled(&pattern(obj)?.numbers)? {
            none if none.ma_used.get() == 0 => -1,
            numbers => {
                look_up(&numbers, name)?.map_or(Ok(-1), |number| clipped(&number))?
            }
        },
    };
    let groups = &spans(obj)?.groups;
    let found = usize::try_from(number).ok().and_then(|i| groups.get(i).cloned());
    found.ok_or_else(|| PyErr::new(&INDEX_ERROR, "no such group"))
}

fn text_or(obj: &PyObject, at: Option<Range<usize>>, default: Given) -> PyResult {
    match at {
        Some(at) => part(&*filled(&cast::<Match>(obj)?.string)?, at),
        None => Ok(default.map_or_else(none, PyObject::new_ref)),
    }
}

fn one_group(obj: &PyObject, group: Given) -> PyResult {
    text_or(obj, place(obj, group)?, None)
}

fn group(obj: &PyObject, args: Args) -> PyResult {
    match (args.positional, args.keywords) {
        ([] | [_], []) => one_group(obj, args.positional.first().copied()),
        (several, []) => several
            .iter()
            .map(|it| one_group(obj, Some(it)))
            .collect::<PyResult<Vec<_>>>()
            .map(tuple),
        _ => raise!(TYPE_ERROR, "Match.group() takes no keyword arguments"),
    }
}

fn groups(obj: &PyObject, args: Args) -> PyResult {
    let [default] = signature("groups", ["default"], 0, args)?;
    let texts =
        spans(obj)?.groups[1..].iter().map(|at| text_or(obj, at.clone(), default));
    texts.collect::<PyResult<Vec<_>>>().map(tuple)
}

fn groupdict(obj: &PyObject, args: Args) -> PyResult {
    let ([default], all) =
        (signature("groupdict", ["default"], 0, args)?, PyDictObject::new()?);
    for (name, number) in filled(&pattern(obj)?.numbers)?.pairs() {
        store(&all, &name, &*text_or(obj, place(obj, Some(&number))?, default)?)?;
    }
    Ok(all.into_object())
}

fn ends(at: Option<Range<usize>>) -> [Owned; 2] {
    at.map_or_else(|| [-1, -1].map(int), |at| [at.start, at.end].map(count))
}

fn ends_asked(method: &str, obj: &PyObject, args: Args) -> PyResult<[Owned; 2]> {
    place(obj, signature(method, [""], 0, args)?[0]).map(ends)
}

fn lastgroup(obj: &PyObject) -> PyResult {
    let names = filled(&pattern(obj)?.names)?;
    Ok(spans(obj)?.last.and_then(|i| names.item(i)).unwrap_or_else(none))
}

fn show(obj: &PyObject) -> PyResult<String> {
    let Range { start, end } = spans(obj)?.whole();
    let text: String = repr(&*one_group(obj, None)?)?.chars().take(50).collect();
    Ok(format!("<re.Match object; span=({start}, {end}), match={text}>"))
}

pub fn install() {
    let ty = Match::install();
    members!(Match: string, re, pos, endpos);
    add_copying(ty);
    ty.tp_repr.set(show);
    PyMappingMethods::add_to(ty)
        .mp_subscript
        .set(|obj, group| one_group(obj, Some(group)));
    methods(
        ty,
        &[
            ("group", group),
            ("groups", groups),
            ("groupdict", groupdict),
            ("start", |m, args| {
                ends_asked("Match.start", m, args).map(|[start, _]| start)
            }),
            ("end", |m, args| ends_asked("Match.end", m, args).map(|[_, end]| end)),
            ("span", |m, args| ends_asked("Match.span", m, args).map(tuple)),
        ],
    );
    getters(
        ty,
        &[
            ("lastindex", |m| Ok(spans(m)?.last.map_or_else(none, count))),
            ("lastgroup", lastgroup),
            ("regs", |m| {
                let pairs = spans(m)?.groups.iter().map(|at| tuple(ends(at.clone())));
                Ok(tuple(pairs.collect::<Vec<_>>()))
            }),
        ],
    );
}
