//! The dot: where an attribute was found, and what it hid.

use super::prelude::*;
use super::sharing::with_changes;
use super::supers::{behind_super, parts_of_super};
use crate::loading::CO_VARARGS;

/// The object, if the act reads one of its attributes.
pub fn subject(act: &Act) -> Option<Owned> {
    act.get(0).filter(|_| matches!(act.verb, Verb::Read | Verb::Probe))
}

/// What classes have under the name that is being read, the likelier first, and for each
/// whether it is read through an instance.
pub fn candidates(obj: &PyObject, name: &str) -> Vec<(peek::Found, bool)> {
    if let Some((class, ty)) = parts_of_super(obj) {
        let has_instance = behind_super(obj).is_some_and(|this| !this.is(&ty));
        return Vec::from_iter(
            peek::among(&peek::after(&ty, &class), name).map(|f| (f, has_instance)),
        );
    }
    let on_class = peek::as_class(obj).and_then(|class| peek::in_class(class, name));
    let on_type = peek::in_class(type_of(obj), name);
    on_class.map(|f| (f, false)).into_iter().chain(on_type.map(|f| (f, true))).collect()
}

pub fn is_descriptor(obj: &PyObject) -> bool {
    type_of(obj).tp_descr_get.get().is_some()
}

pub fn is_slot(obj: &PyObject) -> bool {
    downcast::<PyMemberDescrObject>(obj).is_some_and(PyMemberDescrObject::is_slot)
}

/// The name as it was written, if the compiler has put a class's name in front.
pub fn mangled(act: &Act) -> Said {
    only_if(matches!(act.verb, Verb::Read | Verb::Write | Verb::Delete))?;
    let (_, written) =
        act.routine().compiled.marks.get(mark_before(act)?)?.text.rsplit_once('.')?;
    let (name, written) = (&act.name, written.trim());
    let class = name
        .strip_suffix(written)?
        .strip_prefix('_')
        .filter(|_| written.starts_with("__"))?;
    let text = format!(
        "Inside the class `{class}`, the compiler turns `{written}` into `{name}`. \
         That is the name that is used."
    );
    let function =
        if act.verb == Verb::Read { "object_get_attr" } else { "object_set_attr" };
    let obj = act.get(0)?;
    let inherited = peek::class_of(&obj)
        .ancestors()
        .into_iter()
        .flat_map(|class| peek::unslotted(&class));
    let mut all = peek::attributes(&obj).into_iter().chain(inherited);
    let finding = match all.find(|(each, _)| each != name && each.ends_with(written)) {
        Some((other, held)) => on::MANGLING.surprising(format!(
            "{text} `{other}`, which is {}, is a separate attribute.",
            value(&held)
        )),
        None => on::MANGLING.decisive(text),
    };
    Some(finding.step_in(function))
}

fn mark_before(act: &Act) -> Option<usize> {
    let Instruction::Mark(i) = act.nearby(-1)? else { return None };
    Some(i as usize).filter(|_| !matches!(act.nearby(0), Some(Instruction::Call(_))))
}

/// A class's dot has its own function in C, which searches twice.
pub fn after_class(act: &Act) -> Said {
    let obj = subject(act)?;
    let (class, metaclass) = (peek::as_class(&obj)?, type_of(&obj));
    only_if(metaclass.tp_getattro.holds(type_get_attr))?;
    let text = format!(
        "`{class}` is a class, so look first in its metaclass, `{metaclass}`, for a \
         data descriptor, and then in `{class}` itself."
    );
    Some(on::CLASS_DOT.says(Weight::Aside, text).step_in("type_get_attr"))
}

/// The class has something with a `__get__`.
pub fn descriptor(act: &Act, heard: &Heard) -> Said {
    let (obj, name) = (subject(act).filter(|_| heard.function == "bind")?, &act.name);
    let kind = heard.class(0)?;
    let (peek::Found { owner, value: found }, has_instance) = candidates(&obj, name)
        .into_iter()
        .find(|(f, _)| type_of(&f.value).is(&kind))?;
    let place = format!("`{}.{name}`", *owner);
    only_if(is_programs(&owner))?;
    let at = history::of_attribute(&owner, name, Some(&found));
    let finding = if kind.has(flags::HEAPTYPE) {
        let given =
            if has_instance { "" } else { ", and is given `None` for the instance" };
        let text = format!("{place} is {}, so its `__get__` answers{given}.", a(&kind));
        on::DESCRIPTORS.decisive(text)
    } else if kind.is(&PROPERTY_TYPE) && has_instance {
        on::GETTER
            .decisive(format!("{place} is a property, so each read calls its getter."))
    } else if kind.is(&PROPERTY_TYPE) {
        on::GETTER.decisive(format!(
            "{place} is read from the class. With no instance the getter is not \
             called, and the answer is the property itself."
        ))
    } else if kind.is(&STATICMETHOD_TYPE) {
        on::OTHER_METHODS.decisive(format!(
            "{place} is a `staticmethod`. Reading it gives the plain function inside, \
             with nothing put first."
        ))
    } else if kind.is(&CLASSMETHOD_TYPE) {
        let class = peek::class_of(&obj);
        only_if(parts_of_super(&obj).is_none())?;
        if peek::referents(&found).iter().any(|inner| takes_priority(inner)) {
            return Some(on::OTHER_METHODS.surprising(format!(
                "{place} is a `classmethod` round another descriptor. It binds that \
                 as if it were a function, and never calls its `__get__`."
            )));
        }
        on::OTHER_METHODS.decisive(format!(
            "{place} is a `classmethod`, so it is bound to the class that it was \
             reached through, `{class}`."
        ))
    } else if peek::is_function(&found) && !has_instance {
        on::METHODS.plain(format!(
            "{place} is read from the class, so it is a plain function with no \
             instance to put first."
        ))
    } else if peek::is_function(&found) && parts_of_super(&obj).is_none() {
        method(act, &obj, &owner, &found)
    } else {
        return None;
    };
    Some(finding.since(at))
}

fn method(
    act: &Act,
    obj: &PyObject,
    owner: &PyTypeObject,
    function: &PyObject,
) -> Finding {
    let (ty, name) = (type_of(obj), &act.name);
    // A decorator's wrapper has a closure, and expects to be bound.
    let is_stranger = |code: Owned<PyCodeObject>| {
        (code.parameters.positional > 0 || code.label.flags & CO_VARARGS != 0)
            && code.variables.iter().all(|each| each.kind != VariableKind::Free)
            && (!code_title(&code).contains('.') || code_title(&code).ends_with('>'))
    };
    if peek::code_of(function).is_some_and(is_stranger) {
        return on::METHODS.surprising(format!(
            "`{owner}.{name}` is {}. Any function that is found on a class is bound, \
             so {} is put first among its arguments.",
            value(function),
            act.words(0)
        ));
    }
    let rival = peek::among(&peek::after(ty, owner), name)
        .filter(|f| f.owner.has(flags::HEAPTYPE));
    if !act.is_method() && act.verb == Verb::Read {
        return on::METHODS.decisive(format!(
            "`{owner}.{name}` is a function, so reading it through {} makes a new \
             bound method, which holds that instance.",
            act.words(0)
        ));
    }
    match rival {
        Some(rival) => on::TWO_PLACES.decisive(format!(
            "{} is {}, whose MRO is {}. So `{name}` comes from `{owner}`, ahead of \
             `{}`.",
            capitalised(&act.words(0)),
            a(ty),
            order(&ty.ancestors()),
            *rival.owner
        )),
        None => on::METHODS.plain(format!(
            "`{name}` is a function of the class `{owner}`, so {} is put first among \
             its arguments.",
            act.words(0)
        )),
    }
}

/// The instance has a value, and it is passed over.
pub fn overruled(act: &Act, heard: &Heard) -> Said {
    let (obj, name) = (subject(act)?, &act.name);
    let (who, moment) = match peek::as_class(&obj) {
        Some(class) if is_programs(type_of(class)) => (format!("`{class}`"), "bind"),
        _ => ("The instance".into(), "generic_get_attr"),
    };
    only_if(heard.function == moment)?;
    let found =
        peek::in_class(type_of(&obj), name).filter(|f| takes_priority(&f.value))?;
    only_if(peek::as_class(&obj).is_none() || is_programs(&found.owner))?;
    let own = peek::named(peek::unslotted(&obj), name)?;
    let text = format!(
        "{who} has its own `{name}`, {}, but it is not looked at. `{}.{name}` \
         is {}, which is a data descriptor and comes first.",
        value(&own),
        *found.owner,
        a(type_of(&found.value))
    );
    Some(on::LOOKUP.surprising(text).since(history::of_attribute(
        &obj,
        name,
        Some(&own),
    )))
}

/// The result is a value that somebody stored, on the instance or on a class.
pub fn found(act: &Act, result: &PyObject) -> Said {
    let (obj, name) = (subject(act).filter(|_| act.verb == Verb::Read)?, &act.name);
    let is_getter = |heard: &Heard| {
        heard.function == "bind"
            && heard.class(0).is_some_and(|kind| !kind.is(&MEMBER_TYPE))
    };
    only_if(!act.heard.iter().any(is_getter) && act.called("__getattr__").is_none())?;
    let is_own = peek::as_class(&obj).is_none()
        && peek::own(&obj, name).is_some_and(|v| v.is(result));
    let finding =
        if is_own { own(act, &obj, result)? } else { inherited(act, &obj, result)? };
    Some(with_changes(finding, result))
}

fn own(act: &Act, obj: &PyObject, result: &PyObject) -> Said {
    let (name, whole, shown) = (&act.name, act.whole(), value(result));
    let at = history::of_attribute(obj, name, Some(result));
    let is_code = peek::is_module(obj) || peek::is_function(obj);
    only_if(!is_code || at.is_some_and(|at| !at.in_library))?;
    let start = format!("{whole} is the instance's own, {shown}.{}", it_was_stored(at));
    let hidden =
        peek::in_class(type_of(obj), name).filter(|found| !is_slot(&found.value));
    let finding = if let Some(peek::Found { owner, value: hidden }) = hidden {
        let (place, kind) = (format!("`{}.{name}`", *owner), a(type_of(&hidden)));
        match is_descriptor(&hidden) {
            true if peek::is_function(&hidden) => {
                on::LOOKUP.surprising(format!("{start} It hides the method {place}."))
            }
            true => on::LOOKUP.surprising(format!(
                "{start} It hides {place}, {kind} with no `__set__`, whose `__get__` \
                 is not called."
            )),
            false => on::TWO_PLACES.decisive(format!(
                "{start} It hides {place}, which is {}.",
                value(&hidden)
            )),
        }
    } else if is_descriptor(result)
        && !peek::is_module(obj)
        && !type_of(result).is(&METHOD_TYPE)
    {
        let rule = "Only what is found on a class is bound or has its `__get__` called";
        let weight =
            if peek::is_function(result) { Weight::Plain } else { Weight::Surprising };
        on::DESCRIPTORS
            .says(weight, format!("{start} {rule}, so it is given as it is."))
    } else if super::writing::is_shared_descriptor(act, obj) {
        on::DESCRIPTORS.surprising(format!(
            "{whole} is {shown}, which is kept on the descriptor, and so is the same \
             for every instance that uses it.{}",
            it_was("last stored", at)
        ))
    } else {
        on::TWO_PLACES.plain(start)
    };
    Some(finding.since(at).resting_on(act.step_of("generic_get_attr")))
}

fn inherited(act: &Act, obj: &PyObject, result: &PyObject) -> Said {
    let (name, whole, shown) = (&act.name, act.whole(), value(result));
    let (found, has_instance) =
        candidates(obj, name).into_iter().find(|(f, _)| f.value.is(result))?;
    let owner = found.owner.has(flags::HEAPTYPE).then_some(&*found.owner)?;
    let at = history::of_attribute(owner, name, Some(result));
    let stored = it_was("stored", at);
    let finding = match () {
        () if obj.is(owner) => {
            on::CLASS_DOT.plain(format!("{whole} is {shown}.{stored}"))
        }
        _ if has_instance
            && act.is_method()
            && peek::as_class(result).is_none()
            && type_of(result).tp_call.get().is_some() =>
        {
            on::DESCRIPTORS.surprising(format!(
                "`{owner}.{name}` is {shown}, which has no `__get__`. So it is not \
                 bound as a function would be, and {} is not put first.{stored}",
                act.words(0)
            ))
        }
        _ if has_instance => on::TWO_PLACES.decisive(format!(
            "{} has no `{name}` of its own, so it gets `{owner}.{name}`, {shown}, \
             which all instances share.{stored}",
            capitalised(&act.words(0))
        )),
        _ => on::CLASS_DOT
            .decisive(format!(
                "{} has no `{name}` of its own, so it gets that of `{owner}`, \
             {shown}.{stored}",
                capitalised(&act.words(0))
            ))
            .notable_if(at.is_some_and(|at| at.outermost != at.line)),
    };
    let step = act.heard.iter().rfind(|heard| heard.function == "find_among");
    Some(finding.since(at).resting_on(step.and_then(|heard| heard.step)))
}

/// A library's descriptor has left its answer where it will be found first.
pub fn cached(act: &Act, result: &PyObject) -> Said {
    let (obj, name) = (subject(act)?, &act.name);
    let getter = act.called("__get__").filter(|called| !called.is_own)?;
    only_if(!takes_priority(&peek::in_class(type_of(&obj), name)?.value))?;
    only_if(peek::own(&obj, name)?.is(result))?;
    Some(on::LOOKUP.decisive(format!(
        "`{}` has stored {} as the instance's own `{name}`. Later reads find that, \
         and work nothing out.",
        getter.title,
        value(result)
    )).notable_if(true))
}

/// The class has a `__getattr__`, which has not been needed.
pub fn hook_unasked(act: &Act, _: &PyObject) -> Said {
    let obj = subject(act).filter(|obj| !act.is_self(obj))?;
    let (ty, name) = (type_of(&obj), &act.name);
    let hook =
        peek::written(ty, "__getattr__").filter(|hook| is_programs(&hook.owner))?;
    only_if(act.heard("slot_tp_getattro").is_none())?;
    let place = match peek::own(&obj, name) {
        Some(_) => format!("the instance's own `{name}`"),
        None => peek::in_class(ty, name)?.place(name),
    };
    Some(on::HOOKS.decisive(format!(
        "The ordinary lookup finds {place}, so {} is not asked.",
        hook.place("__getattr__")
    )))
}

/// To the model a module is one more instance, but a programmer would not call it that.
pub fn in_module(act: &Act, heard: &Heard) -> Said {
    let obj = subject(act)
        .filter(|obj| heard.function == "generic_get_attr" && peek::is_module(obj))?;
    peek::own(&obj, &act.name)?;
    Some(
        on::TWO_PLACES
            .says(
                Weight::Aside,
                format!("The module has `{}` in its dictionary.", act.name),
            )
            .instead(),
    )
}

/// A class with a `__getattr__` has both its hooks looked up before the name that was asked for.
pub fn hook_found(act: &Act, heard: &Heard) -> Said {
    let is_find = |each: &Heard| each.function == "find_among" && each.types.len() == 2;
    let obj = subject(act).filter(|_| is_find(heard))?;
    peek::written(type_of(&obj), "__getattr__")?;
    let (hook, role) = [
        ("__getattr__", "which is kept in case the lookup fails"),
        ("__getattribute__", "which does the lookup"),
    ]
    .get(act.heard.iter().filter(|each| is_find(each)).count())?;
    let owner = peek::in_class(type_of(&obj), hook)?.owner;
    only_if(heard.class(0)?.is(&owner))?;
    let text = format!("`{}` has a `{hook}`, {role}.", *owner);
    Some(on::HOOKS.says(Weight::Aside, text).instead())
}
