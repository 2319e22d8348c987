//! `property(fget, fset, fdel, doc)`.

use crate::*;

const UNEXPECTED: &str = "property() got an unexpected keyword argument";

fn fields(p: &PyObject) -> [String; 4] {
    ["fget", "fset", "fdel", "__doc__"].map(|name| attr(p, name))
}

fn refusal(positional: usize, names: &[&str]) -> String {
    let one = int(1);
    let keywords: Vec<_> = names.iter().map(|&name| (name, &*one)).collect();
    let args = Args { positional: &vec![&*one; positional], keywords: &keywords };
    let error = error_of(call_with(&PROPERTY_TYPE, args));
    assert!(error.matches(&TYPE_ERROR));
    error.message().into()
}

#[test]
fn arguments_go_by_position_or_by_name() {
    run(|| {
        let [a, b, c, d] = [1, 2, 3, 4].map(int);
        let all: [&PyObject; 4] = [&a, &b, &c, &d];
        let named = [("doc", &*d), ("fdel", &c), ("fset", &b), ("fget", &a)];
        for n in 0..=4 {
            let args = Args { positional: &all[..n], keywords: &named[..4 - n] };
            assert_eq!(
                fields(&*call_with(&PROPERTY_TYPE, args)?),
                ["1", "2", "3", "4"]
            );
        }
        Ok(())
    });
}

#[test]
fn none_is_stored_as_null() {
    run(|| {
        let p = property(&[&NONE, &NONE, &NONE, &NONE])?;
        assert_eq!(fields(&p), ["None"; 4]);
        let p = cast::<PyPropertyObject>(&p)?;
        assert!(
            [&p.prop_get, &p.prop_set, &p.prop_del]
                .iter()
                .all(|field| field.get().is_none())
        );
        Ok(())
    });
}

#[test]
fn five_arguments_are_too_many() {
    run(|| {
        let too_many = "property() takes at most 4 arguments (5 given)";
        assert_eq!(refusal(5, &[]), too_many);
        assert_eq!(refusal(4, &["doc"]), too_many);
        assert_eq!(
            refusal(0, &["a", "b", "c", "d", "e"]),
            "property() takes at most 4 keyword arguments (5 given)"
        );
        Ok(())
    });
}

#[test]
fn the_first_repeated_parameter_is_reported_before_an_unknown_one() {
    run(|| {
        let first = "argument for property() given by name ('fget') and position (1)";
        assert_eq!(refusal(1, &["fget"]), first);
        assert_eq!(refusal(2, &["fset", "fget"]), first);
        assert_eq!(
            refusal(2, &["foo", "fset"]),
            "argument for property() given by name ('fset') and position (2)"
        );
        Ok(())
    });
}

#[test]
fn a_near_miss_gets_a_suggestion() {
    run(|| {
        for (right, misses) in [
            ("fget", "fgt get Fget fgett fxet fgét"),
            ("fset", "set fSEt"),
            ("fdel", "del"),
            ("doc", "docs Doc DOC do fdoc oc dog"),
        ] {
            for wrong in misses.split(' ') {
                let expected =
                    format!("{UNEXPECTED} '{wrong}'. Did you mean '{right}'?");
                assert_eq!(refusal(0, &[wrong]), expected);
                assert_eq!(refusal(3, &[wrong]), expected);
            }
        }
        Ok(())
    });
}

#[test]
fn a_wide_miss_gets_none() {
    run(|| {
        for wrong in "FGET getter d f __doc__ name fdelete setter fg é et x ".split(' ')
        {
            assert_eq!(refusal(0, &[wrong]), format!("{UNEXPECTED} '{wrong}'"));
        }
        assert_eq!(refusal(0, &["foo", "fgt"]), format!("{UNEXPECTED} 'foo'"));
        Ok(())
    });
}

#[test]
fn init_can_run_again_and_forgets_everything() {
    run(|| {
        let f = plain("f");
        let p = property(&[&f, &f, &f, &string("x")])?;
        set_attr(&p, "__name__", &string("q"))?;
        init_again(&p, &[])?;
        assert_eq!(fields(&p), ["None"; 4]);
        assert!(optional_attr(&p, "__name__")?.is_none());
        Ok(())
    });
}

#[test]
fn bad_arguments_leave_a_property_as_it_was() {
    run(|| {
        let f = plain("f");
        let p = property(&[&f])?;
        assert!(init_again(&p, &[&*none(); 5]).is_err());
        assert!(get_attr(&p, "fget")?.is(&f));
        Ok(())
    });
}

#[test]
fn the_accessors_are_stored_before_the_docstring_is_read() {
    run(|| {
        let (p, bad) = (
            property(&[&*documented("f", "fd")?, &plain("g")])?,
            failing_on("__doc__")?,
        );
        assert_eq!(failure(init_again(&p, &[&bad])), "ValueError: __doc__");
        assert!(get_attr(&p, "fget")?.is(&bad));
        assert_eq!(fields(&p)[1..], ["None"; 3]);
        Ok(())
    });
}
