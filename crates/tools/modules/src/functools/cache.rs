//! What `lru_cache` puts in a function's place. It keeps arguments and results alive.

use std::mem::offset_of;

use built_ins::values::dict_tables::{
    entry_for, remove_hashed, store_hashed, value_for,
};

use super::bind_as_method;
use crate::order::{End, Order};
use crate::prelude::*;

struct Store {
    limit: Option<i64>,
    is_typed: bool,
    hits: Cell<i64>,
    misses: Cell<i64>,
    /// The keys from the least recently used on, if there is a limit.
    order: Order,
}

#[repr(C)]
pub struct Cache {
    ob_base: PyObject,
    store: Payload<Store>,
    results: Field<PyDictObject>,
    function: Field,
    info_type: Field,
    attributes: Field<PyDictObject>,
    weak: Unused,
}

// SAFETY: every field may be zero.
static_types! {
    unsafe CACHE: Cache = c"functools._lru_cache_wrapper", flags::HAVE_GC;
}

// SAFETY: it owns its fields, and the order has a reference of its own to each key.
unsafe impl Traverse for Cache {
    fn traverse(&self, visit: Visit) {
        self.store.get().inspect(|store| store.order.traverse(visit));
        visit_field(&self.results, visit);
        visit_field(&self.function, visit);
        visit_field(&self.info_type, visit);
        visit_field(&self.attributes, visit);
    }

    fn clear(&self) {
        let by_age = self.store.get().map(|store| store.order.take_all());
        self.results.set(None);
        self.function.set(None);
        self.info_type.set(None);
        self.attributes.set(None);
        drop(by_age);
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        self.clear();
    }
}

/// Stands between a key's positional arguments and its keywords. No program can pass it.
// SAFETY: a header is a whole instance.
static MARK: Guarded<PyObject> =
    unsafe { Guarded::new(PyObject::immortal(OBJECT_TYPE.address())) };

fn cache_new(ty: &PyTypeObject, args: Args) -> PyResult {
    let parameters = ["user_function", "maxsize", "typed", "cache_info_type"];
    let [function, limit, typed, info_type] =
        with_nones("lru_cache", parameters, 4, args)?;
    let is_typed = is_true(typed)?;
    if !is_callable(function) {
        raise!(TYPE_ERROR, "the first argument must be callable");
    } else if !limit.is(&NONE) && !has_index(limit) {
        raise!(TYPE_ERROR, "maxsize should be integer or None");
    }
    let limit =
        unless_none(Some(limit)).map(word).transpose()?.map(|limit| limit.max(0));
    let (new, (hits, misses, order)) = (new_instance::<Cache>(ty)?, Default::default());
    new.store.init(Store { limit, is_typed, hits, misses, order });
    new.results.set(PyDictObject::new()?);
    new.function.set(function.new_ref());
    new.info_type.set(info_type.new_ref());
    Ok(new.into_object())
}

fn key_for(args: Args, is_typed: bool) -> Owned {
    match (args.positional, args.keywords, is_typed) {
        ([only], [], false)
            if type_of(only).is(&INT_TYPE) || type_of(only).is(&STR_TYPE) =>
        {
            only.new_ref()
        }
        (positional, [], false) => tuple_of(positional),
        (positional, keywords, _) => {
            let mut parts: Vec<_> =
                positional.iter().map(|value| value.new_ref()).collect();
            parts.extend(keywords.first().map(|_| MARK.new_ref()));
            parts.extend(
                keywords
                    .iter()
                    .flat_map(|(name, value)| [string(*name), value.new_ref()]),
            );
            let values =
                positional.iter().chain(keywords.iter().map(|(_, value)| value));
            parts.extend(values.filter(|_| is_typed).map(|value| class_of(value)));
            tuple(parts)
        }
    }
}

fn parts(obj: &PyObject) -> PyResult<(&Cache, &Store, Owned<PyDictObject>)> {
    let this = cast::<Cache>(obj)?;
    Ok((this, this.store.get().ok_or_else(blank)?, filled(&this.results)?))
}

impl Store {
    /// Keeps a result, in place of the oldest if there is no room. The call that made it
    /// may have stored one already, and with a limit that one stays.
    fn remember(
        &self,
        results: &PyDictObject,
        key: Owned,
        hash: i64,
        value: Owned,
    ) -> PyResult<()> {
        let Some(limit) = self.limit else {
            return store_hashed(results, &key, hash, value).map(drop);
        };
        if value_for(results, &key, hash)?.is_some() {
            return Ok(());
        }
        let oldest = self
            .order
            .end(End::First)
            .filter(|_| results.ma_used.get() as i64 >= limit);
        let oldest = oldest.and_then(|id| {
            self.order.remove(id).map(|key| remove_hashed(results, &key, id.1))
        });
        let _evicted = oldest.transpose()?;
        self.order.push(key.clone(), hash, End::Last);
        store_hashed(results, &key, hash, value).map(drop)
    }
}

fn cache_call(obj: &PyObject, args: Args) -> PyResult {
    let (this, store, results) = parts(obj)?;
    let compute = || {
        store.misses.update(|n| n + 1);
        call_with(&*filled(&this.function)?, args)
    };
    if store.limit == Some(0) {
        return compute();
    }
    let key = key_for(args, store.is_typed);
    let hash = hash(&key)?;
    // SAFETY: no Python runs until the value has been counted.
    if let Some(known) = unsafe { entry_for(&results, &key, hash) }? {
        trace!("The cache has these arguments, so the function is not called.");
        store.hits.update(|n| n + 1);
        if store.limit.is_some() {
            store.order.move_to((known.key.id(), hash), End::Last);
        }
        let value = known.value.clone();
        quick_drop(key);
        return Ok(value);
    }
    let result = compute()?;
    store.remember(&results, key, hash, result.clone()).map(|()| result)
}

fn cache_info(obj: &PyObject) -> PyResult {
    let (this, store, results) = parts(obj)?;
    let (limit, size) =
        (store.limit.map_or_else(none, int), count(results.ma_used.get()));
    let [hits, misses] = [store.hits.get(), store.misses.get()].map(int);
    call(&*filled(&this.info_type)?, &[&hits, &misses, &limit, &size])
}

/// With a limit, the entries die from the least recently used on.
fn cache_clear(obj: &PyObject) -> PyResult {
    let (_, store, results) = parts(obj)?;
    let ids: Vec<_> = store.order.ids().collect();
    let mut by_age = Vec::new();
    for (key, (_, hash)) in store.order.take_all().iter().zip(ids) {
        by_age.push(remove_hashed(&results, key, hash)?);
    }
    store.hits.set(0);
    store.misses.set(0);
    results.clear();
    drop(by_age);
    Ok(none())
}

pub fn install() {
    let ty = &CACHE;
    // SAFETY: it was declared with this struct and `HAVE_GC`, and these are the offsets of
    // a dictionary's field and of an empty word.
    unsafe {
        make_collectable::<Cache>(ty);
        ty.tp_dictoffset.set(offset_of!(Cache, attributes) as isize);
        ty.tp_weaklistoffset.set(offset_of!(Cache, weak) as isize);
    }
    ty.tp_new.set(cache_new);
    ty.tp_call.set(cache_call);
    ty.tp_descr_get.set(bind_as_method);
    methods0(
        ty,
        &[
            ("cache_info", cache_info),
            ("cache_clear", cache_clear),
            ("__reduce__", |obj| get_attr(obj, "__qualname__")),
        ],
    );
    methods(
        ty,
        &[
            ("__copy__", |obj, _| Ok(obj.new_ref())),
            ("__deepcopy__", |obj, _| Ok(obj.new_ref())),
        ],
    );
    show_dict(ty);
    add_type(ty);
}
