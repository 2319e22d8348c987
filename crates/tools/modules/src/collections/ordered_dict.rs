//! `OrderedDict`: a dictionary that keeps a separate row of its keys.

use std::mem::offset_of;

use built_ins::values::dict_tables::{remove_hashed, store_hashed, value_for};
use built_ins::values::dicts::{key_error, update_from_mapping};

use super::derive_from_dict;
use crate::order::{End, Id, Order, id_in};
use crate::prelude::*;

#[repr(C)]
pub struct OrderedDict {
    pub dict: PyDictObject,
    order: Payload<Order>,
    attributes: Field<PyDictObject>,
    weak: Unused,
    /// Whether it has met a key whose own code could notice being looked for.
    pub is_watched: Cell<bool>,
    /// The address and the size of the dictionary's index, at the last search for a link.
    known_index: Cell<(usize, usize)>,
}

// SAFETY: it starts with a dictionary, and may be all zeroes.
static_types! {
    unsafe ORDERED_DICT: OrderedDict = c"collections.OrderedDict", flags::BASETYPE | flags::HAVE_GC;
}

// SAFETY: the row has a reference of its own to each key.
unsafe impl Traverse for OrderedDict {
    fn traverse(&self, visit: Visit) {
        visit_field(&self.attributes, visit);
        self.order().traverse(visit);
        self.dict.traverse(visit);
    }

    fn clear(&self) {
        self.attributes.set(None);
        self.empty();
    }
}

impl Drop for OrderedDict {
    fn drop(&mut self) {
        self.attributes.set(None);
        drop(self.order().take_all());
    }
}

impl OrderedDict {
    pub fn order(&self) -> &Order {
        self.order.get().unwrap_or_else(|| {
            self.order.init(Order::default());
            self.order()
        })
    }

    fn empty(&self) {
        let _keys = self.order().take_all();
        self.dict.clear();
    }

    /// The hash of a key that is about to be looked for.
    pub fn hash(&self, key: &PyObject) -> PyResult<i64> {
        plain_hash(key).map_or_else(
            || {
                self.is_watched.set(true);
                hash(key)
            },
            Ok,
        )
    }

    /// Finds a key's link. CPython does that by way of the key's place in the dictionary, so
    /// it looks for every key again when they have moved.
    pub fn find(&self, key: &PyObject, hash: i64) -> PyResult<Option<Id>> {
        if self.is_watched.get() {
            let index =
                self.dict.table(|t| (t.indices.as_ptr().addr(), t.indices.len()));
            if self.known_index.replace(index) != index {
                for id in self.order().ids() {
                    id_in(
                        &self.dict,
                        &self.order().key(id).unwrap_or_else(none),
                        id.1,
                    )?;
                }
            }
        }
        id_in(&self.dict, key, hash)
    }

    /// A search that CPython makes and we do not need, so only a key could miss it.
    fn find_for_show(&self, key: &PyObject, hash: i64) -> PyResult<()> {
        if self.is_watched.get() { self.find(key, hash).map(drop) } else { Ok(()) }
    }

    fn store(&self, key: &PyObject, hash: i64, value: &PyObject) -> PyResult<()> {
        let is_new = store_hashed(&self.dict, key, hash, value.new_ref())?.is_none();
        self.find_for_show(key, hash).inspect_err(|_| _ = self.remove(key, hash))?;
        if is_new {
            self.order().push(key.new_ref(), hash, End::Last);
        }
        Ok(())
    }

    fn remove(&self, key: &PyObject, hash: i64) -> PyResult<Option<Owned>> {
        let Some(entry) = remove_hashed(&self.dict, key, hash)? else {
            return Ok(None);
        };
        self.order().remove((entry.key.id(), hash));
        Ok(Some(entry.value))
    }

    fn pop(&self, key: &PyObject, hash: i64) -> PyResult<Option<Owned>> {
        if self.is_watched.get() && self.find(key, hash)?.is_none() {
            return Ok(None);
        }
        self.find_for_show(key, hash)?;
        self.remove(key, hash)
    }

    /// The value for a key, whatever a subclass says.
    pub fn value(&self, key: &PyObject) -> PyResult<Option<Owned>> {
        value_for(&self.dict, key, self.hash(key)?)
    }
}

fn this(obj: &PyObject) -> PyResult<&OrderedDict> {
    cast(obj)
}

fn assign(obj: &PyObject, key: &PyObject, value: Given) -> PyResult<()> {
    let ordered = this(obj)?;
    let hash = ordered.hash(key)?;
    if let Some(value) = value {
        return ordered.store(key, hash, value);
    }
    ordered.find_for_show(key, hash)?;
    ordered.remove(key, hash)?.map(drop).ok_or_else(|| key_error(key))
}

fn add_pairs(obj: &PyObject, pairs: &PyObject) -> PyResult<()> {
    for pair in iterate(pairs)? {
        match &iterate(&*pair?)?.take(3).collect::<PyResult<Vec<_>>>()?[..] {
            [key, value] => set_item(obj, key, value)?,
            [_, _, _] => raise!(VALUE_ERROR, "too many values to unpack (expected 2)"),
            few => raise!(
                VALUE_ERROR,
                "need more than {} value{} to unpack",
                few.len(),
                plural(few.len())
            ),
        }
    }
    Ok(())
}

/// Unlike a dictionary's, this goes through any `__setitem__` of a subclass.
fn add_all(obj: &PyObject, source: &PyObject) -> PyResult<()> {
    if let Some(dict) = downcast_exact::<PyDictObject>(source) {
        let pairs: Vec<_> = dict.pairs().collect();
        pairs.iter().try_for_each(|(key, value)| set_item(obj, key, value))
    } else if let Some(keys) = optional_attr(source, "keys")? {
        iterate(&*call(&keys, &[])?)?.try_for_each(|key| {
            let key = key?;
            set_item(obj, &key, &*get_item(source, &key)?)
        })
    } else if let Some(items) = optional_attr(source, "items")? {
        add_pairs(obj, &*call(&items, &[])?)
    } else {
        add_pairs(obj, source)
    }
}

fn update(obj: &PyObject, args: Args) -> PyResult<()> {
    match args.positional {
        [] => {}
        [source] => add_all(obj, source)?,
        many => raise!(
            TYPE_ERROR,
            "update() takes at most 1 positional argument ({} given)",
            many.len()
        ),
    }
    args.keywords
        .iter()
        .try_for_each(|(name, value)| set_item(obj, &string(*name), value))
}

fn init(obj: &PyObject, args: Args) -> PyResult<()> {
    if let given @ 2.. = args.positional.len() {
        raise!(TYPE_ERROR, "expected at most 1 argument, got {given}");
    }
    update(obj, args)
}

fn united(a: &PyObject, b: &PyObject) -> PyResult {
    if downcast::<PyDictObject>(a).and(downcast::<PyDictObject>(b)).is_none() {
        return not_implemented();
    }
    let new = call(
        &class_of(if downcast::<OrderedDict>(a).is_some() { a } else { b }),
        &[a],
    )?;
    add_all(&new, b).map(|()| new)
}

fn same_order(a: &Order, b: &Order) -> PyResult<bool> {
    let changes = (a.changes.get(), b.changes.get());
    for (x, y) in a.ids().zip(b.ids()) {
        let [x, y] = [a.key(x), b.key(y)].map(|key| key.unwrap_or_else(none));
        let equal = same_or_equal(&x, &y)?;
        if (a.changes.get(), b.changes.get()) != changes {
            raise!(RUNTIME_ERROR, "OrderedDict mutated during iteration");
        } else if !equal {
            return Ok(false);
        }
    }
    Ok(a.ids().count() == b.ids().count())
}

fn compare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    equality(op, || {
        let as_dicts = DICT_TYPE.tp_richcompare.get().expect("chapter 4 fills it");
        match (as_bool(&*as_dicts(a, b, CompareOp::Eq)?), downcast::<OrderedDict>(b)) {
            (Some(true), Some(b)) => same_order(this(a)?.order(), b.order()).map(Some),
            (answer, _) => Ok(answer),
        }
    })
}

fn show(obj: &PyObject) -> PyResult<String> {
    if this(obj)?.dict.ma_used.get() == 0 {
        return Ok(format!("{}()", name_of(type_of(obj))));
    }
    let text = unless_inside(obj, || {
        let plain = PyDictObject::new()?;
        update_from_mapping(&plain, obj)?;
        Ok(format!("{}({})", name_of(type_of(obj)), repr(plain.as_object())?))
    });
    Ok(text?.unwrap_or("...".into()))
}

fn fromkeys(class: &PyObject, args: Args) -> PyResult {
    let [keys, value] = with_nones("fromkeys", ["iterable", "value"], 1, args)?;
    let new = call(class, &[])?;
    iterate(keys)?.try_for_each(|key| set_item(&new, &*key?, value)).map(|()| new)
}

fn setdefault(obj: &PyObject, args: Args) -> PyResult {
    let [key, value] = with_nones("setdefault", ["key", "default"], 1, args)?;
    let known = match downcast_exact::<OrderedDict>(obj) {
        Some(plain) => look_up(&plain.dict, key)?,
        None => contains(obj, key)?.then(|| get_item(obj, key)).transpose()?,
    };
    if let Some(known) = known {
        return Ok(known);
    }
    set_item(obj, key, value).map(|()| value.new_ref())
}

/// Unlike a dictionary's, this error takes a tuple or `None` for its list of arguments.
pub fn not_found(key: &PyObject) -> PyErr {
    match downcast::<PyTupleObject>(key) {
        Some(arguments) => error_of_class(&KEY_ERROR, borrow_all(arguments.items())),
        None if key.is(&NONE) => error_of_class(&KEY_ERROR, &[]),
        None => key_error(key),
    }
}

fn pop(obj: &PyObject, args: Args) -> PyResult {
    let [key, fallback] = signature("pop", ["key", "default"], 1, args)?;
    let (ordered, key) = (this(obj)?, key.unwrap_or(&NONE));
    let value = ordered.pop(key, ordered.hash(key)?)?;
    value.or(fallback.map(PyObject::new_ref)).ok_or_else(|| not_found(key))
}

fn which_end(last: Option<&PyObject>) -> PyResult<End> {
    Ok(if last.map_or(Ok(true), is_true)? { End::Last } else { End::First })
}

fn popitem(obj: &PyObject, args: Args) -> PyResult {
    let (ordered, [last]) = (this(obj)?, signature("popitem", ["last"], 0, args)?);
    let id = ordered.order().end(which_end(last)?);
    let Some((key, (_, hash))) = id.and_then(|id| ordered.order().key(id)).zip(id)
    else {
        return Err(key_error(&string("dictionary is empty")));
    };
    let value = ordered.pop(&key, hash)?.ok_or_else(|| key_error(&key))?;
    Ok(new_pair(key, value))
}

fn move_to_end(obj: &PyObject, args: Args) -> PyResult {
    let [key, last] = signature("move_to_end", ["key", "last"], 1, args)?;
    let (ordered, key, end) = (this(obj)?, key.unwrap_or(&NONE), which_end(last)?);
    let Some((outermost, _)) = ordered.order().end(end) else {
        return Err(not_found(key));
    };
    let is_there = outermost == key.id()
        || ordered
            .find(key, ordered.hash(key)?)?
            .is_some_and(|id| ordered.order().move_to(id, end));
    is_there.then(none).ok_or_else(|| not_found(key))
}

fn copy(obj: &PyObject) -> PyResult {
    let (new, order) = (call(&class_of(obj), &[])?, this(obj)?.order());
    let changes = order.changes.get();
    for (key, (_, hash)) in order.ids().filter_map(|id| order.key(id).zip(Some(id))) {
        match downcast_exact::<OrderedDict>(obj) {
            Some(plain) => {
                let value = plain.value(&key)?.ok_or_else(|| not_found(&key))?;
                this(&new)?.is_watched.set(plain.is_watched.get());
                this(&new)?.store(&key, hash, &value)?;
            }
            None => set_item(&new, &key, &*get_item(obj, &key)?)?,
        }
        if order.changes.get() != changes {
            raise!(RUNTIME_ERROR, "OrderedDict mutated during iteration");
        }
    }
    Ok(new)
}

fn reduce(obj: &PyObject) -> PyResult {
    let state = call_method(obj, "__getstate__", &[])?;
    let items = get_iter(&*call_method(obj, "items", &[])?)?;
    Ok(tuple([class_of(obj), tuple([]), state, none(), items]))
}

pub fn install() {
    let ty = &ORDERED_DICT;
    // SAFETY: it was declared with this struct, which starts with a dictionary, and these
    // are the offsets of a dictionary's field and of an empty word.
    unsafe {
        derive_from_dict::<OrderedDict>(ty);
        ty.tp_dictoffset.set(offset_of!(OrderedDict, attributes) as isize);
        ty.tp_weaklistoffset.set(offset_of!(OrderedDict, weak) as isize);
    }
    ty.tp_init.set(init);
    ty.tp_repr.set(show);
    ty.tp_hash.set(unhashable);
    ty.tp_richcompare.set(compare);
    PyMappingMethods::add_to(ty).mp_ass_subscript.set(assign);
    let nb = PyNumberMethods::add_to(ty);
    nb.nb_or.set(united);
    nb.nb_inplace_or.set(|a, b| add_all(a, b).map(|()| a.new_ref()));
    class_methods(ty, &[("fromkeys", fromkeys)]);
    methods(
        ty,
        &[
            ("setdefault", setdefault),
            ("pop", pop),
            ("popitem", popitem),
            ("move_to_end", move_to_end),
            ("update", |obj, args| done(update(obj, args))),
        ],
    );
    methods0(
        ty,
        &[
            ("clear", |obj| done(this(obj).map(OrderedDict::empty))),
            ("copy", copy),
            ("__reduce__", reduce),
        ],
    );
    show_dict(ty);
}
