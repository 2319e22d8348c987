use crate::*;

#[test]
fn a_class_prints_its_module_and_qualified_name() {
    run(|| {
        let (module, qualname) = (string("zoo"), string("Pen.Dog"));
        let body: Body = &[("__module__", &module), ("__qualname__", &qualname)];
        let dog = new_class("Dog", &[], body)?;
        assert_eq!(repr(&dog)?, "<class 'zoo.Pen.Dog'>");
        assert!(repr(&*call(&dog, &[])?)?.starts_with("<zoo.Pen.Dog object at 0x"));
        assert_eq!(dog.name(), "Dog");
        Ok(())
    });
}

#[test]
fn without_a_module_to_show_only_the_bare_name_is_printed() {
    run(|| {
        for module in [string("builtins"), int(5)] {
            let qualname = string("Pen.Dog");
            let body: Body = &[("__module__", &module), ("__qualname__", &qualname)];
            assert_eq!(repr(&*new_class("Dog", &[], body)?)?, "<class 'Dog'>");
        }
        Ok(())
    });
}

#[test]
fn renaming_changes_error_messages_and_not_the_repr() {
    run(|| {
        let dog = class("Dog", &[])?;
        set_name(&dog, intern("Wolf"))?;
        assert_eq!(
            raised(call(&dog, &[&NONE])),
            "TypeError: Wolf() takes no arguments"
        );
        assert_eq!(repr(&dog)?, "<class '__main__.Dog'>");
        Ok(())
    });
}

#[test]
fn the_name_is_checked_before_the_qualified_name() {
    run(|| {
        assert_eq!(
            raised(call_type("A\0", &[(intern("__qualname__"), &int(5))])),
            "ValueError: type name must not contain null characters"
        );
        assert_eq!(
            raised(call_type("A", &[(intern("__qualname__"), &int(5))])),
            "TypeError: type __qualname__ must be a str, not int"
        );
        Ok(())
    });
}
