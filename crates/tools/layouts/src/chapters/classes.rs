use super::Chapter;
use crate::Kind::*;
use crate::Specimen;
use crate::model::*;
use crate::structs::describe;

pub(super) fn chapter() -> Chapter {
    #[rustfmt::skip]
    let structs = vec![
        describe!(PyHeapTypeObject {
            ht_type: Embedded("PyTypeObject"), as_async, as_number, as_mapping,
            as_sequence, as_buffer, ht_name: Object, ht_slots: Object,
            ht_qualname: Object, ht_cached_keys, ht_module, _ht_tpname: Text, ht_token,
            _spec_cache,
        }),
    ];
    let specimens = vec![Specimen {
        name: "class Dog",
        layout: "PyHeapTypeObject",
        make: || Ok(new_class("Dog", &[], &[])?.into_object()),
    }];
    Chapter { structs, specimens }
}
