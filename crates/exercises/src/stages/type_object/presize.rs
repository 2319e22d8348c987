use type_object::flags::{BASETYPE, HAVE_GC, MANAGED_DICT, MANAGED_WEAKREF};
use type_object::*;

// SAFETY: it goes in a static.
static THING: StaticType = unsafe { StaticType::subtype(c"Thing", &OBJECT_TYPE) };

const WORD: usize = size_of::<usize>();

fn presize_with(flags: usize) -> usize {
    // SAFETY: the type never has an instance.
    unsafe { THING.tp_flags.set(flags) };
    presize(&THING)
}

#[test]
fn most_built_ins_keep_nothing_in_front() {
    run(|| {
        let why = "With none of the three flags, the memory starts at the header.";
        same!("The bytes in front of an object()", presize(&OBJECT_TYPE), 0, why);
        same!("The bytes in front, with BASETYPE", presize_with(BASETYPE), 0, why);
        Ok(())
    });
}

#[test]
fn the_collector_needs_two_words() {
    run(|| {
        let why = "`HAVE_GC` asks for two words, and the answer is in bytes.";
        same!("The bytes in front, with HAVE_GC", presize_with(HAVE_GC), 2 * WORD, why);
        Ok(())
    });
}

#[test]
fn the_dictionary_and_weak_references_share_two_words() {
    run(|| {
        let why = "Either flag asks for two words, and both together ask for no more.";
        for (names, flags) in [
            ("MANAGED_DICT", MANAGED_DICT),
            ("MANAGED_WEAKREF", MANAGED_WEAKREF),
            ("MANAGED_DICT and MANAGED_WEAKREF", MANAGED_DICT | MANAGED_WEAKREF),
        ] {
            let what = format!("The bytes in front, with {names}");
            same!(what, presize_with(flags), 2 * WORD, why);
        }
        Ok(())
    });
}

#[test]
fn an_ordinary_class_needs_both_pairs() {
    run(|| {
        same!(
            "The bytes in front of a Plain(), which has all three flags",
            presize_with(HAVE_GC | MANAGED_DICT | MANAGED_WEAKREF),
            4 * WORD,
            "The two needs are separate, so add them up."
        );
        Ok(())
    });
}
