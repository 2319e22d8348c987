//! `super`: which class it starts after, and what it finds there.

use super::instances::two_of_a_name;
use super::prelude::*;
use super::reading::subject;

/// What a `super` object stands for: the class to start after, and whose MRO it is.
pub fn parts_of_super(obj: &PyObject) -> Option<(HeldClass, HeldClass)> {
    let proxy = downcast::<PySuperObject>(obj)?;
    proxy.class.get().zip(proxy.obj_type.get())
}

pub fn behind_super(obj: &PyObject) -> Option<Owned> {
    downcast::<PySuperObject>(obj)?.obj.get()
}

pub fn by_super(act: &Act, heard: &Heard) -> Said {
    let (obj, name) =
        (subject(act).filter(|_| heard.function == "super_get_attr")?, &act.name);
    let (class, ty) = parts_of_super(&obj)?;
    let (whole, mro) = (format!("the MRO of `{}`", *ty), order(&ty.ancestors()));
    let start =
        format!("`super` searches {whole}, which is {mro}, from after `{}`.", *class);
    Some(match peek::among(&peek::after(&ty, &class), name) {
        Some(found) if found.value.is(act.frame().function.as_object()) => on::SUPER
            .says(
                Weight::Failure,
                format!(
                    "{start} It finds {}, the very function that is running, since \
                     `{}` is not the class that this was written in.",
                    found.place(name),
                    *class
                ),
            ),
        Some(peek::Found { owner, .. }) if class.is_subtype(&owner) => {
            let is_a_line = ty.ancestors().iter().all(|each| bases_of(each).len() < 2);
            let weight = if is_a_line && name.starts_with("__") {
                Weight::Plain
            } else {
                Weight::Decisive
            };
            on::SUPER
                .says(weight, format!("{start} It finds `{name}` in `{}`.", *owner))
        }
        Some(peek::Found { owner, .. }) => on::SUPER.surprising(format!(
            "{start} It finds `{name}` in `{}`, which is not a base of `{}`.",
            *owner, *class
        )),
        None => on::SUPER.surprising(format!(
            "{start} None of those has `{name}`, and `super` never looks in the \
             instance or asks `__getattr__`."
        )),
    })
}

/// The class and the object that a call of `super` is about.
fn super_operands(act: &Act) -> Option<[Owned; 2]> {
    only_if(act.verb == Verb::Function("super"))?;
    match act.operands.len() {
        0 => super_arguments(act.frame()).ok(),
        _ => Some([act.get(0)?, act.get(1)?]),
    }
}

pub fn bare_super(act: &Act) -> Said {
    only_if(act.operands.is_empty())?;
    let [class, obj] = super_operands(act)?;
    let class = peek::as_class(&class)?;
    let ty =
        peek::as_class(&obj).filter(|ty| ty.is_subtype(class)).unwrap_or(type_of(&obj));
    let text = format!(
        "A bare `super()` takes `{class}`, the class whose body this function was \
         written in, from the `__class__` cell. For the object it takes `{}`, {}.",
        act.frame().code.variables[0].name,
        value(&obj)
    );
    let weight = if ty.is_subtype(class) { Weight::Aside } else { Weight::Surprising };
    Some(
        on::CLASS_CELL
            .says(weight, text)
            .since(history::made(class))
            .step_in("super_arguments"),
    )
}

/// The object does not belong to the class that `super` is to start after.
pub fn super_check(act: &Act) -> Said {
    let [class, obj] = super_operands(act).filter(|[_, obj]| !obj.is(&NONE))?;
    let (class, ty) = (peek::as_class(&class)?, peek::class_of(&obj));
    only_if(!ty.is_subtype(class) && !type_of(&obj).is_subtype(class))?;
    let text = format!(
        "`super` needs `{class}` to be in the MRO of `{ty}`, which is {}. It is not, \
         so only the object's `__class__` could still say otherwise.",
        order(&ty.ancestors())
    );
    Some(on::SUPER.decisive(text).step_in("PyTypeObject::is_subtype"))
}

pub fn wrong_super(act: &Act, _: &PyErr) -> Said {
    let [class, obj] = super_operands(act)?;
    two_of_a_name(peek::class_of(&obj), peek::as_class(&class)?)
}

/// For a running method: its name, its instance's class, and what is next of that name in the MRO.
fn next_in_line(frame: &Frame) -> Option<(&str, HeldClass, HeldClass, peek::Found)> {
    let (name, this) = (as_str(&frame.code.label.name)?, peek::first_argument(frame)?);
    let ty = peek::class_of(&this);
    let is_running = |each: &Owned| each.is(frame.function.as_object());
    let has_it = |class: &HeldClass| {
        peek::own(class, name).is_some_and(|own| {
            is_running(&own)
                || !peek::is_function(&own)
                    && peek::referents(&own).iter().any(is_running)
        })
    };
    let class = ty.ancestors().into_iter().find(has_it)?;
    let next = peek::among(&peek::after(ty, &class), name)?;
    is_programs(&next.owner).then(|| (name, ty.new_ref(), class, next))
}

/// A method names the class to pass its call on to, and the MRO has another next.
pub fn by_name(act: &Act) -> Said {
    subject(act)?;
    let (name, ty, class, next) = next_in_line(act.frame())?;
    let named = act.get(0).filter(|_| act.name == name)?;
    let named = peek::as_class(&named).filter(|named| class.is_subtype(named))?;
    only_if(
        !peek::in_class(named, name)?.owner.is(&next.owner)
            && !class.is_subtype(&next.owner),
    )?;
    Some(on::SUPER.surprising(format!(
        "Naming `{named}` goes straight there, and skips {}. That is next after `{}` in the MRO of `{}`, and is what `super()` would have found.",
        next.place(name), *class, *ty
    )))
}

/// A method has been entered that ends a chain, where more was probably meant to run.
pub fn not_passed_on(frame: &Frame, _: Option<&Act>) -> Said {
    let (name, ty, class, next) = next_in_line(frame)?;
    let is_way_on = |each: &&PyUnicodeObject| [name, "super"].contains(&each.as_str());
    only_if(!routine_of(&frame.code)?.names.iter().any(is_way_on))?;
    let is_chain =
        ["__init__", "__init_subclass__", "__post_init__", "__set_name__", "__del__"]
            .contains(&name);
    only_if(is_chain || !class.is_subtype(&next.owner))?;
    Some(on::SUPER.surprising(format!(
        "`{}` does not call `super()`, so it does not pass the call on to {}, which is next in the MRO of `{}`.",
        title(frame), next.place(name), *ty
    )))
}
