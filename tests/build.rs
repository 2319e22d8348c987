//! Turns the Rust examples in the pages into tests.
//!
//! skeptic takes the README and each page that has templates. Every other example goes
//! to doc-comment, as a doctest named after its page and line.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use pages::{Block, Example, Page, Recording, slashed};

fn main() -> io::Result<()> {
    let root = pages::repository();
    println!("cargo::rerun-if-changed=cpython");
    let mut for_skeptic = vec![root.join("README.md")];
    let mut doctests = String::new();
    for page in Page::all(root)? {
        // A new page shows up as a change to SUMMARY.md.
        println!("cargo::rerun-if-changed=../src/{}", slashed(&page.path));
        if page.templates(root).exists() {
            for_skeptic.push(root.join("src").join(&page.path));
            continue;
        }
        for block in page.blocks() {
            let Some(doctest) = doctest(root, &page, &block) else { continue };
            let name =
                slashed(&page.path).replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            let line = page.line_of(block.offset);
            doctests += &format!(
                "doc_comment::doc_comment!({doctest:?}, mod {name}_line_{line} {{}});\n"
            );
        }
    }
    skeptic::generate_doc_tests(&for_skeptic);
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out.join("doctests.rs"), doctests)
}

/// The block as rustdoc should see it. A faulty one is left for the drift test to name.
fn doctest(root: &Path, page: &Page, block: &Block) -> Option<String> {
    let code = &block.code;
    Some(match block.example().ok()?? {
        Example::Asserts => format!("```\n{code}```"),
        Example::Panics => format!("```should_panic\n{code}```"),
        Example::CompileFail(error) => format!("```compile_fail,{error}\n{code}```"),
        Example::Twin(file) => {
            let expected =
                Recording::of(root, &page.folder().join(file)).output().ok()?;
            let place = page.place(block.offset);
            format!(
                "```\nuse book_tests::println;\n{code}book_tests::expect_printed({place:?}, {expected:?});\n```"
            )
        }
    })
}
