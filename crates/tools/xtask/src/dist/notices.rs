//! Writing the licence notices of everything in the site into its `licences/` folder.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use pages::{files_under, slashed};
use regex::Regex;

use super::bundled::{self, Package};
use crate::tools::stdout_of;
use crate::wasm;

const INDEX: &str = include_str!("licences.txt");

/// The standard texts, from Rust's documentation, that a notice may only name.
const STANDARD: [&str; 3] = ["MIT.txt", "Apache-2.0.txt", "Unicode-3.0.txt"];

/// Gathers the notices from the packages themselves.
pub fn write(root: &Path, site: &Path) -> Result<()> {
    let folder = site.join("licences");
    fs::create_dir_all(folder.join("standard"))?;
    fs::write(folder.join("README.txt"), INDEX)?;
    fs::write(folder.join("python-library.txt"), modules::library::LICENCE)?;
    let copy = |from: &Path, to: &str| {
        fs::copy(from, folder.join(to))
            .with_context(|| format!("cannot copy the licence {}", from.display()))
    };
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        copy(&root.join(name), &format!("{name}.txt"))?;
    }
    let sysroot = stdout_of(Command::new(wasm::tool("rustc")).arg("--print=sysroot"))?;
    let rust = Path::new(sysroot.trim()).join("share/doc/rust");
    copy(&rust.join("COPYRIGHT-library.html"), "rust-standard-library.html")?;
    for name in STANDARD {
        copy(&rust.join("licenses").join(name), &format!("standard/{name}"))?;
    }
    for (name, packages) in [
        ("theme.txt", bundled::theme()?),
        ("module.txt", bundled::module()?),
        ("scripts.txt", bundled::scripts(site, &root.join("target/dist/npm"))?),
    ] {
        let by_title: BTreeMap<_, _> = packages.iter().map(|p| (&p.title, p)).collect();
        let notices = by_title.into_values().map(notice);
        fs::write(folder.join(name), notices.collect::<Result<String>>()?)?;
    }
    Ok(())
}

/// What a package says of itself, and then every licence file in it.
fn notice(package: &Package) -> Result<String> {
    let Package { title, facts, folder } = package;
    let rule = "=".repeat(78);
    let mut text = format!("{rule}\n{title}\n{}\n{rule}\n\n", facts.join("\n"));
    let files: Vec<_> = files_under(folder, "")
        .iter()
        .map(|file| slashed(file))
        .filter(|file| is_licence(file))
        .collect();
    for file in &files {
        let bytes = fs::read(folder.join(file))?;
        writeln!(
            text,
            "--- {file}\n\n{}\n",
            String::from_utf8_lossy(&bytes).trim_end()
        )?;
    }
    if files.is_empty() {
        let licence = format!("{}.txt", facts.first().map_or("", String::as_str));
        ensure!(STANDARD.contains(&licence.as_str()), "{title} has no licence file");
        writeln!(text, "The package has no licence file. See standard/{licence}.\n")?;
    }
    Ok(text)
}

fn is_licence(file: &str) -> bool {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        let name = r"(?i)(licen[cs]e|copying|copyright|notice)[^/.]*(\.(txt|md))?$";
        Regex::new(name).expect("the pattern is valid")
    });
    NAME.is_match(file) && !file.contains("node_modules/")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notice_of(licence: &str, files: &[&str]) -> Result<String> {
        let folder = tempfile::tempdir()?;
        for file in files {
            fs::write(folder.path().join(file), format!("text of {file}"))?;
        }
        let (title, facts) = ("dog 1.0".into(), vec![licence.into()]);
        notice(&Package { title, facts, folder: folder.path().into() })
    }

    #[test]
    fn a_notice_has_every_licence_file_and_no_code() {
        let text = notice_of("ISC", &["license.md", "NOTICE", "license.js"]).unwrap();
        assert!(text.contains("text of license.md") && text.contains("text of NOTICE"));
        assert!(!text.contains("license.js"));
    }

    #[test]
    fn a_package_with_no_licence_file_needs_a_standard_licence() {
        assert!(notice_of("MIT", &[]).unwrap().contains("standard/MIT.txt"));
        let error = notice_of("ISC", &[]).unwrap_err();
        assert_eq!(error.to_string(), "dog 1.0 has no licence file");
    }
}
