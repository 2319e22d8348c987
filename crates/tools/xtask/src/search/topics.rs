//! The book's index: what each section is about, in a newcomer's words.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

const FILE: &str = "src/topics.txt";

/// The topics of each address. Each line must name one of `addresses`.
pub fn read(root: &Path, addresses: &[&str]) -> Result<BTreeMap<String, Vec<String>>> {
    let text = fs::read_to_string(root.join(FILE)).unwrap_or_default();
    let mut topics: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (number, line) in (1..).zip(text.lines()) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (link, list) = line.split_once(" | ").with_context(|| {
            format!("{FILE}:{number}: write `PAGE#SECTION | TOPIC; TOPIC`")
        })?;
        let address = super::resolve(Path::new(""), link);
        ensure!(
            addresses.contains(&&*address),
            "{FILE}:{number}: there is no section `{link}`"
        );
        topics.entry(address).or_default().extend(list.split("; ").map(String::from));
    }
    Ok(topics)
}
