use object_header::{toys::*, *};

#[test]
fn an_integer_can_be_seen_as_one() {
    run(|| {
        let number = new_int(7000);
        let int = downcast_exact::<PyIntObject>(&number);
        let why = "When the two addresses are equal, the answer is `Some`.";
        same!("type(7000) is int", int.is_some(), true, why);
        let int = int.unwrap();
        let why = "Cast the address of the object itself, `obj.as_ptr()`.";
        same!("The result is the same object", int.ob_base.is(&number), true, why);
        same!("Its ob_ival", int.ob_ival.get(), 7000, why);
    });
}

#[test]
fn anything_else_is_refused() {
    run(|| {
        let is_int = |obj: &PyObject| downcast_exact::<PyIntObject>(obj).is_some();
        let why = "A cast checks nothing. Compare the types first, and return `None`.";
        same!("type(None) is int", is_int(&NONE), false, why);
        same!("type(Node()) is int", is_int(new_node().as_object()), false, why);
        same!("type(int) is int", is_int(&INT_TYPE), false, why);
    });
}

#[test]
fn it_works_for_any_struct() {
    run(|| {
        let is_node = |obj: &PyObject| downcast_exact::<Node>(obj).is_some();
        let why = "Compare with `T::TYPE`, and not with one particular type.";
        same!("type(Node()) is Node", is_node(new_node().as_object()), true, why);
        same!("type(7000) is Node", is_node(&new_int(7000)), false, why);
    });
}
