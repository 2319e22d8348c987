//! The three errors of encoding, decoding and translating, which point into their text.

use super::attributes::numeric;
use super::exception_struct;
use crate::prelude::*;

/// Declares one of them. Each has its own struct, so that no class can derive from two.
macro_rules! unicode_error {
    ($struct:ident for $class:ident, $verb:literal) => {{
        exception_struct!($struct for $class { encoding, object, reason; range: [Cell<i64>; 2] });

        fn parts(e: &PyObject) -> PyResult<Parts<'_>> {
            let $struct { encoding, object, reason, range, .. } = cast(e)?;
            Ok(Parts { verb: $verb, encoding, object, reason, range })
        }

        let ty = $struct::install();
        ty.tp_init.set(|e, args| exception_init(e, args).and_then(|()| parts(e)?.fill(args)));
        ty.tp_str.set(|e| parts(e)?.text());
        members!($struct: ; mut encoding, object, reason);
        getset(ty, "start", |e| parts(e)?.bound(0), |e, value| parts(e)?.set_bound(0, value));
        getset(ty, "end", |e| parts(e)?.bound(1), |e, value| parts(e)?.set_bound(1, value));
    }};
}

struct Parts<'a> {
    verb: &'static str,
    encoding: &'a Field,
    object: &'a Field,
    reason: &'a Field,
    range: &'a [Cell<i64>; 2],
}

impl Parts<'_> {
    fn bound(&self, which: usize) -> PyResult {
        Ok(int(self.range[which].get()))
    }

    fn set_bound(&self, which: usize, value: Given) -> PyResult<()> {
        if downcast::<PyLongObject>(numeric(value)?).is_none() {
            raise!(TYPE_ERROR, "an integer is required");
        }
        word(numeric(value)?).map(|n| self.range[which].set(n))
    }

    fn fill(&self, args: Args) -> PyResult<()> {
        let (given, named) = (args.positional, usize::from(self.verb != "translate"));
        let Some(&[object, start, end, reason]) = given.get(named..) else {
            let (wanted, given) = (4 + named, given.len());
            raise!(
                TYPE_ERROR,
                "function takes exactly {wanted} arguments ({given} given)"
            )
        };
        let check = |i: usize| {
            text_argument(format_args!("argument {}", i + 1), given[i]).map(drop)
        };
        (0..named + usize::from(self.verb != "decode")).try_for_each(check)?;
        let range = [word(start)?, word(end)?];
        check(named + 3)?;
        self.object.set(if self.verb == "decode" {
            as_bytes_object(object)?
        } else {
            object.new_ref()
        });
        self.encoding.set(given[..named].first().map(|encoding| encoding.new_ref()));
        self.reason.set(reason.new_ref());
        self.range.iter().zip(range).for_each(|(bound, n)| bound.set(n));
        Ok(())
    }

    /// What is at a position, and what such things are called.
    fn culprit(
        &self,
        object: &PyObject,
        at: Option<usize>,
    ) -> PyResult<(&str, Option<String>)> {
        let must_be = "UnicodeError 'object' attribute must be a";
        if self.verb == "decode" {
            let Some(data) = as_bytes(object) else {
                raise!(TYPE_ERROR, "{must_be} bytes")
            };
            return Ok((
                "byte",
                at.and_then(|i| data.get(i)).map(|byte| format!("{byte:#04x}")),
            ));
        }
        let Some(text) = downcast::<PyUnicodeObject>(object) else {
            raise!(TYPE_ERROR, "{must_be} string")
        };
        let found = at.and_then(|i| text.char_at(i));
        Ok(("character", found.map(|c| format!("'{}'", escape_by_number(c)))))
    }

    fn text(&self) -> PyResult<String> {
        let Some(object) = self.object.get() else { return Ok(String::new()) };
        let shown = |field: &Field| {
            field.get().map_or(Ok("<NULL>".into()), |value| str_of(&value))
        };
        let (reason, verb) = (shown(self.reason)?, self.verb);
        let codec = match verb {
            "translate" => String::new(),
            _ => format!("'{}' codec ", shown(self.encoding)?),
        };
        let (start, last) = (self.range[0].get(), self.range[1].get().wrapping_sub(1));
        let place = match self
            .culprit(&object, start.try_into().ok().filter(|_| start == last))?
        {
            (noun, Some(one)) => format!("{noun} {one} in position {start}"),
            (noun, None) => format!("{noun}s in position {start}-{last}"),
        };
        Ok(format!("{codec}can't {verb} {place}: {reason}"))
    }
}

fn as_bytes_object(obj: &PyObject) -> PyResult {
    match buffer(obj)? {
        _ if as_bytes(obj).is_some() => Ok(obj.new_ref()),
        Some(data) => Ok(bytes(&data)),
        None => raise!(
            TYPE_ERROR,
            "a bytes-like object is required, not '{}'",
            type_of(obj)
        ),
    }
}

pub fn install() {
    unicode_error!(EncodeError for UNICODE_ENCODE_ERROR, "encode");
    unicode_error!(DecodeError for UNICODE_DECODE_ERROR, "decode");
    unicode_error!(TranslateError for UNICODE_TRANSLATE_ERROR, "translate");
}
