//! Which line made each object, and which last stored each value.
//!
//! This is kept from the start of a traced run, since the line that explains a step may come
//! long before the window. An object's record goes when the object does. If a program keeps
//! very many alive, those that a line has made in bulk are forgotten.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::deed::{Deed, Home, Verb, owner_of};
use super::{Run, namesakes, peek, window};
use crate::prelude::*;

/// The bit of `ob_flags` that says that an object may have a record.
const RECORDED: u16 = 1 << 13;
/// How many objects a line makes before the rest count as bulk.
const FEW: u32 = 200;
/// How many names or items are remembered for one object.
const MAX_STORES: usize = 256;
/// How many records and stores are kept for all that was made in bulk.
const MAX_BULK: usize = 100_000;

/// When something happened.
#[derive(Clone, Copy)]
pub struct Moment {
    pub run: Run,
    /// That of the run, unless it is one that has no statement, such as an `except`.
    pub line: u32,
    /// The line of the main program that it all came of.
    pub outermost: u32,
    /// Goes up with each thing that is remembered.
    pub order: u64,
    /// Whether it was done by another file's code, which that line had called.
    pub in_library: bool,
    /// For a store, the line that stored the value that it replaced, if that is another.
    pub replaced: Option<u32>,
}

#[derive(Clone, Copy)]
struct Store {
    key: u64,
    /// The address of the value, or 0 for a deletion.
    value: usize,
    at: Moment,
}

type Change = Option<(Moment, Verb)>;

#[derive(Default)]
struct Record {
    serial: u64,
    is_bulk: bool,
    made: Option<Moment>,
    /// The last deed that changed it or, for an iterator, took items from it. For a weak
    /// reference, the death of its object.
    changed: Change,
    stores: Vec<Store>,
    /// For a class, the last body that had run when it was made.
    body: Option<Rc<Body>>,
    weak_references: Vec<Seen>,
}

/// A running frame.
struct Level {
    /// It, or else the nearest of the program's own.
    own: Option<*const Frame>,
    in_library: bool,
    /// Whether it is a function's, or is inside one, unlike a class body in the main program.
    is_called: bool,
    run: Option<Run>,
    locals: Vec<Store>,
}

/// The name in a `class` statement, and what its body stored.
#[derive(Default)]
struct Body(String, Vec<Store>);

#[derive(Default)]
struct History {
    records: FxHashMap<usize, Record>,
    clock: u64,
    bulk: usize,
    /// How many records each line has begun.
    births: Vec<u32>,
    levels: Vec<Level>,
    /// The last change that was noted: where, to what, and what the one before had been.
    latest_change: Option<((usize, usize), Seen, Change)>,
    latest_body: Rc<Body>,
    /// Weak references that had no object yet when we heard of them.
    new_weak_references: Vec<Seen>,
}

thread_local! {
    static HISTORY: RefCell<History> = RefCell::default();
    static IS_KEPT: Cell<bool> = const { Cell::new(false) };
}

#[inline]
pub fn is_kept() -> bool {
    IS_KEPT.get()
}

fn with<R>(task: impl FnOnce(&mut History) -> R) -> R {
    HISTORY.with_borrow_mut(task)
}

/// A reference that does not count, and that knows when its object has gone.
#[derive(Clone, Copy, PartialEq)]
pub struct Seen(*const PyObject, u64);

impl Seen {
    pub fn new(obj: &PyObject) -> Self {
        with(|history| history.see(obj))
    }

    pub fn get(self) -> Option<Owned> {
        with(|history| history.follow(self))
    }

    /// The same, for a class.
    pub fn class(self) -> Option<HeldClass> {
        Some(peek::as_class(&*self.get()?)?.new_ref())
    }
}

/// Starts to keep a history, or stops and forgets it.
pub fn keep(wanted: bool) {
    HISTORY.take();
    IS_KEPT.set(wanted);
    namesakes::forget_all();
    TRACED_NAME.set(namesakes::class_name);
    // SAFETY: neither looks further into an object than its header and its type.
    unsafe { witness(wanted.then_some(Witness { birth, death })) };
}

fn birth(obj: &PyObject) {
    let ty = type_of(obj);
    if !ty.has(flags::HAVE_GC) || ty.is(&TUPLE_TYPE) || !window::is_counting() {
        return;
    }
    with(|history| {
        let made = history.now();
        history.record(obj).made = made;
        if ty.has(flags::TYPE_SUBCLASS) {
            namesakes::add(obj);
            history.record(obj).body = Some(history.latest_body.clone());
        } else if ty.is_laid_out_as::<PyWeakReference>() {
            let weak = history.see(obj);
            history.new_weak_references.truncate(FEW as usize);
            history.new_weak_references.push(weak);
        }
    });
}

fn death(obj: &PyObject) {
    if obj.ob_flags.get() & RECORDED == 0 {
        return;
    } else if type_of(obj).has(flags::TYPE_SUBCLASS) {
        namesakes::remove(obj);
    }
    with(|history| {
        let Some(record) = history.records.remove(&obj.id()) else { return };
        history.bulk -= usize::from(record.is_bulk) * (1 + record.stores.len());
        for Seen(address, serial) in record.weak_references {
            let now = history.now();
            let weak = history.records.get_mut(&address.addr());
            if let Some(weak) = weak.filter(|weak| weak.serial == serial) {
                weak.changed = now.map(|now| (now, Verb::Other));
            }
        }
    });
}

/// A frame has been entered, or taken up again.
pub fn enter(frame: &Frame, is_own: bool) {
    with(|history| {
        let outer = history.levels.last().filter(|_| !is_own);
        let (own, run) =
            outer.map_or((is_own.then_some(frame as _), None), |o| (o.own, o.run));
        let is_called = frame.namespace.get().is_none()
            || history.levels.last().is_some_and(|outer| outer.is_called);
        history.levels.push(Level {
            own,
            is_called,
            in_library: !is_own,
            run,
            locals: Vec::new(),
        });
    });
}

/// The innermost frame is about to be left.
pub fn leave(frame: &Frame) {
    with(|history| {
        history.levels.pop();
        if let Some(namespace) = frame.namespace.get()
            && let Some(record) = history.records.get(&namespace.id())
        {
            let name = as_str(&frame.code.label.name).unwrap_or_default();
            history.latest_body = Rc::new(Body(name.into(), record.stores.clone()));
        }
    });
}

/// A line of the innermost frame begins to run.
pub fn begin(run: Run) {
    with(|history| history.levels.last_mut().map(|level| level.run = Some(run)));
}

/// Remembers a deed that `frame` is about to do. It may yet fail, so whoever asks about a
/// store has to show the value.
pub fn note(frame: &Frame, deed: &Deed) {
    let (first, second) = (deed.operand(0), deed.operand(1));
    with(|history| {
        history.follow_weak_references();
        let at = history.now()?;
        let store =
            |key, value: Given| Store { key, value: value.map_or(0, PyObject::id), at };
        match deed.verb {
            Verb::Bind(Home::Local(i)) | Verb::Unbind(Home::Local(i)) => {
                file(&mut history.levels.last_mut()?.locals, store(i.into(), first));
            }
            Verb::Bind(home) | Verb::Unbind(home) => history
                .store(&*owner_of(frame, home)?, store(text_key(deed.name), first)),
            Verb::Write | Verb::Delete => {
                history.store(first?, store(text_key(deed.name), second));
                history.change(frame, first?, (at, deed.verb));
            }
            Verb::Method("setdefault") if peek::has_key(first?, second?) => {}
            verb if verb.mutates() && peek::is_container(first?) => {
                history.change(frame, first?, (at, verb));
                match (verb, second) {
                    (Verb::SetItem | Verb::DelItem, Some(key)) => {
                        history.store(first?, store(item_key(key), deed.operand(2)));
                    }
                    (Verb::Method("update"), Some(other)) => {
                        let dict = downcast::<PyDictObject>(other).into_iter();
                        for (key, value) in
                            dict.flat_map(|d| d.pairs().take(MAX_STORES))
                        {
                            history.store(first?, store(item_key(&key), Some(&value)));
                        }
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        let source =
            deed.operand(deed.verb.iterated()?).filter(|it| peek::is_iterator(it))?;
        let behind = peek::sources(source, 2).into_iter().map(|(each, _)| each);
        for each in behind.chain([source.new_ref()]).filter(|it| peek::is_iterator(it))
        {
            history.record(&each).changed = Some((at, Verb::Iterate));
        }
        Some(())
    });
}

/// The instruction that `frame` is at has failed, and so has changed nothing.
pub fn retract(frame: &Frame) {
    with(|history| {
        let (place, Seen(address, serial), before) = history.latest_change.take()?;
        let record = history.records.get_mut(&address.addr())?;
        (place == place_of(frame) && record.serial == serial)
            .then(|| record.changed = before)
    });
}

fn place_of(frame: &Frame) -> (usize, usize) {
    (std::ptr::from_ref(frame).addr(), frame.position.get())
}

fn text_key(name: &str) -> u64 {
    FxBuildHasher.hash_one(name)
}

fn item_key(key: &PyObject) -> u64 {
    let by_value = as_str(key).map(text_key).or(peek::number(key).map(f64::to_bits));
    by_value.unwrap_or(key.id() as u64)
}

/// Adds a store, or replaces that of the same key. Says whether there is one more.
fn file(stores: &mut Vec<Store>, new: Store) -> bool {
    let before = stores.len();
    match stores.iter_mut().find(|old| old.key == new.key) {
        Some(old) => {
            let is_other =
                old.at.line != new.at.line && ![0, new.value].contains(&old.value);
            let replaced = is_other.then_some(old.at.line);
            *old = Store { at: Moment { replaced, ..new.at }, ..new };
        }
        None if before < MAX_STORES => stores.push(new),
        None => {}
    }
    stores.len() > before
}

fn find(stores: &[Store], key: u64, value: Given) -> Option<Moment> {
    let store = stores.iter().find(|store| store.key == key)?;
    (store.value == value.map_or(0, PyObject::id)).then_some(store.at)
}

fn look<R>(obj: &PyObject, read: impl FnOnce(&Record) -> Option<R>) -> Option<R> {
    with(|history| read(history.records.get(&obj.id())?))
}

pub fn made(obj: &PyObject) -> Option<Moment> {
    look(obj, |record| record.made)
}

pub fn changed(obj: &PyObject) -> Option<(Moment, Verb)> {
    look(obj, |record| record.changed)
}

/// When `value` was stored in an attribute or, given none, when that was deleted.
pub fn of_attribute(obj: &PyObject, name: &str, value: Given) -> Option<Moment> {
    let key = text_key(name);
    let places = [Some(obj.new_ref()), peek::namespace(obj)].into_iter().flatten();
    let stores =
        places.filter_map(|place| look(&place, |r| find(&r.stores, key, value)));
    stores.max_by_key(|at| at.order).or_else(|| {
        let class = peek::as_class(obj)?;
        let body = look(obj, |record| record.body.clone())?;
        find(&body.1, key, value).filter(|_| body.0 == class.name())
    })
}

/// The same for a variable of the running frame.
pub fn of_variable(
    frame: &Frame,
    home: Home,
    name: &str,
    value: Given,
) -> Option<Moment> {
    let within = |home| {
        look(&*owner_of(frame, home)?, |r| find(&r.stores, text_key(name), value))
    };
    match home {
        Home::Local(i) => {
            with(|history| find(&history.levels.last()?.locals, i.into(), value))
        }
        Home::Namespace => within(home).or_else(|| within(Home::Global)),
        _ => within(home),
    }
}

/// The same for an item.
pub fn of_item(container: &PyObject, key: &PyObject, value: Given) -> Option<Moment> {
    look(container, |record| find(&record.stores, item_key(key), value))
}

/// A moment that is later than all that has been remembered.
pub fn now() -> Option<Moment> {
    with(History::now)
}

/// The living objects that have records and pass a test, oldest first.
pub fn living(most: usize, is_wanted: fn(&PyObject) -> bool) -> Vec<Owned> {
    let mut all: Vec<_> = with(|history| {
        let seen = history.records.iter().filter(|(_, record)| record.made.is_some());
        seen.map(|(&id, record)| (id, record.serial)).collect()
    });
    all.sort_by_cached_key(|&(_, serial)| serial);
    let alive = all.into_iter().filter_map(|(id, serial)| {
        Seen(std::ptr::with_exposed_provenance(id), serial).get()
    });
    alive.filter(|obj| is_wanted(obj)).take(most).collect()
}

impl History {
    fn now(&mut self) -> Option<Moment> {
        let level = self.levels.last()?;
        // SAFETY: a level is removed before its frame is left.
        let line = unsafe { &*level.own? }.line();
        // A loop's target is stored after the lines of its body have run.
        let latest =
            || Some(Run { line, time: window::times(line) }).filter(|r| r.time > 0);
        let run =
            level.run.filter(|run| run.line == line).or_else(latest).or(level.run)?;
        self.clock += 1;
        let main = self.levels[0].own.filter(|_| level.is_called);
        // SAFETY: as above.
        let outermost = main.map_or(line, |main| unsafe { &*main }.line());
        Some(Moment {
            run,
            line,
            outermost,
            order: self.clock,
            in_library: level.in_library,
            replaced: None,
        })
    }

    fn record(&mut self, obj: &PyObject) -> &mut Record {
        if self.bulk > MAX_BULK {
            self.records.retain(|_, record| !record.is_bulk);
            self.bulk = 0;
        }
        self.records.entry(obj.id()).or_insert_with(|| {
            if !obj.is_immortal() {
                // SAFETY: nothing else looks at this bit.
                unsafe { obj.ob_flags.set(obj.ob_flags.get() | RECORDED) };
            }
            let run = self.levels.last().and_then(|level| level.run);
            let line = run.map_or(0, |run| run.line as usize);
            self.births.resize(self.births.len().max(line + 1), 0);
            self.births[line] = self.births[line].saturating_add(1);
            let is_bulk = self.births[line] > FEW;
            (self.bulk, self.clock) =
                (self.bulk + usize::from(is_bulk), self.clock + 1);
            Record { serial: self.clock, is_bulk, ..Record::default() }
        })
    }

    fn change(&mut self, frame: &Frame, obj: &PyObject, change: (Moment, Verb)) {
        let record = self.record(obj);
        let (seen, before) =
            (Seen(obj.as_ptr(), record.serial), record.changed.replace(change));
        self.latest_change = Some((place_of(frame), seen, before));
    }

    fn store(&mut self, owner: &PyObject, store: Store) {
        let record = self.record(owner);
        let is_more = file(&mut record.stores, store) && record.is_bulk;
        self.bulk += usize::from(is_more);
    }

    fn see(&mut self, obj: &PyObject) -> Seen {
        Seen(obj.as_ptr(), if obj.is_immortal() { 0 } else { self.record(obj).serial })
    }

    fn follow(&self, Seen(address, serial): Seen) -> Option<Owned> {
        let is_there =
            serial == 0 || self.records.get(&address.addr())?.serial == serial;
        // SAFETY: it is immortal, or else its record would have gone with its memory.
        let obj = is_there.then(|| unsafe { &*address })?;
        (obj.ob_refcnt.get() > 0).then(|| obj.new_ref())
    }

    fn follow_weak_references(&mut self) {
        while let Some(seen) = self.new_weak_references.pop() {
            let weak = self.follow(seen);
            let weak = weak.as_deref().and_then(downcast::<PyWeakReference>);
            if let Some(obj) = weak.and_then(PyWeakReference::referent) {
                let known = &mut self.record(&obj).weak_references;
                known.truncate(8);
                known.push(seen);
            }
        }
    }
}
