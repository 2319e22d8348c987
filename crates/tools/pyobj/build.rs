//! Builds `live-cpython` as a shared library, for the binary to carry inside itself.
//!
//! Stable Cargo cannot depend on a shared library, so this writes a small package that
//! wraps the crate and runs Cargo on that.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// `live-cpython`, and the book's crates that it depends on.
const CRATES: [&str; 8] = [
    "live-cpython",
    "property",
    "attributes",
    "classes",
    "containers",
    "number-methods",
    "type-object",
    "object-header",
];
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Where a crate is: beside this one if they are unpacked or vendored packages, and
/// otherwise in the repository.
fn folder_of(name: &str) -> Result<PathBuf, Box<dyn Error>> {
    let here = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    [format!("../{name}-{VERSION}"), format!("../{name}"), format!("../../{name}")]
        .into_iter()
        .map(|place| here.join(place))
        .find(|folder| folder.join("Cargo.toml").is_file())
        .ok_or(format!("unpack {name}-{VERSION} beside {}", here.display()).into())
}

fn write_wrapper(folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut manifest = format!(
        "[package]\nname = 'wrapper'\nedition = '2024'\n\
         [lib]\npath = 'lib.rs'\ncrate-type = ['cdylib']\n\
         [dependencies]\nlive-cpython = '={VERSION}'\n\
         [profile.dev]\ndebug = false\nincremental = false\n\
         [workspace]\n[patch.crates-io]\n"
    );
    for name in CRATES {
        let source = folder_of(name)?;
        let path = source.to_str().ok_or("the path to the sources is not UTF-8")?;
        let quoted = path.replace('\\', "\\\\").replace('"', "\\\"");
        manifest += &format!("{name}.path = \"{quoted}\"\n");
        println!("cargo::rerun-if-changed={path}/src");
        println!("cargo::rerun-if-changed={path}/Cargo.toml");
    }
    fs::create_dir_all(folder)?;
    fs::write(folder.join("Cargo.toml"), manifest)?;
    Ok(fs::write(folder.join("lib.rs"), "pub use live_cpython::*;\n")?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?);
    let (target, target_dir) = (env::var("TARGET")?, out.join("target"));
    write_wrapper(&out.join("wrapper"))?;
    let status = Command::new(env::var_os("CARGO").ok_or("Cargo sets CARGO")?)
        // The outer build has downloaded all that this one needs.
        .args(["build", "--offline", "--target", &target, "--manifest-path"])
        .arg(out.join("wrapper/Cargo.toml"))
        // The outer build holds the lock on its own folders.
        .env("CARGO_TARGET_DIR", &target_dir)
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        // Clippy, sanitizers and coverage are meant for the outer build.
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .status()?;
    if !status.success() {
        return Err("live-cpython did not build as a shared library".into());
    }

    let name = match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "windows" => "wrapper.dll",
        "macos" => "libwrapper.dylib",
        _ => "libwrapper.so",
    };
    fs::copy(target_dir.join(target).join("debug").join(name), out.join("library"))?;
    Ok(())
}
