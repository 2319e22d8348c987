//! Says where Cargo has put its copy of Python's standard library.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=PYTHON_LIBRARY={}", rustpython_pylib::LIB_PATH);
}
