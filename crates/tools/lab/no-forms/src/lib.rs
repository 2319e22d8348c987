//! Asks the page for the normal form of a name, since a browser has the tables already.

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Has the page offer the text in form NFKC, and gives the length of that.
    safe fn offer_normal_form(text: *const u8, length: usize) -> usize;
    /// Writes what is on offer.
    fn read_offered(to: *mut u8);
}

/// As much of the real trait as the parser uses.
pub trait UnicodeNormalization {
    /// The characters of the text, in form NFKC.
    fn nfkc(&self) -> Vec<char>;
}

impl UnicodeNormalization for str {
    fn nfkc(&self) -> Vec<char> {
        let mut form = vec![0; offer_normal_form(self.as_ptr(), self.len())];
        // SAFETY: it has the length that the page gave.
        unsafe { read_offered(form.as_mut_ptr()) };
        String::from_utf8_lossy(&form).chars().collect()
    }
}
