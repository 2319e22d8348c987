//! Words for values, classes, lists of things and earlier lines.

use super::history::Moment;
use super::picture::{label, literal, shortened};
use super::{Run, peek};
use crate::prelude::*;

/// "a `list`", "an `int`".
pub fn a(ty: &PyTypeObject) -> String {
    let is_vowel = ty.name().starts_with(|c| "aeioAEIO".contains(c));
    format!("{} `{ty}`", if is_vowel { "an" } else { "a" })
}

/// `Colour.RED`, for a member of an enumeration.
fn member(obj: &PyObject) -> Option<String> {
    let ty = peek::is_instance(obj).then(|| type_of(obj))?;
    peek::own(ty, "_member_map_")?;
    Some(format!("{ty}.{}", as_str(&*peek::own(obj, "_name_")?)?))
}

/// `<Seat row=3 number=7>`: the first attributes that are short to write.
fn with_fields(obj: &PyObject) -> String {
    let all = if peek::is_instance(obj) { peek::attributes(obj) } else { Vec::new() };
    let fields = all
        .iter()
        .filter_map(|(name, each)| Some(format!(" {name}={}", literal(each)?)));
    format!("<{}{}>", type_of(obj), String::from_iter(fields.take(2)))
}

/// Much as `repr` would show it, but short, and with no help from the program.
fn code(obj: &PyObject, depth: usize) -> String {
    const MOST: usize = 5;
    let Some(size) = peek::size(obj) else {
        let function = peek::unbound(obj.new_ref());
        return match peek::code_of(&function).filter(|_| !function.is(obj)) {
            Some(method) => format!("<method {}>", code_title(&method)),
            None => member(obj).or(label(obj)).unwrap_or_else(|| with_fields(obj)),
        };
    };
    let shown = if depth < 2 { MOST } else { 0 };
    let (keys, values) = (peek::items(obj, shown), peek::contents(obj, shown));
    let is_dict = downcast::<PyDictObject>(obj).is_some();
    let part = |(key, value): (&Owned, &Owned)| match is_dict {
        true => format!("{}: {}", code(key, depth + 1), code(value, depth + 1)),
        false => code(key, depth + 1),
    };
    let parts = keys.iter().zip(&values).map(part);
    let inside =
        Vec::from_iter(parts.chain((size > shown).then(|| "…".into()))).join(", ");
    let ty = static_base(type_of(obj));
    if ty.is(&LIST_TYPE) {
        format!("[{inside}]")
    } else if ty.is(&TUPLE_TYPE) {
        format!("({inside}{})", if size == 1 { "," } else { "" })
    } else if is_dict || size > 0 {
        format!("{{{inside}}}")
    } else {
        format!("{ty}()")
    }
}

/// The same as `value`, but it tells one instance from another.
pub fn key_words(obj: &PyObject) -> String {
    format!("`{}`", shortened(&code(obj, 0), 80))
}

/// A few words for a value, for use in a sentence.
pub fn value(obj: &PyObject) -> String {
    let ty = type_of(obj);
    if let Some(method) = downcast::<PyMethodObject>(obj)
        && let Some((function, this)) = method.im_func.get().zip(method.im_self.get())
        && downcast::<PyMethodObject>(&this).is_none()
        && let Some(function) = downcast::<PyFunctionObject>(&function)
    {
        return format!("`{}` bound to {}", qualname(function), value(&this));
    } else if let Some(code) = peek::code_of(obj) {
        // A wrapper may have borrowed the name of the function that it wraps.
        return format!("the function `{}`", code_title(&code));
    } else if ty.is(&BUILTIN_METHOD_TYPE) {
        return "a built-in function".into();
    } else if let Some(class) = peek::as_class(obj) {
        return format!("the class `{class}`");
    } else if let Some(now) = peek::generator_state(obj) {
        let state = [
            "that has not started",
            "that is paused",
            "that is running",
            "that has finished",
        ];
        return format!("{} {}", a(ty), state[now as usize]);
    } else if label(obj).or(member(obj)).is_none() && peek::size(obj).is_none() {
        return format!("an instance of `{ty}`");
    }
    let words = key_words(obj);
    if peek::is_instance(obj) && member(obj).is_none() {
        format!("the `{ty}` {words}")
    } else {
        words
    }
}

pub fn qualname(function: &PyFunctionObject) -> String {
    short_name(function.func_qualname.get().as_deref().and_then(as_str).unwrap_or("?"))
}

/// The name of the function that a frame is running, as it was written.
pub fn title(frame: &Frame) -> String {
    let (written, given) = (code_title(&frame.code), qualname(&frame.function.base));
    // A method that was generated is told its class afterwards.
    if given.ends_with(&format!(".{written}")) { given } else { written }
}

pub fn code_title(code: &PyCodeObject) -> String {
    short_name(as_str(&code.label.qualname).unwrap_or("?"))
}

fn short_name(qualname: &str) -> String {
    qualname.rsplit("<locals>.").next().unwrap_or(qualname).into()
}

/// "a", "a and b", "a, b and c". Past six it says how many more there are.
pub fn and(parts: impl IntoIterator<Item = String>) -> String {
    let mut parts = Vec::from_iter(parts);
    if parts.len() > 6 {
        let more = parts.split_off(5).len();
        parts.push(format!("{more} more"));
    }
    match parts.pop() {
        Some(last) if !parts.is_empty() => format!("{} and {last}", parts.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// The same, with each as code.
pub fn names(all: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    and(all.into_iter().map(|name| format!("`{name}`")))
}

/// An MRO, or a part of one.
pub fn order(classes: &[HeldClass]) -> String {
    names(classes.iter().map(|class| &**class))
}

/// "1 item", "2 items".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", plural(count))
}

impl std::fmt::Display for Moment {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { line, outermost, run: Run { time, .. }, .. } = *self;
        let ending = match (time % 10, time % 100 / 10) {
            (_, 1) | (0 | 4.., _) => "th",
            (last, _) => ["st", "nd", "rd"][last as usize - 1],
        };
        if line < self.run.line {
            // A statement is run at the line of the first thing that it works out.
            return write!(
                f,
                "line {} (in the statement from line {line})",
                self.run.line
            );
        }
        match (time > 1 && line == self.run.line, outermost != line) {
            (false, false) => write!(f, "line {line}"),
            (true, false) => write!(f, "line {line} (its {time}{ending} run)"),
            (false, true) => write!(f, "line {line} (reached from line {outermost})"),
            (true, true) => write!(
                f,
                "line {line} (its {time}{ending} run, reached from line {outermost})"
            ),
        }
    }
}

/// " It was stored by line 3.", or nothing if that is not known.
pub fn it_was(done: &str, at: Option<Moment>) -> String {
    match at {
        Some(at) if at.in_library => {
            format!(" It was {done} by library code, during {at}.")
        }
        Some(at) => format!(" It was {done} by {at}."),
        None => String::new(),
    }
}

/// The same for a store, with the one that it undid.
pub fn it_was_stored(at: Option<Moment>) -> String {
    let replaced = at.and_then(|at| at.replaced);
    let replaced =
        replaced.map(|line| format!(" That replaced what line {line} had stored."));
    it_was("stored", at) + &replaced.unwrap_or_default()
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An error's class and, if it is to be had without asking the program, its message.
pub fn error(error: &PyErr) -> String {
    let exception = error.instance().and_then(downcast::<PyBaseExceptionObject>);
    let argument = exception.and_then(|e| e.args.get()?.item(0));
    let message = match argument {
        Some(key) if error.matches(&KEY_ERROR) => code(&key, 0),
        Some(argument) => {
            as_str(&argument).map_or_else(|| code(&argument, 0), String::from)
        }
        None => error.message().into(),
    };
    match shortened(&message.replace('`', "'"), 120) {
        message if message.is_empty() => format!("`{}`", error.class()),
        message => format!("`{}: {message}`", error.class()),
    }
}

/// Why the program is being stopped, if `error` is one that it cannot catch.
pub fn halted(error: &PyErr) -> Option<String> {
    host::halts(error).then(|| {
        HOST.with(|host| match &*host.halt.borrow() {
            Some(host::Halt::Unsupported(_, what)) => {
                format!("The program is stopped, because the model lacks {what}.")
            }
            _ => "The program is stopped, because it has printed too much.".into(),
        })
    })
}
