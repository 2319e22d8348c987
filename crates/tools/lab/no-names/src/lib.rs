//! Asks the page what `\N{...}` means, since the table is as large as the interpreter.

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Has the page fetch the package `character-names`, and call its `character`.
    safe fn character_named(name: *const u8, length: usize) -> u32;
}

/// The character that has this name or alias.
pub fn character(name: &str) -> Option<char> {
    char::from_u32(character_named(name.as_ptr(), name.len()))
}
