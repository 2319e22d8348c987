//! `Traverse` for the built-in types of the earlier chapters.

use crate::*;

// SAFETY: a tuple owns each item.
unsafe impl Traverse for PyTupleObject {
    fn traverse(&self, visit: Visit) {
        self.items().iter().rev().for_each(|item| visit(item));
    }
}

// SAFETY: a list owns each item.
unsafe impl Traverse for PyListObject {
    fn traverse(&self, visit: Visit) {
        for item in (0..self.count()).rev().filter_map(|i| self.item(i)) {
            visit(&item);
        }
    }

    fn clear(&self) {
        self.replace(Vec::new());
    }
}

// SAFETY: a dictionary owns each key and each value.
unsafe impl Traverse for PyDictObject {
    fn traverse(&self, visit: Visit) {
        self.each_as_stored(|key, value| {
            visit(value);
            visit(key);
        });
    }

    fn clear(&self) {
        PyDictObject::clear(self);
    }
}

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
