//! Chapter 11's structs, used before its model has started. That takes a process of its own.
#![forbid(unsafe_code)]

use frames::*;

#[test]
fn slots_that_fill_the_room_of_an_exception_do_not_pass_for_its_fields() {
    cycle_collector::run(|| {
        let names = tuple(["a", "b", "c", "d", "e", "f", "g"].map(string));
        let class = new_class("Roomy", &[&EXCEPTION], &[("__slots__", &names)])?;
        let roomy = new_instance::<PyBaseObject>(cast(&class)?)?.into_object();
        assert_eq!(
            type_of(&roomy).tp_basicsize.get(),
            size_of::<PyBaseExceptionObject>()
        );
        assert!(downcast::<PyBaseExceptionObject>(&roomy).is_none());
        assert!(downcast::<Function>(&def("f", [], |_| Ok(none()))).is_none());
        Ok(())
    });
}
