//! A small book in a temporary folder, in which a check can be seen to fail.

use std::fs;

use tempfile::TempDir;

/// A book whose one page, `src/dogs/index.md`, has `text` at line 3.
pub fn book(text: &str) -> TempDir {
    let book = tempfile::tempdir().unwrap();
    write(&book, "book.toml", "[preprocessor.directives]\nbefore = [\"links\"]\n");
    write(&book, "src/SUMMARY.md", "- [Dogs](dogs/index.md)\n");
    write(&book, "src/dogs/index.md", &format!("# Dogs\n\n{text}\n"));
    book
}

pub fn write(book: &TempDir, file: &str, text: &str) {
    let path = book.path().join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}
