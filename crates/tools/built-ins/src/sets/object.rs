//! The struct that `set` and `frozenset` share, and how one key goes in and out.

use super::table::{Place, Probe, SMALLEST, Stop, empty_table, spread};
use crate::prelude::*;

/// A set or a frozen set.
#[repr(C)]
pub struct PySetObject {
    ob_base: PyObject,
    /// How many places have ever had a key.
    fill: Cell<usize>,
    used: Cell<usize>,
    /// NULL until it is first needed.
    table: Cell<Option<Box<[Place]>>>,
    /// Goes up whenever CPython's table would be at another address.
    moves: Cell<u32>,
    /// Where `pop` starts to look.
    finger: Cell<usize>,
    /// A frozen set's hash, or zero until somebody asks for it.
    pub(super) hash: Cell<i64>,
    pub(super) weakreflist: Cell<usize>,
}

// SAFETY: all zeroes is an empty set.
static_types! {
    unsafe SET_TYPE: PySetObject = c"set", flags::BASETYPE | flags::HAVE_GC;
}

/// The same struct under the other type's name.
#[repr(transparent)]
pub struct PyFrozenSetObject(pub(super) PySetObject);

// SAFETY: all zeroes is an empty set.
static_types! {
    unsafe FROZENSET_TYPE: PyFrozenSetObject =
        c"frozenset", flags::BASETYPE | flags::HAVE_GC;
}

/// Views a set or a frozen set, or an instance of a subclass of either.
#[inline]
pub fn as_set(obj: &PyObject) -> Option<&PySetObject> {
    downcast(obj).or_else(|| downcast::<PyFrozenSetObject>(obj).map(|frozen| &frozen.0))
}

/// [`hash`], with a set's own words for a key that has none.
#[inline]
pub(super) fn element_hash(key: &PyObject) -> PyResult<i64> {
    atom_hash(key)
        .map_or_else(|| hash(key).or_else(|error| unhashable_element(key, error)), Ok)
}

#[cold]
fn unhashable_element(key: &PyObject, error: PyErr) -> PyResult<i64> {
    if !error.class().is(&TYPE_ERROR) {
        return Err(error);
    }
    cannot_use(key, &error, "a set element")
}

/// The error for a key whose hash has failed with a `TypeError`.
pub(crate) fn cannot_use(key: &PyObject, error: &PyErr, role: &str) -> PyResult<i64> {
    let why = error.instance().map_or(Ok(error.message().into()), str_of)?;
    let ty = full_name(type_of(key))?;
    raise!(TYPE_ERROR, "cannot use '{ty}' as {role} ({why})")
}

#[allow(clippy::len_without_is_empty)]
impl PySetObject {
    /// An empty instance of `ty`, which is either type or a subclass.
    pub fn new(ty: &PyTypeObject) -> PyResult<Owned<Self>> {
        if ty.is(&SET_TYPE) || ty.is_laid_out_as::<Self>() {
            return new_instance(ty);
        }
        // SAFETY: the one struct is only a wrapper round the other.
        Ok(unsafe { new_instance::<PyFrozenSetObject>(ty)?.cast() })
    }

    /// The number of keys.
    pub fn len(&self) -> usize {
        self.used.get()
    }

    /// Lends the table to `act`, which must run no Python.
    #[inline]
    fn table<R>(&self, act: impl FnOnce(&mut [Place]) -> R) -> R {
        // SAFETY: with no Python running, nothing else can reach this table.
        act(unsafe { &mut *self.table.as_ptr() }
            .get_or_insert_with(|| empty_table(SMALLEST)))
    }

    /// The number of places.
    pub(super) fn size(&self) -> usize {
        if self.fill.get() == 0 && self.moves.get() == 0 {
            return SMALLEST;
        }
        self.table(|table| table.len())
    }

    fn place(&self, i: usize) -> Place {
        self.table(|table| table.get(i).cloned().unwrap_or_default())
    }

    /// Where the key is, or else where it would go.
    #[inline]
    fn find(
        &self,
        key: &PyObject,
        hash: i64,
        adding: bool,
    ) -> PyResult<Result<usize, usize>> {
        let mut probe = Probe::new(hash);
        match self.table(|table| probe.resume(table, key)) {
            Stop::Found(i) => Ok(Ok(i)),
            Stop::Unused(i) => Ok(Err(probe.vacated.filter(|_| adding).unwrap_or(i))),
            Stop::Candidate(..) => self.find_by_asking(key, hash, adding),
        }
    }

    /// The same, where only Python can tell. If a comparison moves the key that it is asking,
    /// we start again, unless we are adding and it says that they are equal.
    #[inline(never)]
    fn find_by_asking(
        &self,
        key: &PyObject,
        hash: i64,
        adding: bool,
    ) -> PyResult<Result<usize, usize>> {
        let mut probe = Probe::new(hash);
        loop {
            let is_disturbed = match self.table(|table| probe.resume(table, key)) {
                Stop::Found(i) => return Ok(Ok(i)),
                Stop::Unused(i) => match probe.vacated.filter(|_| adding) {
                    None => return Ok(Err(i)),
                    Some(i) if self.place(i).is_vacated() => return Ok(Err(i)),
                    Some(_) => true,
                },
                Stop::Candidate(i, old) => {
                    let (moves, address) = (self.moves.get(), old.id());
                    let equal = same_or_equal(&old, key)?;
                    drop(old);
                    let stayed = self.moves.get() == moves
                        && self.place(i).key.is_some_and(|key| key.id() == address);
                    if equal && (stayed || adding) {
                        return Ok(Ok(i));
                    }
                    !stayed
                }
            };
            if is_disturbed {
                probe = Probe::new(hash);
            }
        }
    }

    /// `PySet_Contains`.
    pub fn contains(&self, key: &PyObject) -> PyResult<bool> {
        self.contains_hashed(key, element_hash(key)?)
    }

    /// The same, unless only Python could tell.
    #[inline]
    pub fn plainly_contains(&self, key: &PyObject, hash: i64) -> Option<bool> {
        if self.len() == 0 {
            return Some(false);
        }
        match self.table(|table| Probe::new(hash).resume(table, key)) {
            Stop::Candidate(..) => None,
            stop => Some(matches!(stop, Stop::Found(_))),
        }
    }

    pub(super) fn contains_hashed(&self, key: &PyObject, hash: i64) -> PyResult<bool> {
        Ok(self.len() > 0 && self.find(key, hash, false)?.is_ok())
    }

    /// `PySet_Add`. An equal key stays as it was.
    pub fn add(&self, key: Owned) -> PyResult<()> {
        let hash = element_hash(&key)?;
        self.add_hashed(key, hash)
    }

    pub(super) fn add_hashed(&self, key: Owned, hash: i64) -> PyResult<()> {
        let Err(i) = self.find(&key, hash, true)? else { return Ok(()) };
        let new = Place { hash, key: Some(key) };
        let (old, size) =
            self.table(|table| (std::mem::replace(&mut table[i], new), table.len()));
        self.used.update(|n| n + 1);
        if !old.is_vacated() {
            self.fill.update(|n| n + 1);
            if is_crowded(self.fill.get(), size) {
                self.grow();
            }
        }
        Ok(())
    }

    /// `PySet_Discard`: whether the key was there.
    pub fn discard(&self, key: &PyObject) -> PyResult<bool> {
        self.discard_hashed(key, element_hash(key)?)
    }

    pub(super) fn discard_hashed(&self, key: &PyObject, hash: i64) -> PyResult<bool> {
        Ok(self.find(key, hash, false)?.map(|i| drop(self.take(i))).is_ok())
    }

    fn take(&self, i: usize) -> Option<Owned> {
        self.table(|table| table[i].vacate()).inspect(|_| self.used.update(|n| n - 1))
    }

    /// Takes out the first key after the last that was taken this way.
    pub(super) fn pop(&self) -> Option<Owned> {
        if self.len() == 0 {
            return None;
        }
        let size = self.size();
        let start = self.finger.get() % size;
        let mut order =
            (start..size).chain(0..start).inspect(|i| self.finger.set(i + 1));
        order.find_map(|i| self.take(i))
    }

    /// The first key from `position` on, and its hash. Moves past it.
    #[inline]
    pub(super) fn next_entry(&self, position: &Cell<usize>) -> Option<(Owned, i64)> {
        if self.len() == 0 {
            return None;
        }
        self.table(|table| {
            let rest = table.get(position.get()..)?;
            let passed = rest.iter().position(|place| place.key.is_some())?;
            position.update(|i| i + passed + 1);
            Some((rest[passed].key.clone()?, rest[passed].hash))
        })
    }

    /// Each key with its hash, in the table's order.
    pub fn entries(&self) -> impl Iterator<Item = (Owned, i64)> {
        let position = Cell::new(0);
        std::iter::from_fn(move || self.next_entry(&position))
    }

    /// Swaps in another table. The smallest is part of the object in CPython.
    fn replace_table(&self, new: Option<Box<[Place]>>) -> Box<[Place]> {
        let is_large = new.as_ref().is_some_and(|new| new.len() > SMALLEST);
        let old = self.table.replace(new).unwrap_or_default();
        if is_large || old.len() > SMALLEST {
            self.moves.update(|n| n.wrapping_add(1).max(1));
        }
        old
    }

    /// Moves the keys to the smallest table with more than `least` places.
    fn resize(&self, least: usize) {
        let size = (least + 1).next_power_of_two().max(SMALLEST);
        if size > SMALLEST || self.size() > SMALLEST || self.fill != self.used {
            let old = self.replace_table(Some(empty_table(size)));
            self.table(|table| spread(table, old.into_iter()));
            self.fill.set(self.len());
        }
    }

    #[inline(never)]
    fn grow(&self) {
        self.resize(self.len() * if self.len() > 50_000 { 2 } else { 4 });
    }

    /// Resizes once, ahead of so many keys.
    pub(super) fn make_room(&self, more: usize) {
        if is_crowded(self.fill.get() + more, self.size()) {
            self.resize((self.len() + more) * 2);
        }
    }

    /// Rebuilds the table if a quarter of it has been vacated.
    pub(super) fn tidy(&self) {
        if self.fill.get() - self.len() > (self.size() - 1) / 4 {
            self.grow();
        }
    }

    /// Adds another set's keys. None is compared if this one has never had any.
    pub(super) fn merge(&self, other: &Self) -> PyResult<()> {
        if std::ptr::eq(self, other) || other.len() == 0 {
            return Ok(());
        }
        self.make_room(other.len());
        if self.fill.get() > 0 {
            return other
                .entries()
                .try_for_each(|(key, hash)| self.add_hashed(key, hash));
        }
        self.table(|ours| {
            other.table(|theirs| {
                if ours.len() == theirs.len() && other.fill == other.used {
                    ours.clone_from_slice(theirs);
                } else {
                    spread(ours, theirs.iter().cloned());
                }
            });
        });
        self.fill.set(other.len());
        self.used.set(other.len());
        Ok(())
    }

    /// Exchanges keys with a set that nobody else has seen.
    pub(super) fn swap(&self, other: &Self) {
        let ours = self.replace_table(other.table.take());
        other.replace_table(Some(ours).filter(|table| !table.is_empty()));
        self.fill.swap(&other.fill);
        self.used.swap(&other.used);
    }

    /// Empties the set, and only then lets go of what it held.
    pub fn clear(&self) {
        self.fill.set(0);
        self.used.set(0);
        drop(self.replace_table(None));
    }
}

/// Whether three fifths of a table has been used.
fn is_crowded(fill: usize, size: usize) -> bool {
    fill as u64 * 5 >= (size as u64 - 1) * 3
}

// SAFETY: a set owns each key.
unsafe impl Traverse for PySetObject {
    fn traverse(&self, visit: Visit) {
        self.entries().for_each(|(key, _)| visit(&key));
    }

    fn clear(&self) {
        PySetObject::clear(self);
    }
}

// SAFETY: as for the struct that it wraps.
unsafe impl Traverse for PyFrozenSetObject {
    fn traverse(&self, visit: Visit) {
        self.0.traverse(visit);
    }

    fn clear(&self) {
        self.0.clear();
    }
}

/// A `set` or a `frozenset` that is not of a subclass.
#[inline]
pub fn as_exact_set(obj: &PyObject) -> Option<&PySetObject> {
    let frozen = || downcast_exact::<PyFrozenSetObject>(obj).map(|frozen| &frozen.0);
    downcast_exact(obj).or_else(frozen)
}
