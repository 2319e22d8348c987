//! The text of a program, and how to point at a part of it.

use ruff_text_size::{Ranged, TextRange, TextSize};

use crate::{Rejection, RejectionKind};

/// A line number, counting from one.
pub type Line = u32;
/// The span of a step that takes its span from whatever comes before it.
pub const NO_SPAN: Span = Span::on(0);

/// The lines that an instruction's source takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    /// The one that it is said to be on.
    pub first: Line,
    /// The one that it ends on.
    pub last: Line,
    /// Those of its operator, or of the two brackets of its call or subscript.
    pub anchors: Option<[Line; 2]>,
}

impl Span {
    pub(crate) const fn on(line: Line) -> Self {
        Span { first: line, last: line, anchors: None }
    }

    /// Whether a traceback has to show this line: it is at an end, or next to an anchor.
    pub fn shows(self, line: Line) -> bool {
        let is_near = |anchor: &Line| anchor.abs_diff(line) <= 1;
        line == self.first
            || line == self.last
            || self.anchors.iter().flatten().any(is_near)
    }
}

pub struct Source<'a> {
    pub text: &'a str,
    line_starts: Vec<usize>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let later_starts = text.match_indices('\n').map(|(at, _)| at + 1);
        Source { line_starts: [0].into_iter().chain(later_starts).collect(), text }
    }

    pub fn of(&self, node: impl Ranged) -> &str {
        &self.text[node.range()]
    }

    pub fn line_at(&self, offset: TextSize) -> Line {
        self.line_starts.partition_point(|&start| start <= offset.to_usize()) as Line
    }

    pub fn line_start(&self, offset: TextSize) -> TextSize {
        TextSize::new(self.line_starts[self.line_at(offset) as usize - 1] as u32)
    }

    fn position(&self, offset: TextSize) -> (Line, u32) {
        // No line comes after the last line ending.
        let offset =
            offset.min(TextSize::of(self.text.strip_suffix('\n').unwrap_or(self.text)));
        let end = self.text.floor_char_boundary(offset.to_usize());
        let before = &self.text[self.line_start(offset).to_usize()..end];
        (self.line_at(offset), before.chars().count() as u32 + 1)
    }

    pub fn reject(
        &self,
        kind: RejectionKind,
        range: TextRange,
        message: impl Into<String>,
    ) -> Rejection {
        let (start, end) = (self.position(range.start()), self.position(range.end()));
        Rejection { kind, message: message.into(), start, end }
    }

    pub fn error(&self, node: impl Ranged, message: impl Into<String>) -> Rejection {
        self.reject(RejectionKind::Syntax, node.range(), message)
    }

    pub fn unsupported(&self, node: impl Ranged, what: impl Into<String>) -> Rejection {
        self.reject(RejectionKind::Unsupported, node.range(), what)
    }
}
