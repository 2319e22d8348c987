//! Finding the packages that other people's parts of the site came from.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use pages::{files_under, slashed};
use regex::Regex;
use serde_json::Value;

use crate::packages::{self, Crate};
use crate::tools::stdout_of;
use crate::wasm;

/// A package, from Cargo or npm, that is unpacked on this machine.
pub struct Package {
    /// Its name and version.
    pub title: String,
    /// What its manifest says of its licence, its authors and its source.
    pub facts: Vec<String>,
    pub folder: PathBuf,
}

impl From<Crate> for Package {
    fn from(package: Crate) -> Self {
        let facts = package.license.into_iter().chain(package.authors);
        Self {
            title: format!("{} {}", package.name, package.version),
            facts: facts.chain(package.repository).collect(),
            folder: package.manifest_path.with_file_name(""),
        }
    }
}

/// The crates that mdBook's templates, styles and icons come from.
pub fn theme() -> Result<Vec<Package>> {
    let names = ["mdbook-html", "font-awesome-as-a-crate"];
    names.into_iter().map(|name| Ok(packages::named(name)?.into())).collect()
}

/// The crates that are linked into the WebAssembly module, other than the book's own.
pub fn module() -> Result<Vec<Package>> {
    let edges = "--edges=normal,no-proc-macro";
    let tree =
        ["tree", "--package=lab", "--prefix=none", edges, "--target", wasm::TARGET];
    let tree = packages::cargo(&tree)?;
    let linked = |package: &Crate| {
        let words = [&package.name, &format!("v{}", package.version)];
        tree.lines().any(|line| line.split(' ').take(2).eq(words))
    };
    let all = packages::for_target(wasm::TARGET)?.into_iter();
    Ok(all.filter(|p| p.source.is_some() && linked(p)).map(Package::from).collect())
}

/// Each minified script: its npm package, how its file's name starts, and what comes
/// before its version in that file.
const SCRIPTS: [(&str, &str, &str); 3] = [
    ("clipboard", "clipboard", "clipboard.js v"),
    ("highlight.js", "highlight", "Highlight.js "),
    ("mermaid", "vendor/mermaid", r#"name:"mermaid",version:""#),
];

/// The npm packages of the minified scripts in `site`, and all that they depend on.
/// The crates that carry the scripts leave their licences out, so this unpacks the same
/// versions in `folder`. None of their code is run.
pub fn scripts(site: &Path, folder: &Path) -> Result<Vec<Package>> {
    let files = files_under(site, ".js");
    let mut wanted = serde_json::Map::new();
    for (name, start, before) in SCRIPTS {
        let file = files.iter().find(|file| slashed(file).starts_with(start));
        let file = file.with_context(|| format!("the site has no copy of {name}"))?;
        let script = fs::read_to_string(site.join(file))?;
        let pattern = Regex::new(&format!(r"{}([0-9.]+)", regex::escape(before)))?;
        let found = pattern.captures(&script);
        let found =
            found.with_context(|| format!("{name} does not give its version"))?;
        wanted.insert(name.into(), found[1].into());
    }
    fs::create_dir_all(folder)?;
    let manifest = serde_json::json!({"private": true, "dependencies": wanted});
    fs::write(folder.join("package.json"), manifest.to_string())?;
    let npm = |arguments: &[&str]| {
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        stdout_of(npm.args(arguments).current_dir(folder)).context(
            "the scripts' licences are fetched with npm, which comes with Node.js",
        )
    };
    npm(&["install", "--ignore-scripts", "--no-audit", "--no-fund"])?;
    let query = npm(&["query", r#":root *:not([name^="@types/"])"#])?;
    Ok(serde_json::from_str::<Vec<Value>>(&query)?.iter().map(from_npm).collect())
}

fn from_npm(package: &Value) -> Package {
    let text = |pointer| package.pointer(pointer).and_then(Value::as_str);
    let facts =
        ["/license", "/author", "/author/name", "/repository", "/repository/url"];
    Package {
        title: ["/name", "/version"].map(|key| text(key).unwrap_or("")).join(" "),
        facts: facts.into_iter().filter_map(text).map(String::from).collect(),
        folder: text("/path").unwrap_or("").into(),
    }
}
