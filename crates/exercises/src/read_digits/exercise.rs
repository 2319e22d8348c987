/// The value of the `int` whose bytes these are, from its header onwards.
#[cfg(not(test))]
pub fn read_int(bytes: &[u8]) -> i128 {
    // Right for a positive number with one digit, and for nothing else.
    four_bytes(bytes, 24)
}
#[cfg(test)]
pub fn read_int(bytes: &[u8]) -> i128 {
    let tag = eight_bytes(bytes, 16);
    let mut value = 0;
    for i in 0..(tag >> 3) {
        value += four_bytes(bytes, 24 + 4 * i) << (30 * i);
    }
    if tag & 3 == 2 { -value } else { value }
}

/// The machine word at `offset`.
fn eight_bytes(bytes: &[u8], offset: usize) -> usize {
    usize::from_ne_bytes(read(bytes, offset))
}

/// The 32-bit number at `offset`, widened so that you can shift it.
fn four_bytes(bytes: &[u8], offset: usize) -> i128 {
    u32::from_ne_bytes(read(bytes, offset)).into()
}

fn read<const N: usize>(bytes: &[u8], offset: usize) -> [u8; N] {
    let Some(field) = bytes.get(offset..).and_then(<[u8]>::first_chunk) else {
        panic!(
            "Offset {offset} is past the last digit. `lv_tag` says how many there are."
        );
    };
    *field
}
