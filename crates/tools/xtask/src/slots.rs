//! `#slots`: a table of a struct's fields, from the recording, the model and notes.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pages::{Directive, Page};

use crate::cpython::{MODELLED, recorded_layouts};
use crate::{headings, rows};

/// The ways in which a field can be inherited. The page explains each.
const RULES: [&str; 6] = ["MRO", "base", "pair", "GC", "special", "no"];

/// The name of a struct, and then one note to a line for each of its fields.
pub fn table(root: &Path, page: &Page, directive: &Directive) -> Result<String> {
    let name = directive.argument.lines().next().unwrap_or_default().trim();
    let layouts = recorded_layouts(root, MODELLED)?;
    let fields = &layouts
        .get(name)
        .with_context(|| format!("no struct called `{name}` is recorded"))?
        .fields;
    let summary = fs::read_to_string(root.join("src/SUMMARY.md"))?;

    let mut notes = BTreeMap::new();
    let form = ["FIELD", "RULE", "CHAPTER", "PURPOSE"];
    rows::each(page, directive, form, |[field, rule, chapter, purpose]| {
        ensure!(fields.iter().any(|f| f.0 == field), "{name} has no field `{field}`");
        ensure!(RULES.contains(&rule), "`{rule}` is not one of {}", RULES.join(", "));
        let link = chapter_link(root, &summary, page, chapter)?;
        let note = [purpose.into(), rule.into(), link];
        ensure!(notes.insert(field, note).is_none(), "`{field}` has two notes");
        Ok(())
    })?;

    let (mut lines, mut bare) = (Vec::new(), Vec::new());
    for (field, offset, _) in fields {
        match notes.remove(field.as_str()) {
            Some([purpose, rule, chapter]) => lines.push([
                offset.to_string(),
                with_dunders(field),
                purpose,
                rule,
                chapter,
            ]),
            None => bare.push(field.as_str()),
        }
    }
    ensure!(bare.is_empty(), "{name} has no note for `{}`", bare.join("`, `"));
    Ok(rows::table(["At", "Field and dunders", "Purpose", "Rule", "Ch."], lines))
}

/// The fields that a `#slots` has notes for. Each is the anchor of its row.
pub fn fields<'a>(directive: &Directive<'a>) -> impl Iterator<Item = &'a str> {
    directive.argument.lines().filter_map(|row| Some(row.split_once(" | ")?.0.trim()))
}

/// A chapter's number, as a link to `CHAPTER` or to `CHAPTER/PAGE#SECTION`. `none` stands
/// for no chapter.
fn chapter_link(
    root: &Path,
    summary: &str,
    page: &Page,
    place: &str,
) -> Result<String> {
    if place == "none" {
        return Ok(String::new());
    }
    let (slug, rest) = place.split_once('/').unwrap_or((place, "index"));
    let mut chapters = summary.lines().filter(|line| line.starts_with("- ["));
    let index = chapters
        .position(|line| line.contains(&format!("({slug}/index.md)")))
        .with_context(|| format!("there is no chapter `{slug}`"))?;
    let (name, anchor) = rest.split_once('#').unwrap_or((rest, ""));
    let file = format!("{slug}/{name}.md");
    let text = fs::read_to_string(root.join("src").join(&file))
        .with_context(|| format!("there is no page `{file}`"))?;
    let link = format!("[{}]({}{file}", index + 1, page.way_up());
    if anchor.is_empty() {
        return Ok(link + ")");
    }
    let title = headings::find(&text, anchor)
        .with_context(|| format!("{file} has no section `{anchor}`"))?;
    Ok(format!("{link}#{anchor} \"{}\")", title.replace('`', "").replace('"', "\\\"")))
}

fn with_dunders(field: &str) -> String {
    let slots = special_methods::slot_defs().filter(|slot| slot.name() == field);
    let dunders: Vec<_> =
        slots.flat_map(|slot| slot.dunders()).map(|name| format!("`{name}`")).collect();
    let name = format!("<strong id=\"{field}\">`{field}`</strong>");
    if dunders.is_empty() {
        return name;
    }
    format!("{name}<br>{}", dunders.join(" "))
}
