//! The Cargo manifests of a learner's folder: one package for their exercises, one for each
//! chapter of their model, and those that run Python on it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
use course::{CHAPTERS, number_in_model, text};

use crate::book::Book;
use crate::exercise::{Exercise, Kind};
use crate::model::PLACE;

/// The book's packages that have to be built again on top of the learner's chapters.
const ON_TOP: &[&str] = &[
    "tools/built-ins",
    "tools/machine",
    "tools/modules",
    "tools/interpreter",
    "tools/runner",
];

/// Every package that is built in the learner's folder.
fn own_packages() -> impl Iterator<Item = &'static str> {
    course::model().map(|(_, package)| package).chain(ON_TOP.iter().copied())
}

/// The version of the learner's packages. It tells them from the book's, and from those of
/// any other folder that shares a build directory.
fn version(root: &Path) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    root.canonicalize()?.hash(&mut hasher);
    Ok(format!("0.0.0+{:x}", hasher.finish()))
}

const HEAD: &str = "\
# Written by `cargo study`, and again whenever the book moves or gains an exercise.

[profile.dev]
debug = \"line-tables-only\"

# An unfinished exercise would be full of these.
[lints.rust]
dead_code = \"allow\"
unused_macros = \"allow\"
unused_variables = \"allow\"

[workspace.lints.rust]
warnings = \"allow\"
";

/// A JSON string is a TOML string too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Where one of the learner's packages is, from the top of their folder. An editor looks for
/// a crate's modules beside its manifest, so a chapter's is among the learner's own files.
pub fn home(package: &str) -> String {
    match number_in_model(package) {
        Some(number) => format!("model/{number}-{package}"),
        None => format!("{PLACE}/{}", package.trim_start_matches("tools/")),
    }
}

fn test(exercise: &Exercise, way_up: &str) -> String {
    let name = &exercise.name;
    format!(
        "\n[[test]]\nname = \"{name}\"\npath = \"{way_up}.study/checks/{name}/main.rs\"\n"
    )
}

/// The manifest at the top. It has a test for each exercise, and a feature for each chapter,
/// so that checking an early exercise does not compile the later crates.
pub fn top(book: &Book, place: &str, root: &Path) -> Result<String> {
    let package = "\n[package]\nname = \"my-exercises\"\nversion.workspace = true\n\
                   edition = \"2024\"\n";
    let mut dependencies = String::from("\n[dependencies]\n");
    let mut features =
        format!("\n[features]\ndefault = [\"chapter-{}\"]\n", CHAPTERS.len());
    for (before, name) in CHAPTERS.iter().enumerate() {
        let path = quoted(&format!("{place}/crates/{name}"));
        dependencies += &format!("{name} = {{ path = {path}, optional = true }}\n");
        let earlier =
            if before == 0 { String::new() } else { format!(", \"chapter-{before}\"") };
        features += &format!("chapter-{} = [\"dep:{name}\"{earlier}]\n", before + 1);
    }
    let tests = book.all.iter().filter(|e| e.kind != Kind::Stage).map(|e| test(e, ""));
    let workspace = workspace(book, place, &version(root)?)?;
    Ok([
        HEAD,
        &workspace,
        package,
        &dependencies,
        &features,
        &tests.collect::<String>(),
    ]
    .concat())
}

/// The book's own settings, from which the copies of its manifests inherit, pointed at the
/// learner's packages.
fn workspace(book: &Book, place: &str, version: &str) -> Result<String> {
    let manifest = text::read(&book.root.join("Cargo.toml"))?;
    let shared =
        manifest.split_once("[workspace.dependencies]\n").map(|(_, rest)| rest);
    let shared = shared.and_then(|rest| rest.split("\n[").next());
    let own: Vec<_> = own_packages().collect();
    let members: Vec<_> = own.iter().map(|package| quoted(&home(package))).collect();
    let mut text = format!(
        "\n[workspace]\nmembers = [{}]\n\n[workspace.package]\nversion = \"{version}\"\n\
         edition = \"2024\"\nrust-version = \"{}\"\nlicense = \"MIT OR Apache-2.0\"\n\n\
         [workspace.dependencies]\n",
        members.join(", "),
        env!("CARGO_PKG_RUST_VERSION"),
    );
    for line in
        shared.context("the book's Cargo.toml has no shared dependencies")?.lines()
    {
        let Some((name, rest)) = line.split_once(" = { path = \"crates/") else {
            text += &format!("{line}\n");
            continue;
        };
        let package = rest.split('"').next().unwrap_or_default();
        let books = format!("{place}/crates/{package}");
        let path = if own.contains(&package) { home(package) } else { books };
        text += &format!("{name} = {{ path = {} }}\n", quoted(&path));
    }
    Ok(text)
}

/// The path and text of each of the other manifests: the book's, with the places of the
/// sources and of the stages' checks added.
pub fn others(book: &Book, place: &str) -> Result<Vec<(String, String)>> {
    let mut manifests = Vec::new();
    for package in own_packages() {
        let folder = book.root.join("crates").join(package);
        let mut theirs = text::read(&folder.join("Cargo.toml"))?;
        if folder.join("build.rs").exists() {
            let script = quoted(&format!("{place}/crates/{package}/build.rs"));
            theirs = theirs.replacen(
                "[package]",
                &format!("[package]\nbuild = {script}"),
                1,
            );
        }
        let mut text = String::from("# Written by `cargo study`.\n\n");
        text += theirs.split("\n[dev-dependencies]").next().unwrap_or_default();
        let source = match number_in_model(package).is_some() {
            true => format!("../../{PLACE}/{package}/src"),
            false => format!("{place}/crates/{package}/src"),
        };
        let path = |file| quoted(&format!("{source}/{file}"));
        text += &format!(
            "\n[lib]\npath = {}\ntest = false\ndoctest = false\n",
            path("lib.rs")
        );
        if package == "tools/runner" {
            text +=
                &format!("\n[[bin]]\nname = \"runner\"\npath = {}\n", path("main.rs"));
        }
        let is_here =
            |e: &&Exercise| e.stage().is_some_and(|stage| stage.package() == package);
        text.extend(book.all.iter().filter(is_here).map(|stage| test(stage, "../../")));
        manifests.push((format!("{}/Cargo.toml", home(package)), text));
    }
    Ok(manifests)
}
