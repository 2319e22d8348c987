//! The slots of `NoneType`.

use object_header::NONE;

use crate::support::{add_type, singleton_new};
use crate::type_of;

pub(crate) fn install_none() {
    let ty = type_of(&NONE);
    ty.tp_repr.set(|_| Ok("None".into()));
    ty.tp_new.set(|ty, args| singleton_new(ty, args, &NONE));
    add_type(ty);
}
