//! Lists and tuples, read straight from their arrays.

use crate::prelude::*;

/// A list or a tuple.
#[derive(Clone, Copy)]
pub enum Row<'a> {
    /// A list, which any Python that runs may change.
    List(&'a PyListObject),
    /// A tuple.
    Tuple(&'a PyTupleObject),
}

impl<'a> Row<'a> {
    /// Views a list or a tuple, but not an instance of a subclass.
    #[inline]
    pub fn plain(obj: &'a PyObject) -> Option<Self> {
        downcast_exact(obj).map(Self::List).or(downcast_exact(obj).map(Self::Tuple))
    }

    /// Views an instance of a subclass too, whatever the subclass says.
    pub fn of(obj: &'a PyObject) -> PyResult<Self> {
        match Self::plain(obj).or_else(|| downcast(obj).map(Self::Tuple)) {
            Some(row) => Ok(row),
            None => cast(obj).map(Self::List),
        }
    }

    /// The items.
    ///
    /// # Safety
    /// No Python may run, and the list must not change, while the slice is in use.
    #[inline]
    pub unsafe fn peek(self) -> &'a [Owned] {
        match self {
            Self::Tuple(row) => row.items(),
            Self::List(row) if row.count() == 0 => &[],
            // SAFETY: the first `ob_size` places of the array are filled.
            Self::List(row) => unsafe {
                std::slice::from_raw_parts(row.ob_item.get(), row.count())
            },
        }
    }

    /// How many items there are.
    #[inline]
    pub fn count(self) -> usize {
        match self {
            Self::List(row) => row.count(),
            Self::Tuple(row) => row.count(),
        }
    }

    /// The item at a position, if there is one.
    #[inline]
    pub fn item(self, i: usize) -> Option<Owned> {
        match self {
            Self::List(row) => row.item(i),
            Self::Tuple(row) => row.item(i),
        }
    }

    /// The items as they are at each moment.
    pub fn each(self) -> impl Iterator<Item = Owned> {
        (0..).map_while(move |i| self.item(i))
    }

    /// The items as they are now.
    pub fn to_vec(self) -> Vec<Owned> {
        // SAFETY: making references runs no Python.
        unsafe { self.peek() }.to_vec()
    }

    /// A plain list or tuple, whichever this is, with these items.
    pub fn like(self, items: Vec<Owned>) -> Owned {
        match self {
            Self::List(_) => list(items),
            Self::Tuple(_) => tuple(items),
        }
    }
}

/// A short cut for `a + b` with two plain lists or tuples, for `[item] * n`, and for
/// what leaves a tuple as it is.
pub fn row_arithmetic(op: Op, a: &PyObject, b: &PyObject) -> Option<Owned> {
    let is_whole = |row, other: &PyObject| {
        downcast_exact::<PyTupleObject>(row).is_some()
            && match op {
                Op::Add => downcast_exact(other).map(PyTupleObject::count) == Some(0),
                _ => op == Op::Multiply && plain_word(other) == Some(1),
            }
    };
    if !is_specialising() {
        return None;
    } else if is_whole(a, b) || is_whole(b, a) {
        return Some(if is_whole(a, b) { a } else { b }.new_ref());
    }
    let row = Row::plain(a)?;
    // SAFETY: making references runs no Python.
    let peek = |row| unsafe { Row::peek(row) };
    let items = match (op, peek(row)) {
        (Op::Add, first @ [_, ..]) if type_of(a).is(type_of(b)) => {
            let second = peek(Row::plain(b)?);
            if second.is_empty() || first.len() + second.len() > MAX_LENGTH {
                return None;
            }
            [first, second].concat()
        }
        (Op::Multiply, [item]) => {
            let times = size_from(compact(b)?);
            (2..=MAX_LENGTH).contains(&times).then(|| vec![item.clone(); times])?
        }
        _ => return None,
    };
    Some(row.like(items))
}
