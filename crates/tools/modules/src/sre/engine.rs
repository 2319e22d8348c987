//! Giving the library's engine a string to search, and reading off what it found.

use std::ops::Range;

use built_ins::bytes::{buffer_argument, from_latin_1, latin_1};
use rustpython_sre_engine::{Request, State, StrDrive, StringCursor};

use crate::prelude::*;

/// Where the whole match lies, and then each group that took part.
pub struct Spans {
    pub groups: Vec<Option<Range<usize>>>,
    /// The group that closed last.
    pub last: Option<usize>,
}

impl Spans {
    pub fn whole(&self) -> Range<usize> {
        self.groups[0].clone().unwrap_or_default()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Match,
    FullMatch,
    Search,
}

/// The length of a string or of bytes, whatever a subclass says.
pub fn length(subject: &PyObject) -> PyResult<usize> {
    match downcast::<PyUnicodeObject>(subject) {
        Some(text) => Ok(text.count()),
        None if let Some(data) = buffer(subject)? => Ok(data.len()),
        None => raise!(
            TYPE_ERROR,
            "expected string or bytes-like object, got '{}'",
            type_of(subject)
        ),
    }
}

/// The characters at these positions. Bytes have one each.
pub fn text_at(subject: &PyObject, at: Range<usize>) -> PyResult<String> {
    Ok(match downcast::<PyUnicodeObject>(subject) {
        Some(text) if text.as_str().len() == text.count() => {
            text.as_str().get(at).unwrap_or("").into()
        }
        Some(text) => at.filter_map(|i| text.char_at(i)).collect(),
        None => {
            // A `bytearray` may have shrunk since it was searched.
            let data = buffer_argument(subject)?;
            latin_1(data.get(at.start..at.end.min(data.len())).unwrap_or(&[]))
        }
    })
}

/// A string or bytes, whichever `subject` is, with these characters.
pub fn same_kind(subject: &PyObject, text: &str) -> Owned {
    if as_str(subject).is_some() { string(text) } else { bytes(&from_latin_1(text)) }
}

/// `subject[at]`.
pub fn part(subject: &PyObject, at: Range<usize>) -> PyResult {
    let is_plain = type_of(subject).is(&STR_TYPE) || type_of(subject).is(&BYTES_TYPE);
    if is_plain && at.len() == length(subject)? {
        return Ok(subject.new_ref());
    }
    Ok(same_kind(subject, &text_at(subject, at)?))
}

enum Subject {
    Nothing,
    Text(Owned<PyUnicodeObject>),
    Bytes(Owned),
}

thread_local! {
    /// What is being searched. The engine asks for a character by its position alone.
    static SUBJECT: RefCell<Subject> = const { RefCell::new(Subject::Nothing) };
}

fn unit(position: usize) -> u32 {
    SUBJECT.with_borrow(|subject| match subject {
        Subject::Text(text) => text.char_at(position).map_or(0, u32::from),
        Subject::Bytes(data) => {
            as_bytes(data).and_then(|it| it.get(position)).map_or(0, |&it| it.into())
        }
        Subject::Nothing => 0,
    })
}

/// Reads [`SUBJECT`], of this length. The engine's own reader of UTF-8 would count its way
/// from the start of the text at every search.
#[derive(Clone, Copy)]
struct Reader(usize);

impl StrDrive for Reader {
    fn count(&self) -> usize {
        self.0
    }

    fn create_cursor(&self, n: usize) -> StringCursor {
        let mut cursor = StringCursor::default();
        cursor.position = n;
        cursor
    }

    fn adjust_cursor(&self, cursor: &mut StringCursor, n: usize) {
        cursor.position = n;
    }

    fn advance(cursor: &mut StringCursor) -> u32 {
        cursor.position += 1;
        Self::back_peek(cursor)
    }

    fn peek(cursor: &StringCursor) -> u32 {
        unit(cursor.position)
    }

    fn skip(cursor: &mut StringCursor, n: usize) {
        cursor.position += n;
    }

    fn back_advance(cursor: &mut StringCursor) -> u32 {
        cursor.position -= 1;
        Self::peek(cursor)
    }

    fn back_peek(cursor: &StringCursor) -> u32 {
        unit(cursor.position.wrapping_sub(1))
    }

    fn back_skip(cursor: &mut StringCursor, n: usize) {
        cursor.position -= n;
    }
}

/// Runs a pattern's code once. With `must_advance`, an empty match at the start is no good.
pub fn run(
    (code, groups): (&[u32], usize),
    subject: &PyObject,
    within: Range<usize>,
    mode: Mode,
    must_advance: bool,
) -> PyResult<Option<Spans>> {
    if within.start > within.end && mode == Mode::Match {
        unsupported!("a match that starts after its end");
    } else if within.start > within.end {
        return Ok(None);
    }
    let reader = Reader(length(subject)?);
    let mut request =
        Request::new(reader, within.start, within.end, code, mode == Mode::FullMatch);
    request.must_advance = must_advance;
    SUBJECT.set(match downcast::<PyUnicodeObject>(subject) {
        Some(text) => Subject::Text(text.new_ref()),
        None if as_bytes(subject).is_some() => Subject::Bytes(subject.new_ref()),
        None => Subject::Bytes(bytes(&buffer_argument(subject)?)),
    });
    let mut state = State::default();
    let is_found = if mode == Mode::Search {
        state.search(request)
    } else {
        state.py_match(&request)
    };
    SUBJECT.set(Subject::Nothing);
    Ok(is_found.then(|| {
        let group = |i| {
            let (start, end) = state.marks.get(i);
            Some(start.into_option()?..end.into_option()?)
        };
        let whole = Some(state.start..state.cursor.position);
        Spans {
            groups: [whole].into_iter().chain((0..groups).map(group)).collect(),
            last: state.marks.last_index().try_into().ok(),
        }
    }))
}
