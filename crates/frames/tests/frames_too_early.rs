//! Chapter 11's structs, used before its model has started. That takes a process of its own.
#![forbid(unsafe_code)]

use frames::*;

#[test]
fn earlier_chapters_leave_room_for_the_fields_that_are_to_come() {
    cycle_collector::run(|| {
        assert_eq!(FUNCTION_TYPE.tp_basicsize.get(), size_of::<Function>());
        let function = def("f", [], |_| Ok(none()));
        let function = downcast_exact::<Function>(&function).unwrap();
        assert!(function.func_typeparams.get().is_none());

        assert_eq!(
            BASE_EXCEPTION.tp_basicsize.get(),
            size_of::<PyBaseExceptionObject>()
        );
        let names = tuple(["a", "b", "c", "d", "e", "f", "g"].map(string));
        let class = new_class("Roomy", &[&EXCEPTION], &[("__slots__", &names)])?;
        let roomy = new_instance::<PyBaseObject>(cast(&class)?)?.into_object();
        set_attr(&roomy, "b", &int(1))?;
        assert!(cast::<PyBaseExceptionObject>(&roomy)?.args.get().is_none());
        Ok(())
    });
}
