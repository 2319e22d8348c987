//! `Traverse` for the built-in types of the earlier chapters.

use attributes::{BUILTIN_METHOD_TYPE, CLASSMETHOD_TYPE, FUNCTION_TYPE, GETSET_TYPE};
use attributes::{MEMBER_TYPE, METHOD_TYPE, PyCFunctionObject, PyClassMethodObject};
use attributes::{PyFunctionObject, PyGetSetDescrObject, PyMemberDescrObject};
use attributes::{PyMethodObject, PyStaticMethodObject, PySuperObject};
use attributes::{STATICMETHOD_TYPE, SUPER_TYPE};
use containers::{DICT_TYPE, ITERATOR_TYPES, LIST_TYPE, PyDictObject, PyIterObject};
use containers::{PyListObject, PyTupleObject, TUPLE_TYPE};
use property::{PROPERTY_TYPE, PyPropertyObject};
use special_methods::{METHOD_WRAPPER_TYPE, PyMethodWrapperObject};

use crate::{Traverse, Visit, make_collectable};

/// `Traverse` for a struct whose references are all in the named `Field`s.
#[macro_export]
macro_rules! traverse_fields {
    ($struct:ty: $($field:ident),+) => {
        // SAFETY: a field owns what it refers to, and the pattern lets none be named
        // twice.
        unsafe impl $crate::Traverse for $struct {
            fn traverse(&self, visit: $crate::Visit) {
                let Self { $($field,)+ .. } = self;
                $($crate::visit_field($field, visit);)+
            }

            fn clear(&self) {
                $(self.$field.set(None);)+
            }
        }
    };
}

traverse_fields!(PyIterObject: it_seq);
traverse_fields!(
    PyFunctionObject: func_closure, func_dict, func_doc, func_name, func_qualname
);
traverse_fields!(PyPropertyObject: prop_get, prop_set, prop_del, prop_doc, prop_name);
traverse_fields!(PyMethodObject: im_func, im_self);
traverse_fields!(PyCFunctionObject: m_descr, m_self);
traverse_fields!(PyMethodWrapperObject: descr, this);
traverse_fields!(PyStaticMethodObject: callable, dict);
traverse_fields!(PyClassMethodObject: callable, dict);
traverse_fields!(PySuperObject: class, obj, obj_type);

// SAFETY: a descriptor owns a reference to its class.
unsafe impl Traverse for PyMemberDescrObject {
    fn traverse(&self, visit: Visit) {
        visit(self.d_common.owner());
    }
}

// SAFETY: a descriptor owns a reference to its class.
unsafe impl Traverse for PyGetSetDescrObject {
    fn traverse(&self, visit: Visit) {
        visit(self.d_common.owner());
    }
}

pub(crate) fn install_builtins() {
    // SAFETY: each type was declared with this struct, and with `HAVE_GC`.
    unsafe {
        make_collectable::<PyTupleObject>(&TUPLE_TYPE);
        make_collectable::<PyListObject>(&LIST_TYPE);
        make_collectable::<PyDictObject>(&DICT_TYPE);
        ITERATOR_TYPES.iter().for_each(|ty| make_collectable::<PyIterObject>(ty));
        make_collectable::<PyFunctionObject>(&FUNCTION_TYPE);
        make_collectable::<PyMethodObject>(&METHOD_TYPE);
        make_collectable::<PyCFunctionObject>(&BUILTIN_METHOD_TYPE);
        make_collectable::<PyMethodWrapperObject>(&METHOD_WRAPPER_TYPE);
        make_collectable::<PyStaticMethodObject>(&STATICMETHOD_TYPE);
        make_collectable::<PyClassMethodObject>(&CLASSMETHOD_TYPE);
        make_collectable::<PySuperObject>(&SUPER_TYPE);
        make_collectable::<PyMemberDescrObject>(&MEMBER_TYPE);
        make_collectable::<PyGetSetDescrObject>(&GETSET_TYPE);
        make_collectable::<PyPropertyObject>(&PROPERTY_TYPE);
    }
}
