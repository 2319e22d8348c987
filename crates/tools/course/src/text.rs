//! Reading and writing text, and guessing at a mistyped word.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// A file's text, without a byte order mark or carriage returns.
pub fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path)
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// Makes a file hold `text`. If it does already, Cargo is given no reason to rebuild.
pub fn write(path: &Path, text: &str) -> Result<()> {
    if read(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::write(path, text))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Writes a file only if nothing has that name, and says whether it did.
pub fn write_new(path: &Path, text: &str) -> Result<bool> {
    let missing = path.symlink_metadata().is_err();
    if missing {
        write(path, text)?;
    }
    Ok(missing)
}

/// A sentence that offers the nearest of `known`, or nothing if none is near.
pub fn suggest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let typed = typed.to_lowercase();
    let score = |word: &str| {
        let part = typed.len() > 1 && (word.contains(&typed) || typed.contains(word));
        strsim::jaro_winkler(&typed, word) + f64::from(part)
    };
    let best = known.into_iter().max_by(|a, b| score(a).total_cmp(&score(b)));
    let near = best.filter(|word| score(word) > 0.75);
    near.map_or(String::new(), |word| format!(" Did you mean `{word}`?"))
}

/// The parts of a text that lines of `---` keep apart.
pub fn sections(text: &str) -> Vec<String> {
    text.split("\n---\n").map(|part| part.trim().into()).collect()
}
