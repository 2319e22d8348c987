//! The names of flags, as CPython's headers have them.

/// Some flags, whose names in C all begin in the same way.
pub struct Flags {
    /// With or without an underscore in front.
    #[cfg_attr(not(test), expect(dead_code, reason = "only checked against C"))]
    pub prefix: &'static str,
    /// Each with the number of its bit.
    pub bits: &'static [(u32, &'static str)],
}

impl Flags {
    /// The names of those that are set in `value`.
    pub fn names(&self, value: u64) -> Vec<String> {
        let name = |bit| match self.bits.iter().find(|(number, _)| *number == bit) {
            Some((_, name)) => name.to_string(),
            None => format!("1<<{bit}"),
        };
        (0..64).filter(|bit| value >> bit & 1 == 1).map(name).collect()
    }

    /// The number, and then its flags in brackets.
    pub fn spell(&self, value: u64) -> String {
        match value {
            0 => "0".into(),
            _ => format!("{value} ({})", self.names(value).join(", ")),
        }
    }

    /// Whether the flag with this name is set in `value`.
    pub fn has(&self, value: u64, name: &str) -> bool {
        let bit = self.bits.iter().find(|(_, known)| *known == name);
        value >> bit.expect("a known flag").0 & 1 == 1
    }
}

/// `tp_flags`.
pub const TYPE: Flags = Flags {
    prefix: "Py_TPFLAGS_",
    bits: &[
        (0, "HAVE_FINALIZE"),
        (1, "STATIC_BUILTIN"),
        (2, "INLINE_VALUES"),
        (3, "MANAGED_WEAKREF"),
        (4, "MANAGED_DICT"),
        (5, "SEQUENCE"),
        (6, "MAPPING"),
        (7, "DISALLOW_INSTANTIATION"),
        (8, "IMMUTABLETYPE"),
        (9, "HEAPTYPE"),
        (10, "BASETYPE"),
        (11, "HAVE_VECTORCALL"),
        (12, "READY"),
        (13, "READYING"),
        (14, "HAVE_GC"),
        (17, "METHOD_DESCRIPTOR"),
        (18, "HAVE_VERSION_TAG"),
        (19, "VALID_VERSION_TAG"),
        (20, "IS_ABSTRACT"),
        (22, "MATCH_SELF"),
        (23, "ITEMS_AT_END"),
        (24, "LONG_SUBCLASS"),
        (25, "LIST_SUBCLASS"),
        (26, "TUPLE_SUBCLASS"),
        (27, "BYTES_SUBCLASS"),
        (28, "UNICODE_SUBCLASS"),
        (29, "DICT_SUBCLASS"),
        (30, "BASE_EXC_SUBCLASS"),
        (31, "TYPE_SUBCLASS"),
    ],
};

/// `ob_flags`. In C these end in `_FLAG` or `_FLAGS`.
pub const OBJECT: Flags = Flags {
    prefix: "Py_",
    bits: &[(0, "IMMORTAL"), (1, "LEGACY_ABI_CHECK"), (2, "STATICALLY_ALLOCATED")],
};

/// `co_flags`.
pub const CODE: Flags = Flags {
    prefix: "CO_",
    bits: &[
        (0, "OPTIMIZED"),
        (1, "NEWLOCALS"),
        (2, "VARARGS"),
        (3, "VARKEYWORDS"),
        (4, "NESTED"),
        (5, "GENERATOR"),
        (7, "COROUTINE"),
        (8, "ITERABLE_COROUTINE"),
        (9, "ASYNC_GENERATOR"),
        (24, "FUTURE_ANNOTATIONS"),
        (26, "HAS_DOCSTRING"),
        (27, "METHOD"),
    ],
};

/// `ob_mutex`.
pub const MUTEX: Flags =
    Flags { prefix: "Py_", bits: &[(0, "LOCKED"), (1, "HAS_PARKED")] };

/// `ob_gc_bits`.
pub const GC: Flags = Flags {
    prefix: "PyGC_BITS_",
    bits: &[
        (0, "TRACKED"),
        (1, "FINALIZED"),
        (2, "UNREACHABLE"),
        (3, "FROZEN"),
        (4, "SHARED"),
        (5, "ALIVE"),
        (6, "DEFERRED"),
    ],
};

/// The low bits of `_gc_prev`.
pub const GC_PREV: Flags =
    Flags { prefix: "PyGC_PREV_MASK_", bits: &[(0, "FINALIZED"), (1, "COLLECTING")] };

/// What the two low bits of `ob_ref_shared` mean, as a number. 0 is nothing special.
pub const SHARED_STATES: [&str; 4] =
    ["SHARED_INIT", "MAYBE_WEAKREF", "QUEUED", "MERGED"];

/// `_Py_REF_DEFERRED`: what is added to the shared count of a deferred object.
pub const DEFERRED: i64 = i64::MAX / 8;
