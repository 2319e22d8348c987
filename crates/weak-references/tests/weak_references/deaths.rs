use weak_references::*;

use crate::{dog, noting};

/// What is heard as a dog dies who has a finalizer, a bone, and three weak references.
fn last_words(is_own_friend: bool) -> PyResult<String> {
    let heard = list([]);
    let noisy = |name| {
        call(&*new_class(name, &[], &[("__del__", &noting(name, &heard))])?, &[])
    };
    let rex = noisy("dog")?;
    let watch = |name| new_weak_ref(&rex, Some(&noting(name, &heard)));
    let _kept = [watch("older")?, watch("newer")?];
    set_attr(&rex, "inner", watch("inner")?.as_object())?;
    set_attr(&rex, "bone", &*noisy("bone")?)?;
    if is_own_friend {
        set_attr(&rex, "friend", &rex)?;
    }
    drop(rex);
    collect();
    repr(&heard)
}

#[test]
fn by_count_the_finalizer_comes_first() {
    run(|| {
        assert_eq!(last_words(false)?, "['dog', 'inner', 'newer', 'older', 'bone']");
        Ok(())
    });
}

#[test]
fn in_a_collection_the_callbacks_that_survive_come_first() {
    run(|| {
        assert_eq!(last_words(true)?, "['newer', 'older', 'dog', 'bone']");
        Ok(())
    });
}

#[test]
fn one_that_a_finalizer_makes_in_a_collection_is_cleared_in_silence() {
    run(|| {
        let (rex, heard, made) = (dog()?, list([]), list([]));
        let (callback, keep) = (noting("late", &heard), made.clone());
        let finalizer = def("__del__", ["self"], move |[this]| {
            call_method(
                &keep,
                "append",
                &[new_weak_ref(this, Some(&callback))?.as_object()],
            )
        });
        set_attr(type_of(&rex), "__del__", &finalizer)?;
        set_attr(&rex, "friend", &rex)?;
        drop(rex);
        collect();
        assert!(call(&*get_item(&made, &int(0))?, &[])?.is(&NONE));
        assert_eq!(repr(&heard)?, "[]");
        Ok(())
    });
}

#[test]
fn a_callback_that_raises_does_not_stop_the_next() {
    run(|| {
        let (rex, heard) = (dog()?, list([]));
        let fail = def("fail", ["weak"], |_| raise!(VALUE_ERROR, "too late"));
        set_unraisable_hook(|_, error| assert_eq!(error.message(), "too late"));
        let _older = new_weak_ref(&rex, Some(&noting("older", &heard)))?;
        let _newer = new_weak_ref(&rex, Some(&fail))?;
        drop(rex);
        assert_eq!(repr(&heard)?, "['older']");
        Ok(())
    });
}
