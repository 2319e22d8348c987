//! Finding the lines of a named item in a Rust file.
//!
//! An item's name is its anchor, so the chapter crates carry no markers.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, bail};
use syn::spanned::Spanned;
use syn::{Block, ImplItem, Item, Signature, TraitItem, Type, Visibility};

/// Lines of a file, counted from one.
pub type Lines = RangeInclusive<usize>;

/// Something that a page can name.
struct Anchor {
    name: String,
    lines: Lines,
    /// The lines of the `impl` or `trait` that it is a member of.
    parent: Option<Lines>,
    /// If it is a function, how it is written.
    function: Option<Shape>,
}

/// A function's parts, as bytes of its file.
#[derive(Clone)]
pub struct Shape {
    /// `pub`, `pub(crate)` or nothing.
    pub visibility: String,
    /// From `fn` or `unsafe fn` to the result's type.
    pub signature: Range<usize>,
    /// From one brace to the other.
    pub body: Range<usize>,
}

impl Shape {
    fn of(
        visibility: &Visibility,
        signature: &Signature,
        body: &Block,
    ) -> Option<Self> {
        Some(Self {
            visibility: visibility.span().source_text().unwrap_or_default(),
            signature: signature.span().byte_range(),
            body: body.span().byte_range(),
        })
    }
}

/// A function that [`function`] has found.
pub struct Function {
    /// Its lines, with its doc comment.
    pub lines: Lines,
    /// The lines of the `impl` that it is in, if any.
    pub parent: Option<Lines>,
    /// Its parts.
    pub shape: Shape,
}

/// The function that `name` is the anchor of.
pub fn function(source: &str, name: &str) -> Result<Function> {
    let anchors = anchors_of(source)?;
    let Anchor { lines, parent, function, .. } = only(&anchors, name)?;
    let shape =
        function.clone().with_context(|| format!("`{name}` is not a function"))?;
    Ok(Function { lines: lines.clone(), parent: parent.clone(), shape })
}

fn only<'a>(anchors: &'a [Anchor], name: &str) -> Result<&'a Anchor> {
    match anchors.iter().filter(|anchor| anchor.name == name).collect::<Vec<_>>()[..] {
        [anchor] => Ok(anchor),
        [] => {
            let names: Vec<_> =
                anchors.iter().map(|anchor| anchor.name.as_str()).collect();
            bail!("no anchor `{name}`; it has {}", names.join(", "));
        }
        _ => bail!("more than one `{name}`"),
    }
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
    let found =
        wanted.iter().map(|name| only(&anchors, name)).collect::<Result<Vec<_>>>()?;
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
        Item::ForeignMod(_) => "extern".into(),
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
                        None,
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
                    let shape = Shape::of(&f.vis, &f.sig, &f.block);
                    members.push((
                        format!("{owner}::{}", f.sig.ident),
                        lines_of(f),
                        shape,
                    ));
                }
            }
            match &item.trait_ {
                Some((_, path, _)) => format!("impl {} for {owner}", last_word(path)),
                None => format!("impl {owner}"),
            }
        }
        _ => return Vec::new(),
    };
    let member = |(name, lines, function)| Anchor {
        name,
        lines,
        parent: Some(lines_of(item)),
        function,
    };
    let function = match item {
        Item::Fn(f) => Shape::of(&f.vis, &f.sig, &f.block),
        _ => None,
    };
    let whole = Anchor { name, lines: lines_of(item), parent: None, function };
    [whole].into_iter().chain(members.into_iter().map(member)).collect()
}

fn last_word(path: &syn::Path) -> String {
    path.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default()
}
