//! `re.Pattern`, and the scanner that finds its matches one after another.

use std::ops::Range;

use built_ins::sealed::is_library_running;
use built_ins::values::generic_alias::make_generic;

use super::engine::{self, Mode, Spans, length, part};
use super::found::new_match;
use super::program::Program;
use crate::prelude::*;

native_type! {
    /// `names` has each group's name, or `None`, and `numbers` is the other way round.
    PATTERN_TYPE = c"re.Pattern", struct Pattern {
        pattern, flags, groups, numbers: PyDictObject, names: PyTupleObject;
        weaklist: Unused, program: Payload<Program>
    }
}

native_type! {
    SCANNER_TYPE = c"_sre.SRE_Scanner", struct Scanner {
        pattern: Pattern, subject;
        bounds: Cell<[usize; 2]>, next: Cell<usize>, must_advance: Cell<bool>, is_done: Cell<bool>
    }
}

const UNICODE: i64 = 32;
const FLAG_NAMES: [&str; 8] = [
    "IGNORECASE",
    "LOCALE",
    "MULTILINE",
    "DOTALL",
    "UNICODE",
    "VERBOSE",
    "DEBUG",
    "ASCII",
];

/// The code is not checked, so only `re` may supply it.
pub fn compile(_: &PyObject, args: Args) -> PyResult {
    if !is_library_running() {
        unsupported!("_sre.compile, except by way of re");
    }
    let [source, flags, code, groups, numbers, names] = args.exactly("compile")?;
    let as_word = |item: Owned| {
        let message = "regular expression code size limit exceeded";
        clipped(&item)?.try_into().map_err(|_| PyErr::new(&OVERFLOW_ERROR, message))
    };
    let new = Pattern::blank()?;
    let code =
        cast::<PyListObject>(code)?.each().map(as_word).collect::<PyResult<_>>()?;
    let groups = check_size(size_from(word(groups)?))?;
    new.program.init(Program::new(code, groups));
    new.pattern.set(source.new_ref());
    new.flags.set(int(word(flags)?));
    new.groups.set(count(groups));
    new.numbers.set(cast::<PyDictObject>(numbers)?.new_ref());
    new.names.set(cast::<PyTupleObject>(names)?.new_ref());
    Ok(new.into_object())
}

impl Pattern {
    fn program(&self) -> &Program {
        self.program.get().expect("only `compile` makes one")
    }

    /// Gets ready to look through `subject`, between optional bounds.
    pub fn scan(
        &self,
        subject: &PyObject,
        bounds: [Given; 2],
    ) -> PyResult<Owned<Scanner>> {
        let (start, end) =
            (bounds[0].map_or(Ok(0), word)?, bounds[1].map_or(Ok(i64::MAX), word)?);
        let (size, source) = (length(subject)?, filled(&self.pattern)?);
        match (as_str(&source).is_some(), as_str(subject).is_some()) {
            (true, false) => {
                raise!(TYPE_ERROR, "cannot use a string pattern on a bytes-like object")
            }
            (false, true) if !source.is(&NONE) => {
                raise!(TYPE_ERROR, "cannot use a bytes pattern on a string-like object")
            }
            _ => {}
        }
        let new = Scanner::blank()?;
        new.pattern.set(self.new_ref());
        new.subject.set(subject.new_ref());
        new.bounds.set([start, end].map(|bound| size_from(bound).min(size)));
        new.next.set(new.bounds.get()[0]);
        Ok(new)
    }
}

impl Scanner {
    /// The next match, which does not overlap the last.
    pub fn step(&self, mode: Mode) -> PyResult<Option<Spans>> {
        if self.is_done.replace(true) {
            return Ok(None);
        }
        let (pattern, rest) =
            (filled(&self.pattern)?, self.next.get()..self.bounds.get()[1]);

        let found = engine::run(
            pattern.program(),
            &*filled(&self.subject)?,
            rest,
            mode,
            self.must_advance.get(),
        )?;
        Ok(found.inspect(|spans| {
            self.next.set(spans.whole().end);
            self.must_advance.set(spans.whole().is_empty());
            self.is_done.set(false);
        }))
    }

    /// The same as a `re.Match`, or `None`.
    fn step_object(&self, mode: Mode) -> PyResult {
        self.step(mode)?.map_or(Ok(none()), |spans| new_match(self, spans))
    }
}

fn scanner(method: &str, obj: &PyObject, args: Args) -> PyResult<Owned<Scanner>> {
    let [subject, bounds @ ..] =
        signature(method, ["string", "pos", "endpos"], 1, args)?;
    cast::<Pattern>(obj)?.scan(subject.unwrap_or(&NONE), bounds)
}

fn findall(obj: &PyObject, args: Args) -> PyResult {
    let (scanner, all) = (scanner("findall", obj, args)?, list([]));
    let subject = filled(&scanner.subject)?;
    let text = |group: &Option<Range<usize>>| {
        part(&subject, group.clone().unwrap_or_default())
    };
    while let Some(Spans { groups, .. }) = scanner.step(Mode::Search)? {
        cast::<PyListObject>(&all)?.append(match &groups[..] {
            [only] | [_, only] => text(only)?,
            _ => tuple(groups[1..].iter().map(text).collect::<PyResult<Vec<_>>>()?),
        });
    }
    Ok(all)
}

fn finditer(obj: &PyObject, args: Args) -> PyResult {
    let search = get_attr(scanner("finditer", obj, args)?.as_object(), "search")?;
    built_ins::values::iterators::iter(
        &NONE,
        Args { positional: &[&search, &NONE], keywords: &[] },
    )
}

fn split(obj: &PyObject, args: Args) -> PyResult {
    let [subject, most] = signature("split", ["string", "maxsplit"], 1, args)?;
    let (subject, most) = (subject.unwrap_or(&NONE), most.map_or(Ok(0), word)?);
    let (scanner, all) = (cast::<Pattern>(obj)?.scan(subject, [None; 2])?, list([]));
    let (parts, mut done) = (cast::<PyListObject>(&all)?, 0);
    for _ in 0..if most == 0 { i64::MAX } else { most } {
        let Some(spans) = scanner.step(Mode::Search)? else { break };
        parts.append(part(subject, done..spans.whole().start)?);
        done = spans.whole().end;
        for group in spans.groups.into_iter().skip(1) {
            parts.append(group.map_or(Ok(none()), |at| part(subject, at))?);
        }
    }
    parts.append(part(subject, done..length(subject)?)?);
    Ok(all)
}

fn show(obj: &PyObject) -> PyResult<String> {
    let this = cast::<Pattern>(obj)?;
    let (source, mut flags) = (filled(&this.pattern)?, word(&*filled(&this.flags)?)?);
    if as_str(&source).is_some() && flags & (UNICODE | 4 | 256) == UNICODE {
        flags &= !UNICODE;
    }
    let known = (1..).zip(FLAG_NAMES).filter(|(bit, _)| flags & 1 << bit != 0);
    let mut names: Vec<_> = known.map(|(_, name)| format!("re.{name}")).collect();
    names.extend(
        Some(flags & !0x1fe).filter(|&rest| rest != 0).map(|rest| format!("{rest:#x}")),
    );
    let source: String = repr(&source)?.chars().take(200).collect();
    let comma = if names.is_empty() { "" } else { ", " };
    Ok(format!("re.compile({source}{comma}{})", names.join("|")))
}

/// What two patterns must share to be equal, besides their code.
fn essence(obj: &PyObject) -> PyResult {
    cast::<Pattern>(obj)
        .map(|this| tuple([or_none(&this.flags), or_none(&this.pattern)]))
}

fn groupindex(obj: &PyObject) -> PyResult {
    match filled(&cast::<Pattern>(obj)?.numbers)? {
        none if none.ma_used.get() == 0 => dict(&[]),
        numbers => call_method(
            &*IMPORT.get()("_types")?,
            "MappingProxyType",
            &[numbers.as_object()],
        ),
    }
}

/// Neither a pattern nor a match can change, so each is its own copy.
pub fn add_copying(ty: &PyTypeObject) {
    make_generic(ty);
    methods0(ty, &[("__copy__", |obj| Ok(obj.new_ref()))]);
    methods1(ty, &[("__deepcopy__", |obj, _| Ok(obj.new_ref()))]);
}

pub fn install() {
    let ty = Pattern::install();
    weakly_referable!(Pattern);
    members!(Pattern: pattern, flags, groups);
    add_copying(ty);
    ty.tp_repr.set(show);
    ty.tp_hash.set(|obj| hash(&*essence(obj)?));
    ty.tp_richcompare.set(|a, b, op| {
        let same = |other: &Pattern| {
            Ok(cast::<Pattern>(a)?.program().code == other.program().code
                && same_or_equal(&*essence(a)?, &*essence(b)?)?)
        };
        equality(op, || downcast(b).map(same).transpose())
    });
    getters(ty, &[("groupindex", groupindex)]);
    methods(
        ty,
        &[
            ("match", |p, args| scanner("match", p, args)?.step_object(Mode::Match)),
            ("fullmatch", |p, args| {
                scanner("fullmatch", p, args)?.step_object(Mode::FullMatch)
            }),
            ("search", |p, args| scanner("search", p, args)?.step_object(Mode::Search)),
            ("scanner", |p, args| scanner("scanner", p, args).map(Owned::into_object)),
            ("findall", findall),
            ("finditer", finditer),
            ("split", split),
        ],
    );

    methods0(
        Scanner::install(),
        &[
            ("match", |it| cast::<Scanner>(it)?.step_object(Mode::Match)),
            ("search", |it| cast::<Scanner>(it)?.step_object(Mode::Search)),
        ],
    );
    members!(Scanner: pattern);
}
