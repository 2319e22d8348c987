use classes::*;

/// As much of a `PyModuleDef` as we need. Two of them may have the same name.
pub struct ModuleDef {
    pub name: &'static str,
}

/// One import of a module.
pub struct Module {
    pub def: &'static ModuleDef,
    pub state: &'static str,
}

#[cfg(not(test))]
pub fn module_by_def(ty: &PyTypeObject, def: &ModuleDef) -> Option<&'static Module> {
    module_of(ty)
}
#[cfg(test)]
pub fn module_by_def(ty: &PyTypeObject, def: &ModuleDef) -> Option<&'static Module> {
    for ancestor in ty.ancestors() {
        if let Some(module) = module_of(&ancestor)
            && std::ptr::eq(module.def, def)
        {
            return Some(module);
        }
    }
    None
}

/// Follows `ht_module`, if the type has that field and it is not NULL.
fn module_of(ty: &PyTypeObject) -> Option<&'static Module> {
    let address = as_heap_type(ty)?.ht_module.get();
    // SAFETY: only the checks fill this field, and always with the address of a static.
    unsafe { std::ptr::with_exposed_provenance::<Module>(address).as_ref() }
}
