use crate::*;

#[test]
fn a_change_reaches_every_subclass_that_does_not_override_it() {
    run(|| {
        let base = new_class("A", &[], &[])?;
        let middle = new_class("B", &[&base], &[])?;
        let leaf = call(&*new_class("C", &[&middle], &[])?, &[])?;
        let own = new_class("D", &[&base], &[("__len__", &returning(int(9)))])?;
        let own = call(&own, &[])?;
        set_attr(&base, "__len__", &returning(int(0)))?;
        assert_eq!((len(&leaf)?, len(&own)?, is_true(&leaf)?), (0, 9, false));
        del_attr(&base, "__len__")?;
        assert_eq!(raised(len(&leaf)), "TypeError: object of type 'C' has no len()");
        assert_eq!(len(&own)?, 9);
        Ok(())
    });
}

#[test]
fn deleting_an_override_brings_back_the_built_ins_own_function() {
    run(|| {
        let class =
            new_class("A", &[&INT_TYPE], &[("__repr__", &returning(string("?")))])?;
        assert!(!class.tp_repr.same_as(&INT_TYPE.tp_repr));
        del_attr(&class, "__repr__")?;
        assert!(class.tp_repr.same_as(&INT_TYPE.tp_repr));
        Ok(())
    });
}

#[test]
fn only_an_eq_in_the_class_body_takes_the_hash_away() {
    run(|| {
        let early = answering("__eq__", none())?;
        assert_eq!(raised(hash(&early)), "TypeError: unhashable type: 'A'");
        let late = having("x", &NONE)?;
        let before = hash(&late)?;
        set_attr(type_of(&late), "__eq__", &returning(none()))?;
        assert_eq!(hash(&late)?, before);
        Ok(())
    });
}

#[test]
fn a_dunder_may_delete_the_one_that_would_be_called_next() {
    run(|| {
        let sabotage = def("f", ["self", "other"], |[_, other]| {
            del_attr(type_of(other), "__radd__")?;
            not_implemented()
        });
        let (a, b) = (having("__add__", &sabotage)?, answering("__radd__", int(1))?);
        assert_eq!(
            raised(binary_op(Op::Add, &a, &b)),
            "TypeError: unsupported operand type(s) for +: 'A' and 'A'"
        );
        Ok(())
    });
}
