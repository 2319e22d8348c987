//! `str`, and the one shared string for each name.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};

use object_header::{Guarded, Owned, PyObject};
use rustc_hash::FxBuildHasher;
use type_object::{OVERFLOW_ERROR, PyResult, PyTypeObject, cast, new_instance};
use type_object::{raise, type_of};

use crate::support::{STR_TYPE, right_operand, string, total_length};
use crate::{Items, never_minus_one};

/// A string.
#[repr(C)]
pub struct PyUnicodeObject {
    /// The header. There is no `ob_size`.
    pub ob_base: PyObject,
    /// The number of characters.
    pub length: Cell<usize>,
    /// The hash, or zero until somebody asks for it.
    pub hash: Cell<i64>,
    /// The text, as UTF-8.
    pub utf8: OnceCell<Box<str>>,
    /// The same at four bytes a character, once text that is not ASCII has been indexed.
    #[expect(clippy::box_collection, reason = "zero has to mean that it is empty")]
    wide: OnceCell<Box<Vec<char>>>,
}

impl PyUnicodeObject {
    /// Makes an instance of `ty`, which is `str` or a subclass.
    pub fn new(ty: &PyTypeObject, text: impl Into<Box<str>>) -> PyResult<Owned<Self>> {
        let new = new_instance::<Self>(ty)?;
        new.length.set(new.utf8.get_or_init(|| text.into()).chars().count());
        Ok(new)
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        self.utf8.get().map_or("", |text| text)
    }

    /// The character at a position, if there is one, found without counting up to it.
    pub fn char_at(&self, i: usize) -> Option<char> {
        let text = self.as_str();
        if text.len() == self.length.get() {
            return text.as_bytes().get(i).map(|&byte| byte.into());
        }
        self.wide.get_or_init(|| Box::new(text.chars().collect())).get(i).copied()
    }

    /// The hash of the text, which is worked out only once.
    pub fn text_hash(&self) -> i64 {
        if self.hash.get() == 0 && self.length.get() > 0 {
            let mut hasher = DefaultHasher::new();
            hasher.write(self.as_str().as_bytes());
            self.hash.set(never_minus_one(hasher.finish() as i64));
        }
        self.hash.get()
    }

    /// `PyUnicode_Append`: adds to a plain string where it lies, if nobody else has it
    /// and so nobody can tell. Says whether it did.
    pub fn append(this: &mut Owned<Self>, tail: &str) -> bool {
        if this.ob_refcnt.get() != 1 || !type_of(this).is(&STR_TYPE) {
            return false;
        }
        // SAFETY: ours is the only reference, and nothing has borrowed from it.
        let this = unsafe { &mut *this.as_ptr().cast::<Self>() };
        let mut text = String::from(this.utf8.take().unwrap_or_default());
        text.reserve_exact(tail.len());
        this.utf8 = OnceCell::from((text + tail).into_boxed_str());
        this.length.update(|n| n + tail.chars().count());
        this.wide.get_mut().into_iter().for_each(|wide| wide.extend(tail.chars()));
        this.hash.set(0);
        true
    }
}

type Interned = HashMap<&'static str, &'static PyUnicodeObject, FxBuildHasher>;

// SAFETY: nothing in it belongs to a thread.
static INTERNED: Guarded<RefCell<Interned>> =
    unsafe { Guarded::new(RefCell::new(HashMap::with_hasher(FxBuildHasher))) };

/// `sys.intern`: the one string with this text. It is never freed.
pub fn intern(text: &str) -> &'static PyUnicodeObject {
    if let Some(known) = INTERNED.borrow().get(text) {
        return known;
    }
    let new =
        PyUnicodeObject::new(&STR_TYPE, text).expect("out of memory").immortalize();
    INTERNED.borrow_mut().insert(new.as_str(), new);
    new
}

impl Items for PyUnicodeObject {
    const NAME: &str = "str";

    fn count(&self) -> usize {
        self.length.get()
    }

    fn item(&self, i: usize) -> Option<Owned> {
        self.char_at(i).map(string)
    }
}

/// `sq_concat`.
pub(crate) fn str_concat(a: &PyObject, b: &PyObject) -> PyResult {
    let (x, y) = (cast::<PyUnicodeObject>(a)?, right_operand::<PyUnicodeObject>(b)?);
    total_length::<u8>(x.as_str().len() + y.as_str().len(), 1)?;
    let same = PyUnicodeObject::unchanged(&[a, b], x.count() + y.count());
    Ok(same.unwrap_or_else(|| string([x.as_str(), y.as_str()].concat())))
}

/// `sq_repeat`.
pub(crate) fn str_repeat(obj: &PyObject, count: isize) -> PyResult {
    let (text, times) = (cast::<PyUnicodeObject>(obj)?, count.max(0) as usize);
    let Some(length) = (times as i64).checked_mul(text.count() as i64) else {
        raise!(OVERFLOW_ERROR, "repeated string is too long");
    };
    total_length::<u8>(text.as_str().len(), count)?;
    let same = PyUnicodeObject::unchanged(&[obj], length as usize);
    Ok(same.unwrap_or_else(|| string(text.as_str().repeat(times))))
}
