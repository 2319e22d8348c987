use weak_references::*;

use crate::dog;

#[test]
fn the_living_compare_as_their_referents_and_the_dead_by_identity() {
    run(|| {
        let (rex, ignore) = (dog()?, def("ignore", ["weak"], |_| Ok(none())));
        let (a, b) = (call(&REF_TYPE, &[&rex])?, call(&REF_TYPE, &[&rex, &ignore])?);
        let holds = |a, b, op| is_true(&*rich_compare(a, b, op)?);
        let wanted = hash(&rex)?;
        assert!(holds(&a, &b, CompareOp::Eq)? && hash(&a)? == wanted);
        assert!(holds(&a, &b, CompareOp::Lt).is_err());
        drop(rex);
        assert!(holds(&a, &b, CompareOp::Ne)? && holds(&a, &a, CompareOp::Eq)?);
        assert_eq!(hash(&a)?, wanted);
        assert_eq!(error_of(hash(&b)).message(), "weak object has gone away");
        Ok(())
    });
}

#[test]
fn a_proxy_passes_things_on_until_its_referent_dies() {
    run(|| {
        let (rex, seven) = (dog()?, def("seven", [], |_| Ok(int(7))));
        let (proxy, callable) = (new_proxy(&rex, None)?, new_proxy(&seven, None)?);
        set_attr(&proxy, "age", &*call(&callable, &[])?)?;
        assert!(get_attr(&rex, "age")?.is(&*get_attr(&proxy, "age")?));
        assert!(type_of(&proxy).tp_call.get().is_none());
        drop((rex, seven));
        assert!(error_of(get_attr(&proxy, "age")).class().is(&REFERENCE_ERROR));
        assert!(error_of(call(&callable, &[])).class().is(&REFERENCE_ERROR));
        Ok(())
    });
}
