//! Setting a Rust example beside the Python program that prints the same.

use std::ops::Range;
use std::path::Path;

use pages::{Block, Example, Page, Recording};

use crate::{example, figure};

/// How many characters fit across the two columns of `theme/code.css`.
const ROOM: usize = 135;

/// A column is never narrower than this, which its buttons need.
const NARROWEST: usize = 34;

/// How many words may stand between the two, and still go at the head of the second.
const MOST_WORDS: usize = 90;

/// What to insert, and where, to make two columns of a twin and its program.
///
/// A program that comes just before its twin is the first column. One from further back
/// is shown again, and the theme hides that copy when there is no room for it.
pub fn columns(
    root: &Path,
    page: &Page,
    block: &Block,
) -> Option<[(Range<usize>, String); 3]> {
    let Example::Twin(file) = block.example().ok()?? else { return None };
    let example = page.folder().join(file);
    let python = width(&Recording::of(root, &example).program().ok()?);
    let rust = width(&block.code);
    let at_margin = page.text[..block.offset].ends_with('\n');
    if python + rust > ROOM || !at_margin {
        return None;
    }
    // Each column's padding is about four characters wide.
    let shares = format!("--columns: {}fr {}fr", python + 4, rust + 4);
    let open = format!("<div class=\"twins\" style=\"{shares}\">\n\n");
    let (start, first_column) = match just_before(page, block, &example) {
        Some(directive) => (directive, open),
        None => (
            block.offset..block.offset,
            open + &example::reminder(root, page, &example),
        ),
    };
    let end = figure::extent(page, block).end;
    Some([
        (start.start..start.start, first_column),
        (start.end..start.end, "\n<div>\n\n".into()),
        (end..end, "\n</div></div>\n".into()),
    ])
}

fn width(code: &str) -> usize {
    code.lines().map(|line| line.chars().count()).fold(NARROWEST, usize::max)
}

/// The directive that shows `example`, if only a little prose parts it from the block.
fn just_before(page: &Page, block: &Block, example: &Path) -> Option<Range<usize>> {
    let mut directives = page.directives().into_iter();
    let last = directives.rfind(|directive| directive.range.end <= block.offset)?;
    let between = &page.text[last.range.end..block.offset];
    let only_prose = !between.contains("\n```")
        && !between.lines().any(|line| line.starts_with(['#', '>', '<', '|']));
    let shown = last.name == "python" && example::shown_by(page, &last)? == example;
    let brief = between.split_whitespace().count() <= MOST_WORDS;
    (shown && only_prose && brief).then_some(last.range)
}
