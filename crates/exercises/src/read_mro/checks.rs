use std::mem::offset_of;

use property::*;

use super::exercise::*;

/// Copies the first `size` bytes of an object.
fn block(obj: &PyObject, size: usize) -> (usize, Vec<u8>) {
    // SAFETY: each caller asks for bytes that the object has, and for no padding.
    (
        obj.id(),
        unsafe { std::slice::from_raw_parts(obj.as_ptr().cast(), size) }.to_vec(),
    )
}

fn check(python: &str, obj: &PyObject, wanted: &str, why: &str) {
    let mut blocks = Vec::new();
    for class in type_of(obj).ancestors() {
        blocks.push(block(&class, offset_of!(PyTypeObject, tp_version_tag)));
        blocks.push((class.tp_name.get().addr(), (class.name() + "\0").into_bytes()));
        // SAFETY: a readied type owns a tuple in `tp_mro`.
        let mro = unsafe { &*class.tp_mro.get() };
        blocks.push(block(mro, TUPLE_TYPE.instance_size(len(mro).unwrap()).unwrap()));
    }
    blocks.push(block(obj, size_of::<PyObject>()));
    let names = mro_names(&Memory(blocks), obj.id());
    same!(format!("Reading type({python}).__mro__"), names.join(", "), wanted, why);
}

#[test]
fn built_in_types_have_an_mro() {
    run(|| {
        let why = "Follow `tp_mro`, and read as many items as its `ob_size` says.";
        check("True", &boolean(true), "bool, int, object", why);
        check("object()", &*call(&OBJECT_TYPE, &[])?, "object", why);
        check(
            "int",
            &INT_TYPE,
            "type, object",
            "A class is an object with a type too.",
        );
        Ok(())
    });
}

#[test]
fn the_mro_is_more_than_the_chain_of_bases() {
    run(|| {
        let mixin = new_class("Mixin", &[], &[])?;
        let stack = new_class("Stack", &[&mixin, &LIST_TYPE], &[])?;
        check(
            "Stack()",
            &*call(&stack, &[])?,
            "Stack, Mixin, list, object",
            "`tp_base` leads past `Mixin`. Only `tp_mro` has every class.",
        );
        Ok(())
    });
}
