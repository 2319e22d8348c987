//! Operations on two sets. Which one is walked and which is searched decides the order
//! of the result, and which of two equal keys it has.

use super::object::{FROZENSET_TYPE, PySetObject, SET_TYPE, as_set};
use crate::prelude::*;
use crate::values::dict_tables::value_for;
use crate::values::range::check_range_size;

pub type Set = Owned<PySetObject>;

/// Each key of a dictionary with its hash, which need not be asked for again.
fn hashed_keys(dict: &PyDictObject) -> impl Iterator<Item = (Owned, i64)> {
    dict.entries().map(|entry| (entry.key, entry.hash))
}

/// Whether `test` gives `wanted` for every key of `set`.
fn each_gives(
    set: &PySetObject,
    wanted: bool,
    test: impl Fn(&PyObject, i64) -> PyResult<bool>,
) -> PyResult<bool> {
    for (key, hash) in set.entries() {
        if test(&key, hash)? != wanted {
            return Ok(false);
        }
    }
    Ok(true)
}

impl PySetObject {
    /// An instance of `ty` with an iterable's items.
    pub fn of(ty: &PyTypeObject, iterable: &PyObject) -> PyResult<Set> {
        let new = Self::new(ty)?;
        new.update(iterable).map(|()| new)
    }

    /// A result is never of a subclass.
    fn empty_like(&self) -> PyResult<Set> {
        let is_frozen = downcast::<Self>(self.as_object()).is_none();
        Self::new(if is_frozen { &FROZENSET_TYPE } else { &SET_TYPE })
    }

    pub(super) fn copy(&self) -> PyResult<Set> {
        let new = self.empty_like()?;
        new.merge(self).map(|()| new)
    }

    /// `_PySet_Update`.
    pub fn update(&self, other: &PyObject) -> PyResult<()> {
        if let Some(other) = as_set(other) {
            return self.merge(other);
        } else if let Some(dict) = downcast_exact::<PyDictObject>(other) {
            self.make_room(dict.ma_used.get());
            return hashed_keys(dict)
                .try_for_each(|(key, hash)| self.add_hashed(key, hash));
        }
        check_range_size(other)?;
        iterate(other)?.try_for_each(|key| {
            check_size(self.len())?;
            self.add(key?)
        })
    }

    pub(super) fn union(&self, others: &[&PyObject]) -> PyResult<Set> {
        let new = self.copy()?;
        let mut others = others.iter().filter(|other| !other.is(self.as_object()));
        others.try_for_each(|other| new.update(other)).map(|()| new)
    }

    /// The two sets with the smaller first, or with `other` first if they are as large.
    fn by_size<'a>(&'a self, other: &'a Self) -> (&'a Self, &'a Self) {
        if other.len() > self.len() { (self, other) } else { (other, self) }
    }

    pub(super) fn intersection(&self, other: &PyObject) -> PyResult<Set> {
        if other.is(self.as_object()) {
            return self.copy();
        }
        let new = self.empty_like()?;
        if let Some(other) = as_set(other) {
            let (walked, searched) = self.by_size(other);
            for (key, hash) in walked.entries() {
                if searched.contains_hashed(&key, hash)? {
                    new.add_hashed(key, hash)?;
                }
            }
            return Ok(new);
        }
        for key in iterate(other)? {
            let key = key?;
            let hash = hash(&key)?;
            if self.contains_hashed(&key, hash)? {
                new.add_hashed(key, hash)?;
                if new.len() >= self.len() {
                    break;
                }
            }
        }
        Ok(new)
    }

    pub(super) fn intersection_of_all(&self, others: &[&PyObject]) -> PyResult<Set> {
        let [first, rest @ ..] = others else { return self.copy() };
        rest.iter()
            .try_fold(self.intersection(first)?, |set, other| set.intersection(other))
    }

    pub(super) fn intersection_update(&self, others: &[&PyObject]) -> PyResult<()> {
        self.intersection_of_all(others).map(|common| self.swap(&common))
    }

    pub(super) fn difference_update(&self, other: &PyObject) -> PyResult<()> {
        let discard_all = |set: &Self| {
            set.entries()
                .try_for_each(|(key, hash)| self.discard_hashed(&key, hash).map(drop))
        };
        match as_set(other) {
            _ if other.is(self.as_object()) => self.clear(),
            Some(set) if set.len() / 8 > self.len() => {
                discard_all(&*self.intersection(other)?)?;
            }
            Some(set) => discard_all(set)?,
            None => {
                iterate(other)?.try_for_each(|key| self.discard(&*key?).map(drop))?
            }
        }
        self.tidy();
        Ok(())
    }

    /// The keys that `is_there` does not find.
    fn without(
        &self,
        is_there: &dyn Fn(&PyObject, i64) -> PyResult<bool>,
    ) -> PyResult<Set> {
        let new = self.empty_like()?;
        for (key, hash) in self.entries() {
            if !is_there(&key, hash)? {
                new.add_hashed(key, hash)?;
            }
        }
        Ok(new)
    }

    pub(super) fn difference(&self, other: &PyObject) -> PyResult<Set> {
        let is_large = |size| self.len() / 4 <= size;
        match (as_set(other), downcast_exact::<PyDictObject>(other)) {
            (Some(set), _) if is_large(set.len()) => {
                self.without(&|key, hash| set.contains_hashed(key, hash))
            }
            (_, Some(dict)) if is_large(dict.ma_used.get()) => {
                self.without(&|key, hash| Ok(value_for(dict, key, hash)?.is_some()))
            }
            _ => {
                let new = self.copy()?;
                new.difference_update(other).map(|()| new)
            }
        }
    }

    pub(super) fn difference_of_all(&self, others: &[&PyObject]) -> PyResult<Set> {
        let [first, rest @ ..] = others else { return self.copy() };
        let new = self.difference(first)?;
        rest.iter().try_for_each(|other| new.difference_update(other)).map(|()| new)
    }

    /// Takes out each of these keys that is here, and adds each that is not.
    fn toggle(&self, keys: &mut dyn Iterator<Item = (Owned, i64)>) -> PyResult<()> {
        for (key, hash) in keys {
            if !self.discard_hashed(&key, hash)? {
                self.add_hashed(key, hash)?;
            }
        }
        Ok(())
    }

    pub(super) fn symmetric_difference_update(&self, other: &PyObject) -> PyResult<()> {
        if other.is(self.as_object()) {
            self.clear();
            Ok(())
        } else if let Some(dict) = downcast_exact(other) {
            self.toggle(&mut hashed_keys(dict))
        } else if let Some(set) = as_set(other) {
            self.toggle(&mut set.entries())
        } else {
            self.toggle(&mut Self::of(&SET_TYPE, other)?.entries())
        }
    }

    pub(super) fn symmetric_difference(&self, other: &PyObject) -> PyResult<Set> {
        let new = self.empty_like()?;
        new.update(other)?;
        new.toggle(&mut self.entries()).map(|()| new)
    }

    /// Whether each of an iterable's items is here, or with `wanted` false, none is.
    fn has_each(&self, iterable: &PyObject, wanted: bool) -> PyResult<bool> {
        for key in iterate(iterable)? {
            if self.contains(&*key?)? != wanted {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn is_disjoint(&self, other: &PyObject) -> PyResult<bool> {
        match as_plain_set(other) {
            _ if other.is(self.as_object()) => Ok(self.len() == 0),
            Some(other) => {
                let (walked, searched) = self.by_size(other);
                each_gives(walked, false, |key, hash| {
                    searched.contains_hashed(key, hash)
                })
            }
            None => self.has_each(other, false),
        }
    }

    pub(super) fn is_subset(&self, other: &PyObject) -> PyResult<bool> {
        let Some(other) = as_set(other) else {
            return Ok(self.intersection(other)?.len() == self.len());
        };
        Ok(self.len() <= other.len()
            && each_gives(self, true, |key, hash| other.contains_hashed(key, hash))?)
    }

    pub(super) fn is_superset(&self, other: &PyObject) -> PyResult<bool> {
        match as_set(other) {
            Some(other) => other.is_subset(self.as_object()),
            None => self.has_each(other, true),
        }
    }
}

/// Views a set or a frozen set, but not an instance of a subclass.
pub fn as_plain_set(obj: &PyObject) -> Option<&PySetObject> {
    as_set(obj).filter(|_| !type_of(obj).has(flags::HEAPTYPE))
}
