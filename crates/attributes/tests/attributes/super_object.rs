use crate::*;

#[test]
fn super_of_a_class_leaves_a_function_unbound() {
    run(|| {
        let f = def("A.f", ["self"], |_| Ok(none()));
        let a = new_class("A", &[], &[("f", &f)])?;
        let b = new_class("B", &[&a], &[("f", &NONE)])?;
        let proxy = call(&SUPER_TYPE, &[&b, &b])?;
        assert!(get_attr(&proxy, "f")?.is(&f));
        assert!(get_attr(&proxy, "__class__")?.is(&SUPER_TYPE));
        Ok(())
    });
}

#[test]
fn super_checks_its_arguments() {
    run(|| {
        let (a, x) = (instance("A", &[("f", &NONE)])?, int(1));
        let class = type_of(&a);
        let proxy = call(&SUPER_TYPE, &[class, &a])?;
        assert_eq!(repr(&proxy)?, "<super: <class 'A'>, <A object>>");
        assert_eq!(
            shown(generic_new(&SUPER_TYPE, Args { positional: &[], keywords: &[] })),
            "<super: <class 'NULL'>, NULL>"
        );
        raises(
            get_attr(&proxy, "f"),
            &ATTRIBUTE_ERROR,
            "'super' object has no attribute 'f'",
        );
        for others in [&[&*x, &x][..], &[class, &x], &[class, &NONE], &[class], &[]] {
            assert!(error_of(call(&SUPER_TYPE, others)).matches(&UNSUPPORTED));
        }
        Ok(())
    });
}
