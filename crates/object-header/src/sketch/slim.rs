//! Second design: the functions move to one table that all integers share.

/// An integer that points to its behaviour.
#[repr(C)]
pub struct SlimInt {
    /// The shared table.
    pub methods: &'static IntMethods,
    /// The number.
    pub value: i64,
}

/// What an integer can do.
pub struct IntMethods {
    /// Adds, wrapping round on overflow.
    pub add: fn(&SlimInt, &SlimInt) -> SlimInt,
    /// Multiplies, wrapping round on overflow.
    pub multiply: fn(&SlimInt, &SlimInt) -> SlimInt,
    /// Compares.
    pub equals: fn(&SlimInt, &SlimInt) -> bool,
}

static INT_METHODS: IntMethods = IntMethods {
    add: |a, b| slim_int(a.value.wrapping_add(b.value)),
    multiply: |a, b| slim_int(a.value.wrapping_mul(b.value)),
    equals: |a, b| a.value == b.value,
};

/// Makes an integer.
pub fn slim_int(value: i64) -> SlimInt {
    SlimInt { methods: &INT_METHODS, value }
}
