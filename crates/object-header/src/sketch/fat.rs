//! First design: every object carries its own functions.

/// An integer with its state and its behaviour side by side.
#[repr(C)]
pub struct FatInt {
    /// The number.
    pub value: i64,
    /// Adds two of these, wrapping round on overflow.
    pub add: fn(&FatInt, &FatInt) -> FatInt,
    /// Multiplies two of these, wrapping round on overflow.
    pub multiply: fn(&FatInt, &FatInt) -> FatInt,
    /// Compares two of these.
    pub equals: fn(&FatInt, &FatInt) -> bool,
}

/// Makes an integer, and fills in the same three functions as every time before.
pub fn fat_int(value: i64) -> FatInt {
    FatInt {
        value,
        add: |a, b| fat_int(a.value.wrapping_add(b.value)),
        multiply: |a, b| fat_int(a.value.wrapping_mul(b.value)),
        equals: |a, b| a.value == b.value,
    }
}
