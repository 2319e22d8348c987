//! What there is to say about an instruction.
//!
//! Each rule is a small function, which looks at one [`Act`] and says one thing or nothing.
//! It goes by the model's events, known by the functions that they came from, and by the
//! objects. It never goes by words, and never runs the program's code.

mod calls;
mod classes;
mod comparisons;
mod conditions;
mod errors;
mod instances;
mod iterators;
mod keys;
mod library;
mod lifetimes;
mod missing;
mod names;
mod numbers;
mod operators;
mod protocols;
mod reading;
mod sharing;
mod supers;
mod writing;

pub use self::calls::{called_back, entering};
pub use self::errors::dropped;
pub use self::iterators::thrown_in;
pub use self::lifetimes::left_at_the_end;
use super::act::{Act, Heard, Raised};
use super::answer::Finding;
use crate::prelude::*;

/// What nearly every rule needs.
mod prelude {
    pub use compiler::{Comparison, Instruction, MarkKind, Operator};

    pub use super::super::act::{Act, Called, Ending, Heard, Raised};
    pub use super::super::answer::{Finding, Topic, Weight};
    pub use super::super::deed::{Home, Verb};
    pub use super::super::wording::*;
    pub(super) use super::super::{history, holders, namesakes, peek, topics as on};
    pub use crate::prelude::*;

    pub type Said = Option<Finding>;

    /// Whether a class was made by the program, and not by a module that it imported.
    pub fn is_programs(class: &PyTypeObject) -> bool {
        history::made(class).is_some()
    }

    /// Leaves a rule with nothing to say, unless this is so.
    pub fn only_if(condition: bool) -> Option<()> {
        condition.then_some(())
    }
}

/// Notes what an instruction is about to change.
pub fn prepare(act: &mut Act) {
    act.had_key = keys::is_filed(act);
    act.displaced = lifetimes::displaced(act);
}

/// Before it does anything.
pub fn beginning(act: &Act) -> Vec<Finding> {
    const RULES: &[fn(&Act) -> prelude::Said] = &[
        reading::mangled,
        reading::after_class,
        supers::bare_super,
        supers::super_check,
        writing::on_class,
        writing::on_descriptor,
        writing::inert,
        writing::through_dict,
        keys::changing_key,
        library::counts_dropped,
        supers::by_name,
        names::rebinding,
        names::aliasing,
        names::saved_exception,
        protocols::looked_up_on_type,
        protocols::items_by_repr,
        iterators::spent,
        iterators::expression,
        iterators::returned,
        conditions::chained,
        names::loop_variable,
        sharing::left_behind,
        sharing::while_looping,
    ];
    RULES.iter().filter_map(|rule| rule(act)).collect()
}

/// As the model makes a decision.
pub fn hearing(act: &Act, heard: &Heard) -> Vec<Finding> {
    const RULES: &[fn(&Act, &Heard) -> prelude::Said] = &[
        reading::descriptor,
        reading::overruled,
        reading::in_module,
        reading::hook_found,
        supers::by_super,
        missing::to_getattr,
        missing::before_getattr,
        writing::store,
        writing::descriptor,
        operators::told,
        numbers::to_float,
        keys::same_hash,
        classes::told,
        lifetimes::told,
    ];
    RULES.iter().filter_map(|rule| rule(act, heard)).collect()
}

/// When it has a result, which for some instructions is only `None`.
pub fn succeeded(act: &Act, result: &PyObject) -> Vec<Finding> {
    const RULES: &[fn(&Act, &PyObject) -> prelude::Said] = &[
        protocols::implicit_calls,
        conditions::truth,
        conditions::empty_instance,
        conditions::short_circuit,
        iterators::lazy,
        comparisons::stand_in,
        library::dataclass,
        library::not_abstract,
        library::no_post_init,
        library::derived_order,
        keys::kept_old,
        keys::weak_twin,
        sharing::still_tied,
        reading::hook_unasked,
        writing::not_kept,
        keys::view,
        keys::needless_default,
        protocols::bypassed,
        errors::swallowed,
        errors::caught,
        missing::absent,
        reading::cached,
        calls::wasted,
        operators::not_first,
        comparisons::as_text,
        calls::returned,
        instances::constructed,
        calls::decorated,
        instances::instance_check,
        operators::in_place,
        comparisons::by_identity,
        comparisons::identical,
        operators::base_result,
        comparisons::same_item,
        numbers::inexact,
        numbers::floored,
        numbers::rounded,
        keys::searched,
        keys::collected,
        sharing::changed,
        sharing::repeated,
        classes::namesake,
        classes::order,
        classes::lost_hash,
        classes::slots,
        library::twins,
        classes::stray_property,
        lifetimes::collected,
        lifetimes::weakly,
        lifetimes::counted,
    ];
    RULES.iter().filter_map(|rule| rule(act, result)).collect()
}

/// When it fails. `passing` is the error, if it has only come through from a call.
pub fn failed(act: &Act, error: &PyErr, passing: Option<&Raised>) -> Vec<Finding> {
    const RULES: &[fn(&Act, &PyErr) -> prelude::Said] = &[
        missing::missing,
        missing::never_set,
        writing::refused,
        names::unbound,
        iterators::escaped,
        protocols::no_index,
        errors::not_an_exception,
        calls::arguments,
        supers::wrong_super,
        instances::not_made,
        operators::declined,
        comparisons::unordered,
        operators::half_done,
        protocols::lacking,
        keys::unhashable,
        keys::absent,
        classes::no_order,
        sharing::changed_size,
        lifetimes::no_weak_reference,
    ];
    let mut findings = Vec::new();
    if passing.is_none() {
        findings.extend(protocols::implicit_calls(act, &NONE));
        findings.extend(RULES.iter().filter_map(|rule| rule(act, error)));
    }
    for rule in [library::dataclass_refuses, library::no_member, errors::let_through] {
        findings.extend(rule(act, error));
    }
    findings.extend(errors::failure(act, error, passing));
    findings
}

/// Where the value that it has read came from.
pub fn story(act: &Act, result: &PyObject) -> Option<Finding> {
    let rules = [names::variable, library::member, reading::found, keys::item];
    rules.iter().find_map(|rule| rule(act, result))
}

/// When it has let go of its operands.
pub fn afterwards(act: &Act) -> Vec<Finding> {
    act.displaced
        .iter()
        .filter_map(|(name, seen)| lifetimes::let_go(act, name, &*seen.get()?))
        .chain(lifetimes::finalized_before(act))
        .chain(iterators::left_paused(act))
        .collect()
}
