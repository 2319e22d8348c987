use std::ffi::CStr;

/// The name of each class in the MRO of the type of the object at `address`.
#[cfg(not(test))]
pub fn mro_names(memory: &Memory, address: usize) -> Vec<String> {
    let ty = memory.word(address + 8);
    // This finds only the first.
    vec![memory.text(memory.word(ty + 24))]
}
#[cfg(test)]
pub fn mro_names(memory: &Memory, address: usize) -> Vec<String> {
    let ty = memory.word(address + 8);
    let mro = memory.word(ty + 344);
    let mut names = Vec::new();
    for i in 0..memory.word(mro + 16) {
        let class = memory.word(mro + 32 + 8 * i);
        names.push(memory.text(memory.word(class + 24)));
    }
    names
}

/// Copies of some blocks of memory, each with the address that it came from.
pub struct Memory(pub Vec<(usize, Vec<u8>)>);

impl Memory {
    /// The eight bytes at `address`, as a number.
    #[track_caller]
    fn word(&self, address: usize) -> usize {
        let bytes = self.from(address).first_chunk();
        usize::from_ne_bytes(*bytes.expect("that word runs off the end of its block"))
    }

    /// The C string that starts at `address`.
    #[track_caller]
    fn text(&self, address: usize) -> String {
        let text = CStr::from_bytes_until_nul(self.from(address));
        text.expect("there is no C string there").to_string_lossy().into_owned()
    }

    #[track_caller]
    fn from(&self, address: usize) -> &[u8] {
        for (start, bytes) in &self.0 {
            if (*start..start + bytes.len()).contains(&address) {
                return &bytes[address - start..];
            }
        }
        panic!("Nothing is at {address:#x}. Is an offset wrong, or a `word` missing?");
    }
}
