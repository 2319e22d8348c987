//! The ways of cutting up text that `str`, `bytes` and `bytearray` have in common.

use std::ops::{Index, Range};

use memchr::memmem;

use crate::prelude::*;

/// UTF-8 or plain bytes. One run of UTF-8 can only be found in another at the start of a
/// character, so searching treats the two alike.
pub trait Text: AsRef<[u8]> + Index<Range<usize>, Output = Self> {
    /// Each character or byte, and where it lies.
    fn units(&self) -> impl DoubleEndedIterator<Item = (Range<usize>, char)>;
    /// Whether `split()` cuts at this.
    fn is_space(c: char) -> bool;
    /// Whether `splitlines()` cuts at this.
    fn ends_line(c: char) -> bool;

    /// Its length in bytes.
    fn size(&self) -> usize {
        self.as_ref().len()
    }

    /// What comes before these positions, and what comes after.
    fn around(&self, gap: Range<usize>) -> [&Self; 2] {
        [&self[0..gap.start], &self[gap.end..self.size()]]
    }
}

impl Text for str {
    fn units(&self) -> impl DoubleEndedIterator<Item = (Range<usize>, char)> {
        self.char_indices().map(|(i, c)| (i..i + c.len_utf8(), c))
    }

    fn is_space(c: char) -> bool {
        matches!(c, '\t'..='\r' | '\x1c'..=' ') || !c.is_ascii() && c.is_whitespace()
    }

    fn ends_line(c: char) -> bool {
        matches!(c, '\n'..='\r' | '\x1c'..='\x1e' | '\u{85}' | '\u{2028}' | '\u{2029}')
    }
}

impl Text for [u8] {
    fn units(&self) -> impl DoubleEndedIterator<Item = (Range<usize>, char)> {
        self.iter().enumerate().map(|(i, &byte)| (i..i + 1, byte.into()))
    }

    fn is_space(c: char) -> bool {
        matches!(c, ' ' | '\t'..='\r')
    }

    fn ends_line(c: char) -> bool {
        matches!(c, '\n' | '\r')
    }
}

/// The end that a method works from.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// The start, as for `split`.
    Left,
    /// The end, as for `rsplit`.
    Right,
}

/// How many times at most. A negative number sets no limit.
pub fn limit(given: Option<&PyObject>) -> PyResult<usize> {
    Ok(given.map_or(Ok(-1), word)?.try_into().unwrap_or(usize::MAX))
}

#[inline]
fn first_unit<T: Text + ?Sized>(
    text: &T,
    from: End,
    test: impl Fn(char) -> bool,
) -> Option<Range<usize>> {
    let (mut units, test) = (text.units(), |(_, c): &(_, char)| test(*c));
    if from == End::Left { units.find(test) } else { units.rfind(test) }.map(|it| it.0)
}

/// What is left when the characters that `goes` picks are taken from these ends.
#[inline]
pub fn trim<'a, T: Text + ?Sized>(
    text: &'a T,
    ends: &[End],
    goes: impl Fn(char) -> bool,
) -> &'a T {
    ends.iter().fold(text, |text, &end| match first_unit(text, end, |c| !goes(c)) {
        Some(kept) if end == End::Left => &text[kept.start..text.size()],
        Some(kept) => &text[0..kept.end],
        None => &text[0..0],
    })
}

/// Where `wanted` first lies, looking from one end.
pub fn locate(text: &[u8], wanted: &[u8], from: End) -> Option<Range<usize>> {
    let at = match (wanted, from) {
        ([byte], End::Left) => memchr::memchr(*byte, text),
        ([byte], End::Right) => memchr::memrchr(*byte, text),
        (_, End::Left) => find_run(text, wanted),
        (_, End::Right) => memmem::rfind(text, wanted),
    };
    at.map(|at| at..at + wanted.len())
}

/// The library's search takes a while to get ready, so the first few places are tried without.
fn find_run(text: &[u8], wanted: &[u8]) -> Option<usize> {
    const FEW: usize = 8;
    let Some(&first) = wanted.first() else { return Some(0) };
    let mut from = 0;
    for _ in 0..FEW {
        from += memchr::memchr(first, &text[from..])?;
        if text[from..].starts_with(wanted) {
            return Some(from);
        }
        from += 1;
    }
    memmem::find(&text[from..], wanted).map(|at| from + at)
}

/// Each place where `wanted` lies, with none overlapping. It must not be empty.
pub fn places<'a>(
    text: &'a str,
    wanted: &'a str,
) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let found = locate(&text.as_bytes()[from..], wanted.as_bytes(), End::Left)?;
        let start = from + found.start;
        from = start + wanted.len();
        Some(start..from)
    })
}

/// Makes up to `most` cuts, at a separator or else at runs of white space.
pub fn split<'a, T: Text + ?Sized>(
    mut text: &'a T,
    by: Option<&T>,
    most: usize,
    from: End,
) -> PyResult<Vec<&'a T>> {
    if by.is_some_and(|by| by.size() == 0) {
        raise!(VALUE_ERROR, "empty separator");
    }
    let mut parts = Vec::with_capacity(12);
    loop {
        let gap = match by {
            Some(by) => locate(text.as_ref(), by.as_ref(), from),
            None => {
                text = trim(text, &[from], T::is_space);
                first_unit(text, from, T::is_space)
            }
        };
        let Some(gap) = gap.filter(|_| parts.len() < most) else { break };
        let [before, after] = text.around(gap);
        parts.push(if from == End::Left { before } else { after });
        text = if from == End::Left { after } else { before };
    }
    parts.extend(Some(text).filter(|rest| by.is_some() || rest.size() > 0));
    if from == End::Right {
        parts.reverse();
    }
    Ok(parts)
}

/// `splitlines`, given its arguments.
pub fn lines<'a, T: Text + ?Sized>(
    mut text: &'a T,
    args: Args,
) -> PyResult<Vec<&'a T>> {
    let [keep_ends] = signature("splitlines", ["keepends"], 0, args)?;
    let (keep_ends, mut lines) = (keep_ends.map_or(Ok(false), is_true)?, Vec::new());
    while text.size() > 0 {
        let mut gap = first_unit(text, End::Left, T::ends_line)
            .unwrap_or(text.size()..text.size());
        gap.end += usize::from(text.as_ref()[gap.start..].starts_with(b"\r\n"));
        lines.push(&text[0..if keep_ends { gap.end } else { gap.start }]);
        text = text.around(gap)[1];
    }
    Ok(lines)
}

/// `expandtabs`, given its arguments.
pub fn expand_tabs<T: Text + ?Sized>(text: &T, args: Args) -> PyResult<Vec<u8>> {
    let [tab] = signature("expandtabs", ["tabsize"], 0, args)?;
    let tab = size_from(tab.map_or(Ok(8), c_int)?.into());
    let (mut output, mut column) = (Vec::new(), 0);
    for (place, c) in text.units() {
        if c == '\t' {
            let spaces = if tab == 0 { 0 } else { tab - column % tab };
            output.resize(check_size(output.len() + spaces)?, b' ');
            column += spaces;
        } else {
            output.extend(&text.as_ref()[place]);
            column = if matches!(c, '\n' | '\r') { 0 } else { column + 1 };
        }
    }
    Ok(output)
}

/// An argument that has to fit in 32 bits.
pub fn c_int(value: &PyObject) -> PyResult<i32> {
    clipped(value)?.try_into().map_err(|_| {
        PyErr::new(&OVERFLOW_ERROR, "Python int too large to convert to C int")
    })
}

/// The padding on the left and on the right, for `ljust` (`<`), `rjust` or `center` (`^`).
pub fn margins(length: usize, width: usize, align: char) -> [usize; 2] {
    let room = width.saturating_sub(length);
    let left = match align {
        '<' => 0,
        // The odd one goes on the left when the width is odd, unlike in a format.
        '^' => room / 2 + (room & width & 1),
        _ => room,
    };
    [left, room - left]
}
