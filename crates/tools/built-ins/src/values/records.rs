//! Tuples whose items have names, such as `sys.float_info`.

use crate::prelude::*;

/// A subclass of `tuple`, and the names of its items.
pub struct Record {
    /// The subclass of `tuple`.
    pub ty: &'static StaticType,
    /// The names of its items, in order.
    pub fields: &'static [&'static str],
}

/// Declares a static [`Record`], which then has to be installed.
#[macro_export]
macro_rules! record_type {
    ($static:ident = $name:literal, $($field:ident)+) => {
        #[doc = concat!("A tuple of", $(" `", stringify!($field), "`",)+ ".")]
        pub static $static: $crate::values::records::Record = {
            const NAME: &std::ffi::CStr = $name;
            // SAFETY: it goes in a static.
            static TYPE: StaticType = unsafe { StaticType::subtype(NAME, &TUPLE_TYPE) };
            $crate::values::records::Record { ty: &TYPE, fields: &[$(stringify!($field)),+] }
        };
    };
}
pub use record_type;

// SAFETY: a list of references to statics does not mind which thread uses it.
static RECORDS: Guarded<RefCell<Vec<&Record>>> =
    unsafe { Guarded::new(RefCell::new(Vec::new())) };

fn fields_of(ty: &PyTypeObject) -> &'static [&'static str] {
    RECORDS
        .borrow()
        .iter()
        .find(|record| record.ty.is(ty))
        .map_or(&[], |known| known.fields)
}

fn record_repr(obj: &PyObject) -> PyResult<String> {
    let (ty, items) = (type_of(obj), cast::<PyTupleObject>(obj)?.items());
    let part = |(name, item): (_, &Owned)| Ok(format!("{name}={}", repr(item)?));
    let parts = fields_of(ty).iter().zip(items).map(part);
    Ok(format!("{ty}({})", parts.collect::<PyResult<Vec<_>>>()?.join(", ")))
}

fn item<const I: usize>(obj: &PyObject) -> PyResult {
    cast::<PyTupleObject>(obj)?.item_at(I as isize)
}

macro_rules! each_item {
    ($($i:literal)+) => { &[$(item::<$i>),+] };
}

/// A getter for each position. No record is longer.
const GETTERS: &[UnaryFunc] = each_item!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17);

impl Record {
    /// Adds the type to the runtime.
    pub fn install(&'static self) {
        assert!(self.fields.len() <= GETTERS.len(), "a record has too many fields");
        RECORDS.borrow_mut().push(self);
        self.ty.tp_repr.set(record_repr);
        self.ty.tp_new.set(|ty, _| unsupported!("calling {ty}"));
        let rows = self.fields.iter().copied().zip(GETTERS.iter().copied());
        getters(self.ty, &rows.collect::<Vec<_>>());
        add_type(self.ty);
    }

    /// An instance, with an item for each field.
    pub fn of<const N: usize>(&self, items: [Owned; N]) -> PyResult {
        assert_eq!(N, self.fields.len());
        Ok(PyTupleObject::new(self.ty, borrow_all(&items))?.into_object())
    }
}

/// The readying step that gives a record's class what it says of its fields.
fn describe_fields(ty: &PyTypeObject) -> PyResult<()> {
    let fields = if ty.has(flags::HEAPTYPE) { &[] } else { fields_of(ty) };
    if fields.is_empty() {
        return Ok(());
    }
    let names = tuple(Vec::from_iter(fields.iter().map(|name| name_object(name))));
    let hidden = ty.tp_getset.get().map_or(0, |rows| rows.len()) - fields.len();
    let facts = [
        ("__match_args__", names),
        ("n_sequence_fields", count(fields.len())),
        ("n_fields", count(fields.len() + hidden)),
        ("n_unnamed_fields", int(0)),
    ];
    facts
        .iter()
        .try_for_each(|(name, value)| set_default_attribute(ty, intern(name), value))
}

pub(super) fn install() {
    add_step(Stage::AfterInheriting, describe_fields);
}
