//! Finding the lines of a named item in a Rust file.
//!
//! An item's name is its anchor, so the chapter crates carry no markers.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};
use syn::spanned::Spanned;
use syn::{ImplItem, Item, TraitItem, Type};

/// Lines of a file, counted from one.
pub type Lines = RangeInclusive<usize>;

/// Something that a page can name.
struct Anchor {
    name: String,
    lines: Lines,
    /// The lines of the `impl` or `trait` that it is a member of.
    parent: Option<Lines>,
}

/// Parsing is most of the cost of a listing, so each text is parsed only once.
fn anchors_of(source: &str) -> Result<Arc<[Anchor]>> {
    static PARSED: Mutex<BTreeMap<String, Arc<[Anchor]>>> = Mutex::new(BTreeMap::new());
    let mut parsed = PARSED.lock().expect("nothing panics with it held");
    if !parsed.contains_key(source) {
        let file = syn::parse_file(source)?;
        parsed.insert(source.into(), file.items.iter().flat_map(anchors_in).collect());
    }
    Ok(parsed[source].clone())
}

/// The runs of lines to show for each name in `wanted`, doc comments left out. Members
/// come wrapped in the first and last lines of their `impl` or `trait`.
pub fn find(source: &str, wanted: &[&str]) -> Result<Vec<Vec<Lines>>> {
    let anchors = anchors_of(source)?;
    let mut found = Vec::new();
    for name in wanted {
        match anchors.iter().filter(|anchor| anchor.name == *name).collect::<Vec<_>>()[..]
        {
            [anchor] => found.push(anchor),
            [] => {
                let names: Vec<_> =
                    anchors.iter().map(|anchor| anchor.name.as_str()).collect();
                bail!("no anchor `{name}`; it has {}", names.join(", "));
            }
            _ => bail!("more than one `{name}`"),
        }
    }
    let text: Vec<_> = source.lines().map(str::trim).collect();
    let shown = |(i, anchor): (usize, &&Anchor)| {
        let mut lines: Vec<_> = anchor.lines.clone().collect();
        if let Some(parent) = &anchor.parent {
            let shares = |other: Option<&&Anchor>| {
                other.is_some_and(|o| o.parent == anchor.parent)
            };
            if !shares(found[..i].last()) {
                let opens = |&n: &usize| {
                    text[n - 1].ends_with('{') && !text[n - 1].starts_with("//")
                };
                lines.splice(
                    0..0,
                    *parent.start()..=parent.clone().find(opens).unwrap_or(0),
                );
            }
            lines.extend((!shares(found.get(i + 1))).then_some(*parent.end()));
        }
        lines.retain(|&n| !is_for_tools(text[n - 1]));
        lines
            .chunk_by(|a, b| a + 1 == *b)
            .map(|run| run[0]..=run[run.len() - 1])
            .collect()
    };
    Ok(found.iter().enumerate().map(shown).collect())
}

/// Lines that speak to rustdoc, the linter or the optimiser. The prose does rustdoc's job.
fn is_for_tools(line: &str) -> bool {
    let starts =
        ["///", "#[inline", "#[cold", "#[expect(", "#[track_caller", "#[rustfmt"];
    starts.iter().any(|start| line.starts_with(start))
}

fn lines_of(syntax: &impl Spanned) -> Lines {
    syntax.span().start().line..=syntax.span().end().line
}

fn anchors_in(item: &Item) -> Vec<Anchor> {
    let mut members = Vec::new();
    let name = match item {
        Item::Const(item) => item.ident.to_string(),
        Item::Enum(item) => item.ident.to_string(),
        Item::Fn(item) => item.sig.ident.to_string(),
        Item::Static(item) => item.ident.to_string(),
        Item::Struct(item) => item.ident.to_string(),
        Item::Type(item) => item.ident.to_string(),
        Item::Macro(item) => match &item.ident {
            Some(name) => format!("macro {name}"),
            None => format!("{}!", last_word(&item.mac.path)),
        },
        Item::Trait(item) => {
            for member in &item.items {
                if let TraitItem::Fn(f) = member {
                    members.push((
                        format!("{}::{}", item.ident, f.sig.ident),
                        lines_of(f),
                    ));
                }
            }
            item.ident.to_string()
        }
        Item::Impl(item) => {
            let Type::Path(owner) = &*item.self_ty else { return Vec::new() };
            let owner = last_word(&owner.path);
            for member in &item.items {
                if let ImplItem::Fn(f) = member {
                    members.push((format!("{owner}::{}", f.sig.ident), lines_of(f)));
                }
            }
            match &item.trait_ {
                Some((_, path, _)) => format!("impl {} for {owner}", last_word(path)),
                None => format!("impl {owner}"),
            }
        }
        _ => return Vec::new(),
    };
    let member = |(name, lines)| Anchor { name, lines, parent: Some(lines_of(item)) };
    let whole = Anchor { name, lines: lines_of(item), parent: None };
    [whole].into_iter().chain(members.into_iter().map(member)).collect()
}

fn last_word(path: &syn::Path) -> String {
    path.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default()
}
