//! Turning the book's directives into captions and mdBook's own includes.

use std::ops::Range;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use pages::{Directive, Page, Problem};

use crate::rows::AtRow;
use crate::{
    arenas, card, counterpart_table, example, figure, include, lab, listing, memory,
    message, plain, quiz, rustdoc, slots, source, stages, twins, versions,
};

/// The page with its directives expanded and its examples and diagrams framed.
pub fn page(
    root: &Path,
    page: &Page,
    has_rustdoc: bool,
    problems: &mut Vec<Problem>,
) -> String {
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    let mut places = quiz::Places::default();
    for directive in page.directives() {
        match expand(root, page, &directive, has_rustdoc, &mut places) {
            Ok(text) => edits.push((directive.range, text)),
            Err(error) => {
                let row = error.downcast_ref::<AtRow>();
                let offset = row.map_or(directive.range.start, |row| row.offset);
                problems.push(page.problem(offset, format!("{error:#}")))
            }
        }
    }
    problems.extend(quiz::shortage(page));
    for block in page.blocks() {
        edits.extend(twins::columns(root, page, &block).into_iter().flatten());
        if let Some(text) = figure::framed(root, page, &block) {
            edits.push((figure::extent(page, &block), text));
        }
    }
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let mut text = page.text.clone();
    for (range, replacement) in edits.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    text
}

fn expand(
    root: &Path,
    page: &Page,
    directive: &Directive,
    has_rustdoc: bool,
    places: &mut quiz::Places,
) -> Result<String> {
    let (name, argument) = (directive.name, directive.argument);
    ensure!(!argument.contains("{{#"), "`#{name}` is not closed");
    match name {
        "listing" => listing::framed(root, page, argument),
        "python" => example::with_output(root, page, argument),
        "plain" => plain::folded(root, page, argument),
        "card" => card::entries(root, page, directive, has_rustdoc),
        "rustdoc" => rustdoc::pointer(root, page, argument, has_rustdoc),
        "quiz" => quiz::question(root, page, directive, places),
        "memory" => memory::diagram(argument),
        "arenas" => arenas::picture(argument),
        "counterparts" => counterpart_table::table(root, argument),
        "slots" => slots::table(root, page, directive),
        "versions" => versions::answers(root, page, directive),
        "dating" => versions::dating(root, page, directive),
        "fields" => versions::fields(root, argument),
        "changed-fields" => versions::changed_fields(root, argument),
        "puzzle" => lab::puzzle_link(root, argument),
        "lab" => lab::link(root, page, argument),
        "message" => message::heading(root, page, argument),
        "source" => Ok(source::whereabouts(root, page)),
        "lab-exercises" => lab::exercises(root, page),
        "stages" => stages::tasks(root, argument),
        "stage-links" => stages::links(root, page, argument),
        "cures" => stages::cures(root),
        "blank" => stages::blank(root, argument),
        "include" => include::checked(root, page, argument),
        _ => bail!("there is no directive `#{name}`"),
    }
}
