//! `#card`: Python beside the signatures of the model's functions that do the same.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use course::items;
use html_escape::encode_text;
use pages::{Directive, Page};

use crate::{rows, rustdoc};

/// A list with an entry for each row. The names are links if the site `has_rustdoc`.
pub fn entries(
    root: &Path,
    page: &Page,
    directive: &Directive,
    has_rustdoc: bool,
) -> Result<String> {
    let form = ["CHAPTER:FILE", "ANCHOR", "its Python"];
    let entries = rows::each(page, directive, form, |[place, anchor, python]| {
        let (chapter, file) = place.split_once(':').context("write `CHAPTER:FILE`")?;
        let file = format!("crates/{chapter}/src/{file}");
        let source = fs::read_to_string(root.join(&file))
            .with_context(|| format!("cannot read {file}"))?;
        let Signature { before, name, after } =
            Signature::of(&source, anchor).context(file)?;
        let mut name = format!("<b>{name}</b>");
        if has_rustdoc {
            let address = rustdoc::address(page, chapter, Some(anchor));
            name = format!("<a href=\"{address}\">{name}</a>");
        }
        let (python, after) = (with_code(python), encode_text(&after));
        let id = anchor.replace("::", ".").replace(' ', ".");
        let rust = format!("<code>{before}{name}{after}</code>");
        Ok(format!("<dt id=\"{id}\">{python}</dt><dd>{rust}</dd>\n"))
    })?;
    Ok(format!("<dl>\n{}</dl>\n", entries.concat()))
}

/// How a function or macro is called, on one line and without `pub fn`.
struct Signature {
    before: &'static str,
    name: String,
    after: String,
}

impl Signature {
    fn of(source: &str, anchor: &str) -> Result<Self> {
        if let Some(name) = anchor.strip_prefix("macro ") {
            let start = *items::find(source, &[anchor])?[0][0].start();
            let mut lines = source.lines().skip(start);
            let rule = lines.find_map(|line| line.split_once(" =>"));
            let after = rule.context("the macro has no rule")?.0.trim().into();
            return Ok(Self { before: "", name: format!("{name}!"), after });
        }
        let shape = items::function(source, anchor)?.shape;
        ensure!(shape.visibility == "pub", "`{anchor}` is not public");
        let words: Vec<_> = source[shape.signature].split_whitespace().collect();
        let line = words.join(" ").replace("( ", "(").replace(", )", ")");
        let (qualifiers, rest) = line.split_once("fn ").context("it has no `fn`")?;
        let after = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let before = if qualifiers.contains("unsafe") { "unsafe " } else { "" };
        Ok(Self { before, name: anchor.into(), after: after.into() })
    }
}

/// HTML for text that has code between backticks.
fn with_code(text: &str) -> String {
    let part = |(i, part)| match i % 2 {
        0 => encode_text(part).into_owned(),
        _ => format!("<code>{}</code>", encode_text(part)),
    };
    text.split('`').enumerate().map(part).collect()
}
