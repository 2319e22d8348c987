//! `sub`, `subn` and `expand`, and the templates that they fill in.

use built_ins::sealed::is_library_running;
use built_ins::values::strings;

use super::engine::{Mode, Spans, length, part, same_kind};
use super::found::{MATCH_TYPE, Match, new_match, spans};
use super::pattern::{PATTERN_TYPE, Pattern};
use crate::prelude::*;

native_type! {
    /// Pieces of text, with a group's number between each two.
    TEMPLATE_TYPE = c"_sre.SRE_Template", struct Template { pieces: PyTupleObject }
}

pub fn template(_: &PyObject, args: Args) -> PyResult {
    if !is_library_running() {
        unsupported!("_sre.template, except by way of re");
    }
    let [_, pieces] = args.exactly("template")?;
    let new = Template::blank()?;
    new.pieces
        .set(PyTupleObject::new(&TUPLE_TYPE, borrow_all(&bounded_items(pieces)?))?);
    Ok(new.into_object())
}

/// Has `re` parse a template. Its cache can only take a plain string or plain bytes.
fn parse(pattern: &PyObject, source: &PyObject) -> PyResult<Owned<PyTupleObject>> {
    let plain = match as_str(source).is_some() || buffer(source)?.is_some() {
        true => part(source, 0..length(source)?)?,
        false => source.new_ref(),
    };
    let parsed =
        call_method(&*IMPORT.get()("re")?, "_compile_template", &[pattern, &plain])?;
    filled(&cast::<Template>(&parsed)?.pieces)
}

fn joined(subject: &PyObject, parts: Vec<Owned>) -> PyResult {
    match as_str(subject) {
        Some(_) => strings::joined("", &parts),
        None => call_method(&same_kind(subject, ""), "join", &[&list(parts)]),
    }
}

fn fill_in(pieces: &PyTupleObject, subject: &PyObject, spans: &Spans) -> PyResult {
    let mut parts = Vec::new();
    for (i, piece) in pieces.each().enumerate() {
        if i % 2 == 0 {
            parts.push(piece);
            continue;
        }
        let Some(group) = spans.groups.get(size_from(word(&piece)?)) else {
            raise!(INDEX_ERROR, "no such group")
        };
        parts.extend(group.clone().map(|at| part(subject, at)).transpose()?);
    }
    match &parts[..] {
        [only] => Ok(only.clone()),
        _ => joined(&parts[0].clone(), parts),
    }
}

fn expand(obj: &PyObject, args: Args) -> PyResult {
    let ([source], this) =
        (signature("expand", ["template"], 1, args)?, cast::<Match>(obj)?);
    let pieces = parse(filled(&this.re)?.as_object(), source.unwrap_or(&NONE))?;
    fill_in(&pieces, &*filled(&this.string)?, spans(obj)?)
}

/// The result, and how many matches were replaced.
fn replace(method: &str, obj: &PyObject, args: Args) -> PyResult<[Owned; 2]> {
    let [Some(new), Some(subject), most] =
        signature(method, ["repl", "string", "count"], 2, args)?
    else {
        unreachable!("two are required")
    };
    let most = most.map_or(Ok(0), word)?;
    let is_literal = match as_str(new) {
        Some(text) => !text.contains('\\'),
        None => catch(&TYPE_ERROR, buffer(new))?
            .flatten()
            .is_some_and(|data| !data.contains(&b'\\')),
    };
    let pieces =
        (!is_callable(new) && !is_literal).then(|| parse(obj, new)).transpose()?;
    let scanner = cast::<Pattern>(obj)?.scan(subject, [None; 2])?;
    let (mut parts, mut done, mut n) = (Vec::new(), 0, 0);
    while (most == 0 || n < most)
        && let Some(spans) = scanner.step(Mode::Search)?
    {
        let whole = spans.whole();
        if done < whole.start {
            parts.push(part(subject, done..whole.start)?);
        }
        let replacement = match &pieces {
            Some(pieces) => fill_in(pieces, subject, &spans)?,
            None if is_callable(new) => call(new, &[&*new_match(&scanner, spans)?])?,
            None => new.new_ref(),
        };
        parts.extend(Some(replacement).filter(|it| !it.is(&NONE)));
        (done, n) = (whole.end, n + 1);
    }
    if done < length(subject)? {
        parts.push(part(subject, done..length(subject)?)?);
    }
    Ok([joined(subject, parts)?, int(n)])
}

pub fn install() {
    Template::install();
    methods(&MATCH_TYPE, &[("expand", expand)]);
    methods(
        &PATTERN_TYPE,
        &[
            ("sub", |p, args| replace("sub", p, args).map(|[result, _]| result)),
            ("subn", |p, args| replace("subn", p, args).map(tuple)),
        ],
    );
}
