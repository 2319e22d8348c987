//! Builds `inspector` as a shared library, for the binary to carry inside itself.
//!
//! Stable Cargo cannot depend on a shared library, so this writes a small package that
//! wraps the crate and runs Cargo on that. If it cannot be built, the rest of `pyobj`
//! still is, and `pyobj inspect` gives the reason.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// `inspector`, and the book's crates that it depends on.
const CRATES: [&str; 9] = [
    "inspector",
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

/// The profile of the packages that a search of the heap spends its time in.
const FAST: &str = "{ opt-level = 2, debug-assertions = false }";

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
         [dependencies]\ninspector = '={VERSION}'\n\
         [profile.dev]\ndebug = false\nincremental = false\n\
         [profile.dev.package]\ninspector = {FAST}\nlive-cpython = {FAST}\n\
         hashbrown = {FAST}\n\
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
    Ok(fs::write(folder.join("lib.rs"), "pub use inspector::*;\n")?)
}

fn build_library(out: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let (target, target_dir) = (env::var("TARGET")?, out.join("target"));
    write_wrapper(&out.join("wrapper"))?;
    let mut cargo = Command::new(env::var_os("CARGO").ok_or("Cargo sets CARGO")?);
    cargo
        // The outer build has downloaded all that this one needs.
        .args(["build", "--quiet", "--offline", "--target", &target, "--manifest-path"])
        .arg(out.join("wrapper/Cargo.toml"))
        // The outer build holds the lock on its own folders.
        .env("CARGO_TARGET_DIR", &target_dir)
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        // Clippy, sanitizers and coverage are meant for the outer build.
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .env_remove("CARGO_ENCODED_RUSTFLAGS");
    // Even if the binary has the C library inside it, as is usual with musl, a shared
    // library has to use that of the program that loads it.
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    if features.contains("crt-static") || env::var("CARGO_CFG_TARGET_ENV")? == "musl" {
        cargo.env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=-crt-static");
    }
    let output = cargo.output()?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{said}Cargo ended with {}", output.status).into());
    }

    let name = match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "windows" => "wrapper.dll",
        "macos" => "libwrapper.dylib",
        _ => "libwrapper.so",
    };
    Ok(fs::read(target_dir.join(target).join("debug").join(name))?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?);
    let (library, why_not) = match build_library(&out) {
        Ok(library) => (library, String::new()),
        Err(error) => {
            println!("cargo::warning=`pyobj inspect` is left out. Run it to see why.");
            // Try again at the next build, when the cause may have been put right.
            println!("cargo::rerun-if-changed={}", out.join("never-made").display());
            (Vec::new(), error.to_string())
        }
    };
    fs::write(out.join("library"), library)?;
    Ok(fs::write(out.join("why-not"), why_not)?)
}
