use std::cell::Cell;

use object_header::{toys::*, *};

/// An object that notes its own count as it dies.
#[repr(C)]
struct Witness {
    ob_base: PyObject,
}

// SAFETY: the type goes straight into a static.
static WITNESS_TYPE: BareType = unsafe { BareType::new::<Witness>(c"Witness") };

// SAFETY: a `Witness` is only a header.
unsafe impl Layout for Witness {
    const TYPE: *const TypeHead = WITNESS_TYPE.address();
}

thread_local!(static LAST_COUNT: Cell<Option<u32>> = const { Cell::new(None) });

impl Drop for Witness {
    fn drop(&mut self) {
        LAST_COUNT.set(Some(self.ob_base.ob_refcnt.get()));
    }
}

/// Gives up a reference, and says what became of the object.
///
/// # Safety
/// The caller must own the reference.
unsafe fn after_decref(obj: *mut PyObject) -> String {
    // SAFETY: the object is read only if it has not been freed.
    unsafe {
        decref(obj);
        if is_live(obj) {
            format!("a count of {}", (*obj).ob_refcnt.get())
        } else {
            "a freed object".into()
        }
    }
}

#[test]
fn the_count_goes_down_and_the_last_reference_frees() {
    run(|| {
        let number = new_int(7000).into_raw().as_ptr();
        // SAFETY: we count three references, and give up each of them once.
        unsafe {
            (*number).ob_refcnt.set(3);
            let why = "Store the count less one. Destroy only when that is zero.";
            same!("decref, at a count of 3", after_decref(number), "a count of 2", why);
            same!("decref, at a count of 2", after_decref(number), "a count of 1", why);
            let why = "When the new count is zero, call `destroy(obj)`.";
            same!(
                "decref, at a count of 1",
                after_decref(number),
                "a freed object",
                why
            );
        }
    });
}

#[test]
fn the_destructor_sees_a_count_of_zero() {
    run(|| {
        drop(new_object::<Witness>(&WITNESS_TYPE));
        same!(
            "Reading the count from the object's destructor",
            LAST_COUNT
                .get()
                .map_or("nothing, as it never ran".into(), |n| n.to_string()),
            0,
            "Store the new count first, even if it is zero, and then call `destroy`."
        );
    });
}

#[test]
fn an_immortal_has_stopped_counting() {
    run(|| {
        let before = NONE.ob_refcnt.get();
        drop(none());
        same!(
            "The count of None, after decref",
            NONE.ob_refcnt.get(),
            before,
            "Ask `(*obj).is_immortal()` first, and leave such a count alone."
        );
    });
}
