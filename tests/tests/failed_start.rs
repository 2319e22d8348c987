//! A start that panics. This is alone in its process, since it leaves the model half made.
#![forbid(unsafe_code)]

use std::panic::catch_unwind;

use cycle_collector::*;

/// The second row replaces the first, so that starting the model frees a descriptor.
static TWICE: &[PyGetSetDef] =
    &[getter_row("x", |_| Ok(none())), getter_row("x", |_| Ok(none()))];

#[test]
fn a_failed_start_never_takes_the_model_back_a_chapter() {
    with_gil(|| {
        let node = downcast::<PyTypeObject>(&toys::NODE_TYPE).unwrap();
        node.tp_getset.set(&TWICE);
        ready(node).unwrap();
        GETSET_TYPE.tp_finalize.set(|_| panic!("in the middle of the start"));
    });
    assert!(catch_unwind(|| run(|| Ok(()))).is_err());
    // Some lists may be in the collector's rings, so they need its destructor still.
    assert!(type_object::CHAPTER.enter(|| LIST_TYPE.tp_traverse.get().is_some()));
}
