use super::Chapter;
use crate::Kind::*;
use crate::Specimen;
use crate::model::*;
use crate::structs::describe;

pub(super) fn chapter() -> Chapter {
    #[rustfmt::skip]
    let structs = vec![
        describe!(PyTypeObject {
            head.ob_base: Embedded("PyVarObject"), head.tp_name: Text,
            head.tp_basicsize: Unsigned, head.tp_itemsize: Unsigned,
            head.tp_dealloc, tp_vectorcall_offset: Signed, tp_getattr, tp_setattr,
            tp_as_async, tp_repr, tp_as_number, tp_as_sequence, tp_as_mapping,
            tp_hash, tp_call, tp_str, tp_getattro, tp_setattro, tp_as_buffer,
            tp_flags: Unsigned, tp_doc: Text, tp_traverse, tp_clear, tp_richcompare,
            tp_weaklistoffset: Signed, tp_iter, tp_iternext, tp_methods, tp_members,
            tp_getset, tp_base: Object, tp_dict, tp_descr_get, tp_descr_set,
            tp_dictoffset: Signed, tp_init, tp_alloc, tp_new, tp_free, tp_is_gc,
            tp_bases: Object, tp_mro: Object, tp_cache, tp_subclasses, tp_weaklist,
            tp_del, tp_version_tag: Unsigned, tp_finalize, tp_vectorcall,
            tp_watched: Unsigned, tp_versions_used: Unsigned,
        }),
    ];
    let specimens = vec![
        Specimen {
            name: "float",
            layout: "PyTypeObject",
            make: || Ok(FLOAT_TYPE.as_object().new_ref()),
        },
        Specimen {
            name: "type",
            layout: "PyTypeObject",
            make: || Ok(TYPE_TYPE.as_object().new_ref()),
        },
    ];
    Chapter { structs, specimens }
}
