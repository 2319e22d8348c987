//! Building the module that runs a reader's own Python in the page.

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

/// Has Cargo give the parser, in place of its table of those names, a way to ask the page.
/// Unlike a patch, this leaves `Cargo.lock` as it is.
const WITHOUT_NAMES: &str = "--config=paths=['crates/tools/lab/no-names']";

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
    build(root, &["--package=character-names"], NAMES)?;
    build(root, &["--package=lab", WITHOUT_NAMES], MODULE)?;
    Ok(true)
}

fn build(root: &Path, arguments: &[&str], module: &str) -> Result<()> {
    let folder = root.join("target/wasm");
    let mut cargo = Command::new(tool("cargo"));
    cargo.args(["build", "--profile=web", "--target", TARGET]).args(arguments);
    cargo.arg("--target-dir").arg(&folder);
    let status = cargo.env("RUSTC", tool("rustc")).current_dir(root).status()?;
    ensure!(status.success(), "the in-page runner did not build");
    let built = fs::read(folder.join(TARGET).join("web").join(module))?;
    vendor::write(root, module, &built)
}
