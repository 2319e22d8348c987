//! Unicode's names as a WebAssembly module, for a program in the page that has `\N{...}`.
#![cfg(target_family = "wasm")]

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Has the page write the name here.
    fn read_name(buffer: *mut u8);
}

/// The character whose name, of `length` bytes, the page has, or else a number that is no
/// character's.
#[unsafe(no_mangle)]
pub extern "C" fn character(length: usize) -> u32 {
    let mut name = vec![0; length];
    // SAFETY: the page writes as many bytes as it said.
    unsafe { read_name(name.as_mut_ptr()) };
    let found = str::from_utf8(&name).ok().and_then(unicode_names2::character);
    found.map_or(u32::MAX, u32::from)
}
