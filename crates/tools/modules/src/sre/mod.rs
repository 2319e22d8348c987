//! `_sre`: running the regular expressions that `re` has compiled.

mod code;
mod engine;
mod found;
mod matcher;
mod pattern;
mod program;
mod replacing;

use self::code::{Case, MAGIC, MAXREPEAT};
use crate::prelude::*;

/// The number that a function was given, and its character unless it is a surrogate.
fn character(args: Args) -> PyResult<(i64, Option<char>)> {
    let n = word(only_argument("_sre", args)?)?;
    Ok((n, n.try_into().ok().and_then(char::from_u32)))
}

fn is_cased(case: Case, args: Args) -> PyResult {
    Ok(boolean(
        character(args)?.1.is_some_and(|c| c != case.lower(c) || c != case.upper(c)),
    ))
}

fn lower(case: Case, args: Args) -> PyResult {
    let (n, c) = character(args)?;
    Ok(int(c.map_or(n, |c| u32::from(case.lower(c)).into())))
}

static FUNCTIONS: &[PyMethodDef] = &[
    f("compile", pattern::compile),
    f("template", replacing::template),
    f("ascii_iscased", |_, args| is_cased(Case::Ascii, args)),
    f("unicode_iscased", |_, args| is_cased(Case::Unicode, args)),
    f("ascii_tolower", |_, args| lower(Case::Ascii, args)),
    f("unicode_tolower", |_, args| lower(Case::Unicode, args)),
];

pub fn module() -> Module {
    install_once(&pattern::PATTERN_TYPE, install)?;
    let new = native_module("_sre", FUNCTIONS)?;
    new.add("MAGIC", int(MAGIC))?;
    new.add("CODESIZE", count(size_of::<u32>()))?;
    new.add("MAXREPEAT", int(MAXREPEAT.into()))?;
    new.add("MAXGROUPS", int((1 << 30) - 1)).map(|()| new)
}

fn install() {
    found::install();
    pattern::install();
    replacing::install();
}
