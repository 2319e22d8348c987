//! Giving CPython's counts, where it holds fewer references or objects than we do.
//!
//! CPython lends a local variable to its stack, and from there to a function, without
//! counting. We count, and in a program that can tell, we note each loan.

use crate::prelude::*;
use crate::runtime::function::CLOSURE_TYPE;

/// A reference of ours, by the address of its object.
#[derive(Clone, Copy, PartialEq)]
pub enum Loan {
    /// CPython does not count it.
    Uncounted(usize),
    /// Whether CPython counts it depends on details of its bytecode that we do not follow.
    Unsure(usize),
}

thread_local! {
    static LOANS: RefCell<Vec<Loan>> = const { RefCell::new(Vec::new()) };
    /// Whether the program was compiled to note them.
    pub static ARE_LOANS_NOTED: Cell<bool> = const { Cell::new(false) };
    /// Where the loans of the innermost `lending` begin.
    static START: Cell<usize> = const { Cell::new(0) };
    /// Whether the garbage has included a `zip`, whose spare tuple CPython may count.
    pub static COUNT_UNSURE: Cell<bool> = const { Cell::new(false) };
}

pub fn note(loan: Loan) {
    LOANS.with_borrow_mut(|loans| loans.push(loan));
}

/// One variable has been assigned to another, which may have passed on a loan.
pub fn copied(value: &PyObject) {
    if LOANS.with_borrow(|loans| loans.contains(&Loan::Uncounted(value.id()))) {
        note(Loan::Unsure(value.id()));
    }
}

/// Runs `operation`, and then ends the loans that were made for it.
pub fn lending<R>(operation: impl FnOnce() -> R) -> R {
    let outer = START.replace(LOANS.with_borrow(Vec::len));
    let result = operation();
    LOANS.with_borrow_mut(|loans| loans.truncate(START.replace(outer)));
    result
}

/// A function has taken its arguments. Those that went into a tuple, a dictionary or a
/// cell are on loan no longer.
pub fn settle(locals: &[Field]) {
    let mut held: Vec<_> =
        locals.iter().filter_map(Field::get).map(|v| v.id()).collect();
    LOANS.with_borrow_mut(|loans| {
        let mut fresh = loans.split_off(START.get());
        fresh.retain(|loan| match loan {
            Loan::Uncounted(id) => held
                .iter()
                .position(|own| own == id)
                .map(|i| held.swap_remove(i))
                .is_some(),
            Loan::Unsure(_) => true,
        });
        loans.append(&mut fresh);
    });
}

/// What CPython's count would be for an object that is not immortal.
pub fn reference_count(obj: &PyObject) -> PyResult {
    if !ARE_LOANS_NOTED.get() {
        unsupported!("sys.getrefcount under a name that the program has built");
    }
    let Some(table) =
        VM.with(|vm| *vm.constants.borrow().get(&obj.id()).unwrap_or(&Some(0)))
    else {
        unsupported!("the count of a constant that is part of a tuple");
    };
    let noted =
        |loan| LOANS.with_borrow(|all| all.iter().filter(|&&l| l == loan).count());
    if noted(Loan::Unsure(obj.id())) > 0 {
        unsupported!("the count of a reference that CPython may only have borrowed");
    }
    let is_handled = currently_handled().is_some_and(|e| e.as_object().is(obj));
    let ours = obj.ob_refcnt.get() as usize - usize::from(is_handled);
    Ok(count(ours.saturating_sub(table + noted(Loan::Uncounted(obj.id()))).max(1)))
}

/// Whether CPython's collector would know of no such object.
pub fn is_unseen(obj: &PyObject) -> bool {
    if type_of(obj).is(&crate::values::iterators::ZIP_TYPE) {
        COUNT_UNSURE.set(true);
    }
    type_of(obj).is(&CLOSURE_TYPE)
        || crate::values::dict_views::is_wrapped_iterator(obj)
        || is_flat_tuple(obj)
}
