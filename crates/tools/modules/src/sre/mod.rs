//! `_sre`: running the regular expressions that `re` has compiled.

mod engine;
mod found;
mod pattern;
mod replacing;

use rustpython_sre_engine::string::{lower_ascii, lower_unicode, upper_unicode};
use rustpython_sre_engine::{CODESIZE, MAXREPEAT, SRE_MAGIC};

use crate::prelude::*;

fn character(function: &str, args: Args) -> PyResult<u32> {
    Ok(built_ins::values::cutting::c_int(only_argument(function, args)?)? as u32)
}

static FUNCTIONS: &[PyMethodDef] = &[
    f("compile", pattern::compile),
    f("template", replacing::template),
    f("getcodesize", |_, _| Ok(count(CODESIZE))),
    f("ascii_iscased", |_, args| {
        let c = character("_sre.ascii_iscased", args)?;
        Ok(boolean(u8::try_from(c).is_ok_and(|c| c.is_ascii_alphabetic())))
    }),
    f("unicode_iscased", |_, args| {
        let c = character("_sre.unicode_iscased", args)?;
        Ok(boolean(c != lower_unicode(c) || c != upper_unicode(c)))
    }),
    f("ascii_tolower", |_, args| {
        Ok(int(lower_ascii(character("_sre.ascii_tolower", args)?).into()))
    }),
    f("unicode_tolower", |_, args| {
        Ok(int(lower_unicode(character("_sre.unicode_tolower", args)?).into()))
    }),
];

pub fn module() -> Module {
    install_once(&pattern::PATTERN_TYPE, install)?;
    let new = native_module("_sre", FUNCTIONS)?;
    new.add("MAGIC", count(SRE_MAGIC))?;
    new.add("CODESIZE", count(CODESIZE))?;
    new.add("MAXREPEAT", count(MAXREPEAT))?;
    new.add("MAXGROUPS", int((1 << 30) - 1)).map(|()| new)
}

fn install() {
    found::install();
    pattern::install();
    replacing::install();
}
