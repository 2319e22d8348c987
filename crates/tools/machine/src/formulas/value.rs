//! What a formula gives, and how that becomes a reference.

use crate::prelude::*;

/// An object that something else is keeping alive, for now.
pub type Seen = &'static PyObject;

#[inline(always)]
pub fn seen(obj: &PyObject) -> Seen {
    // SAFETY: formulas use it only while nothing changes.
    unsafe { &*std::ptr::from_ref(obj) }
}

/// It fits in two registers, provided that a float is kept as its bits.
#[derive(Clone, Copy)]
pub enum Value {
    Object(Seen),
    Int(i64),
    Float(u64),
}

impl Value {
    #[inline(always)]
    pub fn float(x: f64) -> Self {
        Self::Float(x.to_bits())
    }

    #[inline(always)]
    pub fn boolean(truth: bool) -> Self {
        Self::Object(seen(&boolean(truth)))
    }

    /// A reference that is not the only one, without its count.
    #[inline(always)]
    pub fn held_elsewhere(value: Owned) -> Option<Self> {
        (value.ob_refcnt.get() > 1).then(|| Self::Object(seen(&value)))
    }

    #[inline(always)]
    pub fn object(self) -> Option<Seen> {
        if let Self::Object(obj) = self { Some(obj) } else { None }
    }

    /// A plain number, out of its object if it has one.
    #[inline(always)]
    pub fn unboxed(self) -> Option<Self> {
        let Self::Object(obj) = self else { return Some(self) };
        match downcast_exact::<PyFloatObject>(obj) {
            Some(x) => Some(Self::float(x.value())),
            None => plain_word(obj).map(Self::Int),
        }
    }

    /// The same, for a float or a short integer. Anything else stays as it is.
    #[inline(always)]
    pub fn opened(self) -> Self {
        let Self::Object(obj) = self else { return self };
        if let Some(n) = downcast_exact::<PyLongObject>(obj) {
            short_word(n).map_or(self, Self::Int)
        } else {
            downcast_exact::<PyFloatObject>(obj)
                .map_or(self, |x| Self::float(x.value()))
        }
    }

    /// A number that is already unboxed, if a float can hold it exactly.
    #[inline(always)]
    pub fn real(self) -> Option<f64> {
        match self {
            Self::Float(bits) => Some(f64::from_bits(bits)),
            Self::Int(n) => exactly_real(n),
            Self::Object(_) => None,
        }
    }

    #[inline(always)]
    pub fn truth(self) -> Option<bool> {
        match self {
            Self::Object(obj) => plain_truth(obj),
            Self::Int(n) => Some(n != 0),
            Self::Float(bits) => Some(f64::from_bits(bits) != 0.0),
        }
    }

    #[inline(always)]
    pub fn counted(self) -> Owned {
        match self {
            Self::Object(obj) => obj.new_ref(),
            Self::Int(n) => int(n),
            Self::Float(bits) => float(f64::from_bits(bits)),
        }
    }

    /// Lends it as an object.
    #[inline(always)]
    pub fn lent<R>(self, use_it: impl FnOnce(&PyObject) -> R) -> R {
        let boxed = self.object().is_none().then(|| self.counted());
        let result = use_it(boxed.as_deref().or(self.object()).unwrap_or(&NONE));
        boxed.into_iter().for_each(quick_drop);
        result
    }

    /// Writes a new number over an old one of its size, to which the caller has a counted
    /// reference that it was going to let go of. It must be the only one.
    #[inline(always)]
    pub fn overwrites(self, old: &PyObject) -> bool {
        let is_spare = old.ob_refcnt.get() == 1 && old.ob_flags.get() == 0;
        // SAFETY: nobody else can see it, and its size stays the same.
        unsafe {
            match self {
                Self::Float(bits) if is_spare => downcast_exact::<PyFloatObject>(old)
                    .inspect(|old| old.ob_fval.set(f64::from_bits(bits)))
                    .is_some(),
                Self::Int(n) if is_spare => {
                    downcast_exact(old).is_some_and(|old| rewrite_int(old, n))
                }
                _ => false,
            }
        }
    }

    /// Puts it in the place of a reference, and hands that over if it has to be let go of.
    #[inline(always)]
    pub fn replace(self, place: &mut Owned) -> Option<Owned> {
        (!self.overwrites(place)).then(|| std::mem::replace(place, self.counted()))
    }
}
