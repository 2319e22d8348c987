//! `super`: the same search of the same MRO, started further along.

use crate::*;

/// What `super(class, instance)` gives.
#[repr(C)]
pub struct PySuperObject {
    /// The header.
    pub ob_base: PyObject,
    /// The class to start after.
    pub class: Field<PyTypeObject>,
    /// The instance, or a class if this is for a class method.
    pub obj: Field,
    /// The class whose MRO is searched.
    pub obj_type: Field<PyTypeObject>,
}

/// `super`.
// SAFETY: it goes in a static.
pub static SUPER_TYPE: StaticType = unsafe {
    StaticType::new::<PySuperObject>(c"super")
        .with_flags(flags::BASETYPE | flags::HAVE_GC)
};

// SAFETY: every field may be NULL.
unsafe impl Layout for PySuperObject {
    const TYPE: *const TypeHead = SUPER_TYPE.address();
}

fn super_get_attr(proxy: &PyObject, name: &PyObject) -> PyResult {
    let this = cast::<PySuperObject>(proxy)?;
    if let (Some(class), Some(obj), Some(obj_type)) =
        (this.class.get(), this.obj.get(), this.obj_type.get())
        && as_str(name) != Some("__class__")
    {
        trace!("Search the MRO of `{}`, starting after `{}`.", *obj_type, *class);
        let search = |mro: &[&PyTypeObject]| {
            let after =
                mro.iter().position(|ty| ty.is(&class)).map_or(mro.len(), |i| i + 1);
            find_among(&mro[after..], name)
        };
        if let Some(found) = obj_type.with_ancestors(search)? {
            let instance = Some(&*obj).filter(|obj| !obj.is(&obj_type));
            return bind(&found, instance, &obj_type);
        }
    }
    generic_get_attr(proxy, name)
}

fn super_init(proxy: &PyObject, args: Args) -> PyResult<()> {
    if !args.keywords.is_empty() {
        raise!(TYPE_ERROR, "super() takes no keyword arguments");
    }
    let [class, obj] = args.unpack("super()", 0)?;
    let Some((class, obj)) = class.zip(obj.filter(|obj| !obj.is(&NONE))) else {
        raise!(UNSUPPORTED, "super() without both a class and an object");
    };
    let Some(class) = downcast::<PyTypeObject>(class) else {
        raise!(TYPE_ERROR, "super() argument 1 must be a type, not {}", type_of(class));
    };
    let this = cast::<PySuperObject>(proxy)?;
    this.obj_type.set(class_to_search(class, obj)?.new_ref());
    this.class.set(class.new_ref());
    this.obj.set(obj.new_ref());
    Ok(())
}

fn class_to_search<'a>(
    class: &PyTypeObject,
    obj: &'a PyObject,
) -> PyResult<&'a PyTypeObject> {
    let as_class = downcast::<PyTypeObject>(obj);
    let mut candidates = as_class.into_iter().chain([type_of(obj)]);
    if let Some(ty) = candidates.find(|ty| ty.is_subtype(class)) {
        return Ok(ty);
    }
    let kind = if as_class.is_some() { "type" } else { "instance of" };
    let obj = format!("obj ({kind} {})", as_class.unwrap_or(type_of(obj)));
    let complaint = format!("is not an instance or subtype of type ({class}).");
    raise!(TYPE_ERROR, "super(type, obj): {obj} {complaint}")
}

fn super_repr(proxy: &PyObject) -> PyResult<String> {
    let this = cast::<PySuperObject>(proxy)?;
    let class = this.class.get().map_or("NULL".into(), |ty| ty.name());
    let of =
        this.obj_type.get().map_or("NULL".into(), |ty| format!("<{} object>", *ty));
    Ok(format!("<super: <class '{class}'>, {of}>"))
}

pub(crate) fn install_super() {
    SUPER_TYPE.tp_new.set(generic_new);
    SUPER_TYPE.tp_init.set(super_init);
    SUPER_TYPE.tp_getattro.set(super_get_attr);
    SUPER_TYPE.tp_repr.set(super_repr);
    add_type(&SUPER_TYPE);
}
