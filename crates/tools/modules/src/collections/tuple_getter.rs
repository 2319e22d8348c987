//! The descriptor for one field of a named tuple.

use crate::prelude::*;

native_type! {
    TUPLE_GETTER = c"collections._tuplegetter", struct TupleGetter { __doc__; position: Cell<i64> }
}

fn getter_new(_: &PyTypeObject, args: Args) -> PyResult {
    let ([position, doc], new) = (args.exactly("_tuplegetter")?, TupleGetter::blank()?);
    new.position.set(word(position)?);
    new.__doc__.set(doc.new_ref());
    Ok(new.into_object())
}

fn get(getter: &PyObject, instance: Given, _: Given) -> PyResult {
    let Some(instance) = unless_none(instance) else { return Ok(getter.new_ref()) };
    let position = cast::<TupleGetter>(getter)?.position.get();
    let Some(row) = downcast::<PyTupleObject>(instance) else {
        raise!(
            TYPE_ERROR,
            "descriptor for index '{position}' for tuple subclasses doesn't apply to '{}' object",
            type_of(instance)
        )
    };
    row.item_at(position.try_into().unwrap_or(-1))
}

fn arguments(getter: &PyObject) -> PyResult {
    let getter = cast::<TupleGetter>(getter)?;
    Ok(tuple([int(getter.position.get()), or_none(&getter.__doc__)]))
}

pub fn install() {
    let ty = TupleGetter::install();
    ty.tp_new.set(getter_new);
    ty.tp_repr.set(|getter| Ok(format!("_tuplegetter{}", repr(&*arguments(getter)?)?)));
    ty.tp_descr_get.set(get);
    ty.tp_descr_set.set(|_, _, value| {
        raise!(ATTRIBUTE_ERROR, "can't {} attribute", value.map_or("delete", |_| "set"))
    });
    members!(TupleGetter: ; mut __doc__);
    methods0(
        ty,
        &[("__reduce__", |getter| Ok(tuple([class_of(getter), arguments(getter)?])))],
    );
}
