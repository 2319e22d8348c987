//! Variables: which line bound one, and what binding does not do.

use super::super::deed::owner_of;
use super::super::picture::label;
use super::prelude::*;
use super::sharing::with_changes;

/// What a variable of the running frame holds.
pub fn current(frame: &Frame, home: Home, name: &str) -> Option<Owned> {
    match home {
        Home::Local(i) | Home::Cell(i) => frame.value_of(i as usize),
        _ => peek::entry(&*owner_of(frame, home)?, name),
    }
}

/// Whether the program could have written this name.
fn is_written(name: &str) -> bool {
    !(name.starts_with('.') || name.starts_with("__") && name.ends_with("__"))
}

pub fn variable(act: &Act, result: &PyObject) -> Said {
    let (Verb::Load(home), frame, name) = (act.verb, act.frame(), &*act.name) else {
        return None;
    };
    only_if(is_written(name) && !peek::is_module(result))?;
    let at = history::of_variable(frame, home, name, Some(result));
    let start = format!("`{name}` is {}.{}", value(result), it_was("stored", at));
    let is_free = |i: u32| frame.code.variables[i as usize].kind == VariableKind::Free;
    let is_nested = frame.code.label.flags & 0x10 != 0 || title(frame).starts_with('<');
    let is_outer = match home {
        Home::Cell(i) => is_free(i),
        other => other == Home::Global,
    };
    let born = history::made(frame.function.as_object()).filter(|_| is_outer);
    let is_code = peek::is_function(result) || peek::as_class(result).is_some();
    // A function that uses a class or a function defined after it expects to find that.
    let is_defined = |at: &history::Moment| {
        is_code
            && at.run.time == 1
            && history::made(result).is_some_and(|made| made.outermost == at.outermost)
    };
    let later = at
        .zip(born)
        .filter(|(at, born)| at.order > born.order && !is_defined(at) && !binds(act));
    let own_name = downcast::<PyFunctionObject>(result)
        .and_then(|f| as_str(&*f.func_name.get()?).map(String::from));
    let own_name = own_name.or(peek::as_class(result).map(name_of));
    let finding = match later {
        Some((at, born)) if at.run.line <= born.run.line || is_nested && !is_code => {
            on::CLOSURES.surprising(format!(
                "`{name}` is read now, and not when {born} made this function, which \
                 shares the variable and has no copy. Since then {at} has stored {} \
                 in it.",
                value(result)
            ))
        }
        _ if is_code && (at.is_none() || own_name.is_some_and(|own| own == name)) => {
            return None;
        }
        _ if home == Home::Global && enclosing_class_has(act).is_some() => {
            on::CLASS_STATEMENT.decisive(format!(
                "`{name}` here is the global, {}. The names in a class body are not \
                 visible from the functions inside it.",
                value(result)
            ))
        }
        _ if at.is_some()
            && matches!(home, Home::Global | Home::Namespace)
            && peek::entry(frame.function.builtins(), name).is_some() =>
        {
            on::VARIABLES.decisive(format!("{start} It hides the built-in `{name}`."))
        }
        _ if is_code
            && matches!(act.nearby(1), Some(Instruction::Mark(_)))
            && matches!(
                act.nearby(2),
                Some(Instruction::LoadAttr(_) | Instruction::LoadMethod(_))
            ) =>
        {
            on::NAMES.decisive(start)
        }
        _ if at.is_none()
            || !is_code && label(result).is_none() && peek::size(result).is_none() =>
        {
            on::NAMES.says(Weight::Aside, start)
        }
        _ => on::NAMES.plain(start),
    };
    Some(with_changes(finding.since(at), result))
}

/// Whether the running function assigns to the variable itself, as with `nonlocal`.
fn binds(act: &Act) -> bool {
    let wanted = match act.nearby(0) {
        Some(Instruction::LoadDeref(i)) => Instruction::StoreDeref(i),
        Some(Instruction::LoadGlobal(i)) => Instruction::StoreGlobal(i),
        _ => return false,
    };
    act.routine().compiled.instructions.contains(&wanted)
}

/// The class body that the running code is written in, or the class that came of it.
fn enclosing_class_has(act: &Act) -> Option<String> {
    let frame = act.frame();
    let in_body = frame.caller().filter(|caller| peek::is_class_body(caller));
    let running = [Some(frame).filter(|f| peek::is_class_body(f)), in_body.as_deref()];
    let has = |body: &&Frame| {
        body.namespace.get().and_then(|n| peek::entry(&n, &act.name)).is_some()
    };
    running.into_iter().flatten().find(has).map(title).or_else(|| {
        let first = peek::first_argument(frame)?;
        let found = peek::written(peek::class_of(&first), &act.name)?;
        title(frame)
            .starts_with(&(found.owner.name() + "."))
            .then(|| found.owner.to_string())
    })
}

pub fn rebinding(act: &Act) -> Said {
    let (Verb::Bind(home), frame, name) = (act.verb, act.frame(), &*act.name) else {
        return None;
    };
    let (new, old) = (act.get(0)?, current(frame, home, name));
    only_if(is_written(name) && old.as_ref().is_none_or(|old| !old.is(&new)))?;
    let at = history::of_variable(frame, home, name, old.as_deref());
    let is_target = |back| matches!(act.nearby(back), Some(Instruction::ForIter(_)));
    match (home, old) {
        (Home::Local(i), Some(old))
            if (i as usize) < frame.code.parameters.named() && at.is_none() =>
        {
            only_if(!old.is(&NONE))?;
            let weight = if peek::is_mutable(&old) {
                Weight::Surprising
            } else {
                Weight::Decisive
            };
            Some(on::NAMES.says(
                weight,
                format!(
                    "This only makes the parameter `{name}` name another object, {}. \
                     The caller still has {}, unchanged by this.",
                    value(&new),
                    value(&old)
                ),
            ))
        }
        (Home::Local(i), None)
            if !act.routine().compiled.variables[i as usize].is_hidden =>
        {
            let global =
                current(frame, Home::Global, name).filter(|_| !is_target(-1))?;
            only_if(
                history::of_variable(frame, Home::Global, name, Some(&global))
                    .is_some(),
            )?;
            Some(
                on::VARIABLES
                    .decisive(format!(
                        "This binds a local `{name}`. The global `{name}` is another \
                 variable, and is still {}.",
                        value(&global)
                    ))
                    .notable_if(true),
            )
        }
        (Home::Namespace, Some(old))
            if peek::is_class_body(frame) && !is_target(-1) =>
        {
            // `@name.setter` is meant to replace the property that it copies.
            only_if(
                downcast::<PyPropertyObject>(&old)
                    .and(downcast::<PyPropertyObject>(&new))
                    .is_none(),
            )?;
            let text = format!(
                "A class has only one `{name}`, so this replaces {}.{}",
                value(&old),
                it_was("stored", at)
            );
            Some(on::CLASS_STATEMENT.surprising(text).since(at))
        }
        _ => None,
    }
}

/// An assignment gives an old object one more name.
pub fn aliasing(act: &Act) -> Said {
    let i = usize::from(act.verb == Verb::Write);
    only_if(matches!(act.verb, Verb::Bind(_) | Verb::Write) && is_written(&act.name))?;
    let obj = act.get(i).filter(|obj| peek::is_mutable(obj))?;
    let is_read = |back| {
        use Instruction::*;
        matches!(
            act.nearby(back),
            Some(
                LoadName(_)
                    | LoadGlobal(_)
                    | LoadFast(_)
                    | LoadFastBorrow(_)
                    | LoadDeref(_)
                    | LoadAttr(_)
                    | GetItem
            )
        )
    };
    let source = act.operands[i]
        .source
        .as_ref()
        .filter(|_| is_read(if i == 1 { -3 } else { -1 }))?;
    let target = if i == 1 { &act.text } else { &act.name };
    let weight =
        if peek::is_container(&obj) { Weight::Decisive } else { Weight::Plain };
    let text = format!(
        "Nothing is copied: `{target}` and `{source}` now name one `{}`.",
        type_of(&obj)
    );
    Some(on::NAMES.says(weight, text).since(history::made(&obj)))
}

/// An exception is kept after its `except`, and with it the frames that it came through.
pub fn saved_exception(act: &Act) -> Said {
    let is_kept = matches!(
        act.verb,
        Verb::Bind(_) | Verb::Write | Verb::SetItem | Verb::Method("append")
    );
    let last = act.operands.len().checked_sub(1).filter(|_| is_kept)?;
    let error = act.get(last).filter(|_| act.operands[last].source.is_some())?;
    let first = downcast::<PyBaseExceptionObject>(&error)?.traceback.get();
    let entries = std::iter::successors(first, |entry| entry.tb_next.get());
    let frame = entries.last()?.tb_frame.get()?.frame().ok()?.clone();
    let held = frame
        .code
        .variables
        .iter()
        .enumerate()
        .filter(|&(i, _)| frame.value_of(i).is_some());
    let names = names(held.map(|(_, variable)| variable.name));
    only_if(!names.is_empty())?;
    Some(on::TRACEBACKS.decisive(format!(
        "This keeps the exception, and so its traceback. That keeps the call of `{}`, \
         with its variables: {names}.",
        title(&frame)
    )).notable_if(true))
}

pub fn unbound(act: &Act, _: &PyErr) -> Said {
    let (Verb::Load(home) | Verb::Unbind(home), frame, name) =
        (act.verb, act.frame(), &*act.name)
    else {
        return None;
    };
    let code = &act.routine().compiled;
    if let Some(at) = history::of_variable(frame, home, name, None) {
        let finding = match is_cleared_by_except(act) {
            true => on::EXCEPT_NAME.surprising(format!(
                "`{name}` was the variable of an `except … as {name}`, which Python \
                 deletes when that block ends."
            )),
            false => on::VARIABLES.surprising(format!(
                "`{name}` is gone.{}",
                it_was("deleted", Some(at))
            )),
        };
        return Some(finding.since(Some(at)));
    }
    let store = match home {
        Home::Local(i) => Instruction::StoreFast(i),
        Home::Cell(i) => Instruction::StoreDeref(i),
        _ => {
            let class = enclosing_class_has(act)?;
            return Some(on::CLASS_STATEMENT.surprising(format!(
                "`{name}` belongs to the class `{class}`. The names in a class body \
                 are not visible from the functions and comprehensions inside it."
            )));
        }
    };
    let line = code.lines[code.instructions.iter().position(|&each| each == store)?];
    Some(on::VARIABLES.surprising(format!(
        "Line {line} assigns to `{name}`, which makes it local to the whole of `{}`. \
         It has no value yet, and no outer `{name}` is looked for.",
        title(frame)
    )))
}

/// Whether the code deletes this variable only as the end of an `except` does.
fn is_cleared_by_except(act: &Act) -> bool {
    use Instruction::*;
    let pair = match act.nearby(0) {
        Some(LoadFast(i) | LoadFastBorrow(i)) => [StoreFast(i), DeleteFast(i)],
        Some(LoadName(i)) => [StoreName(i), DeleteName(i)],
        Some(LoadDeref(i)) => [StoreDeref(i), DeleteDeref(i)],
        _ => return false,
    };
    let mut pairs = act.routine().compiled.instructions.windows(2);
    pairs.all(|each| each[1] != pair[1] || each[0] == pair[0])
        && act.routine().compiled.instructions.contains(&pair[1])
}

/// The body of a loop assigns to the loop's own variable.
pub fn loop_variable(act: &Act) -> Said {
    only_if(matches!(act.verb, Verb::Bind(_)))?;
    let (store, before) =
        (act.nearby(0)?, &act.routine().compiled.instructions[..act.position]);
    let is_its_loop = |pair: &[Instruction]| match *pair {
        [Instruction::ForIter(end), target] => {
            target == store && end as usize > act.position
        }
        _ => false,
    };
    only_if(before.windows(2).any(is_its_loop))?;
    Some(on::NAMES.surprising(format!(
        "This only makes `{}` name another object. It puts nothing back in what the \
         loop is going through, and has no effect on which item is next.",
        act.name
    )))
}
