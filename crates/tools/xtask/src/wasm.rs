//! Building the module that runs a reader's own Python in the page.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::tools::stdout_of;
use crate::vendor;

/// The target that the module is built for.
pub const TARGET: &str = "wasm32-unknown-unknown";

/// The module's name, among the generated files.
pub const MODULE: &str = "lab.wasm";

/// The module that knows the names of characters, which few programs need.
const NAMES: &str = "character_names.wasm";

/// The source of the library's modules, by path. A program that imports one fetches all,
/// since it is likely to import many, and each would be a wait.
const LIBRARY: &str = "library.json";

/// A workspace in which the parser has, in place of its tables of those names and of normal
/// forms, a way to ask the page. In the book's own, the patch would apply to every build.
const WITHOUT_TABLES: &str = "\
[package]
name = 'page'
edition = '2024'
[lib]
path = 'unused.rs'
[dependencies]
lab.path = '../../../crates/tools/lab'
[patch.crates-io]
unicode_names2.path = '../../../crates/tools/lab/no-names'
unicode-normalization.path = '../../../crates/tools/lab/no-forms'
[workspace]
";

/// Names the folder of another `cargo` and `rustc`, which have the target.
const TOOLCHAIN_VARIABLE: &str = "BOOK_WASM_TOOLCHAIN";

/// `cargo` or `rustc`, from the toolchain that builds the module.
pub fn tool(name: &str) -> PathBuf {
    env::var_os(TOOLCHAIN_VARIABLE)
        .map_or(name.into(), |folder| Path::new(&folder).join(name))
}

fn has_target() -> Result<bool> {
    let mut rustc = Command::new(tool("rustc"));
    rustc.args(["--print", "target-libdir", "--target", TARGET]);
    let folder = stdout_of(&mut rustc).with_context(|| {
        format!(
            "rustc must be on PATH, or in the folder that {TOOLCHAIN_VARIABLE} names"
        )
    })?;
    Ok(Path::new(folder.trim()).is_dir())
}

/// Puts the module among the generated files, and says whether it could. That takes the
/// target.
pub fn provide(root: &Path) -> Result<bool> {
    if !has_target()? {
        return Ok(false);
    }
    println!("Building the in-page runner.");
    let library: BTreeMap<_, _> = modules::library::files().collect();
    vendor::write(root, LIBRARY, &serde_json::to_vec(&library)?)?;
    build(root, root, "character-names", NAMES)?;
    build(root, &write_workspace(root)?, "lab", MODULE)?;
    Ok(true)
}

/// Writes [`WITHOUT_TABLES`] with the book's profiles and versions, and gives its folder.
fn write_workspace(root: &Path) -> Result<PathBuf> {
    let ours = fs::read_to_string(root.join("Cargo.toml"))?;
    let profiles =
        ours.find("[profile.release]").context("there is no release profile")?;
    let folder = root.join("target/wasm/page");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("Cargo.toml"), [WITHOUT_TABLES, &ours[profiles..]].concat())?;
    fs::copy(root.join("Cargo.lock"), folder.join("Cargo.lock"))?;
    Ok(folder)
}

/// A panic names its source file, and the module is published. This setting leaves out
/// where the files are on the machine that builds it.
fn without_own_paths(root: &Path) -> Result<String> {
    let folders = env::home_dir().into_iter().chain([root.into()]);
    let flags = folders.map(|path| format!("--remap-path-prefix={}=", path.display()));
    let flags = serde_json::to_string(&Vec::from_iter(flags))?;
    Ok(format!("target.{TARGET}.rustflags={flags}"))
}

fn build(root: &Path, workspace: &Path, package: &str, module: &str) -> Result<()> {
    let folder = root.join("target/wasm");
    let mut cargo = Command::new(tool("cargo"));
    cargo.args(["build", "--profile=web", "--target", TARGET, "--package", package]);
    cargo.arg("--manifest-path").arg(workspace.join("Cargo.toml"));
    cargo.arg("--target-dir").arg(&folder);
    cargo.arg("--config").arg(without_own_paths(root)?);
    let status = cargo.env("RUSTC", tool("rustc")).current_dir(root).status()?;
    ensure!(status.success(), "the in-page runner did not build");
    let built = fs::read(folder.join(TARGET).join("web").join(module))?;
    vendor::write(root, module, &built)
}
