//! `super`: the same search of the same MRO, started further along.

use classes::find_among;
use containers::as_str;
use object_header::{Field, Layout, NONE, PyObject, borrow_all, trace};
use type_object::{Args, OTHER_FORMS, PyResult, PyTypeObject, cast, downcast, type_of};

use crate::support::SUPER_TYPE;
use crate::{bind, generic_get_attr};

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

pub(crate) fn super_get_attr(proxy: &PyObject, name: &PyObject) -> PyResult {
    let this = cast::<PySuperObject>(proxy)?;
    if let (Some(class), Some(obj), Some(obj_type)) =
        (this.class.get(), this.obj.get(), this.obj_type.get())
        && as_str(name) != Some("__class__")
    {
        trace!("Search the MRO of `{}`, starting after `{}`.", *obj_type, *class);
        let mro = obj_type.ancestors();
        let later = mro.splitn(2, |ty| ty.is(&class)).nth(1).unwrap_or(&[]);
        if let Some(found) = find_among(borrow_all(later), name)? {
            let instance = Some(&*obj).filter(|obj| !obj.is(&obj_type));
            return bind(&found, instance, &obj_type);
        }
    }
    generic_get_attr(proxy, name)
}

/// `super(class, obj)`, where `obj` is an instance of the class or a subclass of it.
pub(crate) fn super_init(proxy: &PyObject, args: Args) -> PyResult<()> {
    if let ([class, obj], []) = (args.positional, args.keywords)
        && let Some(class) = downcast::<PyTypeObject>(class)
        && !obj.is(&NONE)
        && let mut candidates = downcast(obj).into_iter().chain([type_of(obj)])
        && let Some(obj_type) = candidates.find(|ty| ty.is_subtype(class))
    {
        let this = cast::<PySuperObject>(proxy)?;
        this.obj_type.set(obj_type.new_ref());
        this.class.set(class.new_ref());
        this.obj.set(obj.new_ref());
        return Ok(());
    }
    OTHER_FORMS.get()(&SUPER_TYPE, proxy, args).map(drop)
}
