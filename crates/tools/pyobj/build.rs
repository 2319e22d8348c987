//! Builds `live-cpython` as a shared library, for the binary to carry inside itself.

use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?);
    let (target, target_dir) = (env::var("TARGET")?, out.join("target"));
    let manifest = "../../live-cpython/Cargo.toml";
    let status = Command::new(env::var_os("CARGO").ok_or("Cargo sets CARGO")?)
        .args(["rustc", "--lib", "--crate-type", "cdylib", "--target", &target])
        .args(["--manifest-path", manifest])
        // The outer build holds the lock on its own folders.
        .env("CARGO_TARGET_DIR", &target_dir)
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        .env("CARGO_INCREMENTAL", "0")
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env("CARGO_PROFILE_DEV_STRIP", "debuginfo")
        // Clippy, sanitizers and coverage are meant for the outer build.
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .status()?;
    if !status.success() {
        return Err("live-cpython did not build as a shared library".into());
    }

    let name = match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "windows" => "live_cpython.dll",
        "macos" => "liblive_cpython.dylib",
        _ => "liblive_cpython.so",
    };
    let library = target_dir.join(target).join("debug").join(name);
    fs::copy(&library, out.join("library"))?;

    // Cargo lists the library's sources in a Makefile rule, with spaces escaped.
    let rule = fs::read_to_string(library.with_extension("d"))?.replace("\\ ", "\0");
    let sources = rule.split_whitespace().skip(1);
    for path in sources.chain([manifest, "../../../Cargo.lock"]) {
        println!("cargo::rerun-if-changed={}", path.replace('\0', " "));
    }
    Ok(())
}
