//! Values that die last first, as those on CPython's evaluation stack do.

use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};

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

/// How many values a row holds without allocating.
const FEW: usize = 8;

/// Values in a row, which can become a call's variables without being moved. The fields
/// beyond its length are always empty, so those for the other variables cost nothing.
#[derive(Default)]
pub struct Row {
    length: usize,
    few: ManuallyDrop<[Field; FEW]>,
    /// Holds them all instead, while there are more than a few.
    many: ManuallyDrop<Option<Box<Stack<Field>>>>,
}

impl Row {
    #[inline(always)]
    pub fn push(&mut self, value: Owned) {
        let Some(field) = self.few.get_mut(self.length) else {
            self.widen_onto_heap(self.length + 1);
            return self[self.length - 1].set(value);
        };
        std::mem::forget(std::mem::replace(field, value.into()));
        self.length += 1;
    }

    pub fn push_front(&mut self, value: Owned) {
        let pass_on = |value, field: &Field| field.replace(value);
        let last = self.iter().fold(Some(value), pass_on);
        self.extend(last);
    }

    /// Adds empty fields until there are this many.
    #[inline(always)]
    pub fn widen(&mut self, size: usize) {
        match size {
            ..=FEW => self.length = self.length.max(size),
            _ => self.widen_onto_heap(size),
        }
    }

    #[inline(never)]
    fn widen_onto_heap(&mut self, size: usize) {
        let many = self.many.get_or_insert_default();
        if self.length <= FEW {
            **many = self.few.iter_mut().map(std::mem::take).collect();
        }
        self.length = self.length.max(size);
        many.resize_with(self.length, Field::default);
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.iter().rev().for_each(|field| field.set(None));
        self.forget_emptied();
    }

    /// The same, when every field is known to be empty.
    #[inline(always)]
    pub fn forget_emptied(&mut self) {
        self.length = 0;
    }

    /// Takes out the values from `start` on.
    pub fn split_off(&mut self, start: usize) -> Vec<Owned> {
        if self.length <= start {
            return Vec::new();
        }
        let mut values: Vec<_> = self.iter().filter_map(Field::take).collect();
        self.forget_emptied();
        self.extend(values.drain(..start));
        values
    }

    /// # Safety
    /// Every field must be filled, and must stay as it is while the result is in use.
    #[inline(always)]
    pub unsafe fn borrowed(&self) -> &[&PyObject] {
        // SAFETY: a field that is filled is a pointer to an object.
        unsafe { std::slice::from_raw_parts(self.as_ptr().cast(), self.len()) }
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
        let many = || self.many.as_ref().map_or(&[][..], |many| many);
        self.few.get(..self.length).unwrap_or_else(many)
    }
}

impl Drop for Row {
    #[inline(always)]
    fn drop(&mut self) {
        #[inline(never)]
        fn release(row: &mut Row) {
            row.clear();
            *row.many = None;
        }
        // After a call there is usually nothing left.
        if self.length > 0 || self.many.is_some() {
            release(self);
        }
    }
}
