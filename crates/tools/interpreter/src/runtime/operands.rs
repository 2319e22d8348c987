//! Values that die last first, as those on CPython's evaluation stack do.

use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use crate::prelude::*;

pub struct Stack<T>(pub Vec<T>);

impl<T> Stack<T> {
    pub fn into_vec(mut self) -> Vec<T> {
        std::mem::take(&mut self.0)
    }
}

impl<T> Drop for Stack<T> {
    #[inline]
    fn drop(&mut self) {
        while self.0.pop().is_some() {}
    }
}

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> FromIterator<T> for Stack<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(Vec::from_iter(values))
    }
}

impl<T> Deref for Stack<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for Stack<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

/// Values in a row, which can become a call's variables without being moved.
#[derive(Default)]
pub struct Row(ManuallyDrop<SmallVec<[Field; 8]>>);

impl Row {
    #[inline(always)]
    pub fn push(&mut self, value: Owned) {
        self.0.push(Field::from(value));
    }

    pub fn push_front(&mut self, value: Owned) {
        self.0.insert(0, Field::from(value));
    }

    /// Adds empty fields until there are this many.
    #[inline(always)]
    pub fn widen(&mut self, size: usize) {
        (self.0.len()..size).for_each(|_| self.0.push(Field::default()));
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.0.iter().rev().for_each(|field| field.set(None));
        self.forget_emptied();
    }

    /// The same, when every field is known to be empty.
    #[inline(always)]
    pub fn forget_emptied(&mut self) {
        // SAFETY: at worst this leaks.
        unsafe { self.0.set_len(0) };
    }

    /// Takes out the values from `start` on.
    pub fn split_off(&mut self, start: usize) -> Vec<Owned> {
        let start = start.min(self.0.len());
        self.0.drain(start..).filter_map(|field| field.take()).collect()
    }

    /// # Safety
    /// Every field must be filled, and must stay as it is while the result is in use.
    #[inline(always)]
    pub unsafe fn borrowed(&self) -> &[&PyObject] {
        // SAFETY: a field that is filled is a pointer to an object.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().cast(), self.0.len()) }
    }
}

impl Extend<Owned> for Row {
    fn extend<I: IntoIterator<Item = Owned>>(&mut self, values: I) {
        values.into_iter().for_each(|value| self.push(value));
    }
}

impl Deref for Row {
    type Target = [Field];

    #[inline(always)]
    fn deref(&self) -> &[Field] {
        &self.0
    }
}

impl Drop for Row {
    #[inline(always)]
    fn drop(&mut self) {
        #[inline(never)]
        fn release(row: &mut Row) {
            row.clear();
            drop(std::mem::take(&mut *row.0));
        }
        // After a call there is usually nothing left.
        if !self.0.is_empty() || self.0.spilled() {
            release(self);
        }
    }
}
