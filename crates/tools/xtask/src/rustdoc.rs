//! The chapter crates' own documentation: making it, and linking to it.
//!
//! It has thousands of files, so it stays out of `src/`, which every rebuild copies.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use course::CHAPTERS;
use pages::{Page, files_under};

use crate::tools::{output_of, stdout_of};

/// Its folder in the site.
pub const FOLDER: &str = "api";

/// The setting by which a build tells the directives that the site will have it.
pub const SETTING: &str = "preprocessor.directives.rustdoc";

/// A folder of its own, so that it waits for no other build and holds no other crates.
const TARGET: &str = "target/api";

fn cargo_doc(root: &Path) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args(["doc", "--quiet", "--no-deps", "--lib", "--target-dir", TARGET]);
    cargo.args(CHAPTERS.map(|chapter| format!("--package={chapter}")));
    cargo.current_dir(root);
    cargo
}

fn output(root: &Path) -> PathBuf {
    root.join(TARGET).join("doc")
}

/// Makes it for a reader, who has no use for warnings, and says where it is.
pub fn make(root: &Path) -> Result<PathBuf> {
    stdout_of(&mut cargo_doc(root))?;
    Ok(output(root))
}

/// Makes it and copies it into `site`, with the notices that rustdoc writes for its own
/// fonts and scripts. A warning is an error.
pub fn publish(root: &Path, site: &Path) -> Result<()> {
    println!("Documenting the crates.");
    output_of(&mut cargo_doc(root))?;
    let made = output(root);
    for file in files_under(&made, "").iter().filter(|file| !file.ends_with(".lock")) {
        let copy = site.join(FOLDER).join(file);
        copy.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::copy(made.join(file), copy)
            .with_context(|| format!("cannot copy {}", file.display()))?;
    }
    Ok(())
}

/// The way from `page` to a crate, or to a function, macro or struct's method in it.
pub fn address(page: &Page, chapter: &str, anchor: Option<&str>) -> String {
    let file = match anchor {
        None => "index.html".into(),
        Some(anchor) => {
            match (anchor.strip_prefix("macro "), anchor.split_once("::")) {
                (Some(name), _) => format!("macro.{name}.html"),
                (_, Some((owner, name))) => {
                    format!("struct.{owner}.html#method.{name}")
                }
                _ => format!("fn.{anchor}.html"),
            }
        }
    };
    format!("{}{FOLDER}/{}/{file}", page.way_up(), chapter.replace('-', "_"))
}

/// `#rustdoc CHAPTER`: a sentence that leads to that crate's documentation.
pub fn pointer(
    root: &Path,
    page: &Page,
    chapter: &str,
    has_rustdoc: bool,
) -> Result<String> {
    let exists = root.join("crates").join(chapter).join("src/lib.rs").is_file();
    ensure!(exists, "there is no chapter crate `{chapter}`");
    Ok(if has_rustdoc {
        let address = address(page, chapter, None);
        format!(
            "Our side is in <a href=\"{address}\">the documentation of the `{chapter}` \
             crate</a>."
        )
    } else {
        format!("To look up our side, run `cargo doc --open --package {chapter}`.")
    })
}
