//! A path in Python's own terms.

use live_cpython::Kind;

use super::census::Census;
use crate::objects::{Frame, MemberValue, Object, Thread};

/// One line of a path.
pub struct Step {
    pub how: String,
    pub to: u32,
}

/// The steps from each node to the next. Where the last holder has several references,
/// `choice` says which is meant.
pub fn along(census: &Census, path: &[u32], choice: usize) -> Vec<Step> {
    let (mut steps, mut rest) = (Vec::new(), path);
    while rest.len() > 1 {
        let choice = |length: usize| if length + 1 == rest.len() { choice } else { 0 };
        let objects: Vec<_> =
            rest.iter().take(4).map(|&node| census.object(node)).collect();
        let (thread, frame) = census.running(rest[0]).unzip();
        let frame = frame.flatten().or_else(|| objects[0]?.frame());
        let (length, how) = match objects[..] {
            [Some(function), Some(_), Some(cell), Some(_)]
                if let Some(name) = closure_name(function, cell) =>
            {
                (3, format!("its closure's cell for {}", name.name()))
            }
            [_, Some(cell), Some(_), ..]
                if cell.is("PyCellObject")
                    && let Some(how) = frame.and_then(|f| in_frame(f, cell, 0)) =>
            {
                (2, format!("{how}, in a cell"))
            }
            [Some(owner), Some(dict), Some(to), ..]
                if let Some(how) = in_namespace(owner, dict, to, choice(2)) =>
            {
                (2, how)
            }
            [Some(wrapper), Some(dict), Some(to), ..]
                if cache_of(census, wrapper) == Some(dict) =>
            {
                (2, in_cache(dict, to, choice(2)))
            }
            [Some(context), Some(map), Some(_), ..]
                if context.view("PyContext").and_then(|c| c.object("ctx_vars"))
                    == Some(map) =>
            {
                (past_the_tree(census, rest), "one of its context variables".into())
            }
            [from, Some(to), ..] => {
                let how = frame.and_then(|frame| in_frame(frame, to, choice(1)));
                let how = how.or_else(|| in_thread(thread?, to));
                let how = how.or_else(|| directly(from?, to, choice(1)));
                let how = how.or_else(|| in_wrapper(census, from?, to));
                let how = how.or_else(|| in_c(from?, to));
                (1, how.unwrap_or("something inside it".into()))
            }
            _ => {
                unreachable!("only the first node of a path can be a thread or a frame")
            }
        };
        steps.push(Step { how, to: rest[length] });
        rest = &rest[length..];
    }
    steps
}

/// The variable that a cell stands for in a function's closure.
fn closure_name<'a>(function: Object<'a>, cell: Object) -> Option<Object<'a>> {
    let function = function.view("PyFunctionObject")?;
    let is_it = |item: Option<Object>| {
        item.is_some_and(|item| item.address() == cell.address())
    };
    let position = function.object("func_closure")?.items().position(is_it)?;
    let code = function.object("func_code")?.view("PyCodeObject")?;
    // The free variables come last.
    let first = code.count("co_nlocalsplus") - code.count("co_nfreevars");
    code.object("co_localsplusnames")?.items().nth(first + position)?
}

fn in_frame(frame: Frame, to: Object, choice: usize) -> Option<String> {
    let words = frame.words().filter(|(_, word)| word.address == to.address());
    let words = words.map(|(position, _)| match frame.variable_name(position) {
        Some(name) => format!("its variable {}", name.name()),
        None => "a value that it is working on".into(),
    });
    let specials = frame.specials().filter(|(_, word)| word.address == to.address());
    words.chain(specials.map(|(name, _)| format!("its {name}"))).nth(choice)
}

fn in_thread(thread: Thread, to: Object) -> Option<String> {
    let mut belongings = thread.belongings();
    belongings
        .find(|(_, held)| held.address() == to.address())
        .map(|(how, _)| how.into())
}

/// A context keeps its variables in a tree, whose nodes no program ever sees. This is
/// the position of what follows them, in a path that starts at the context.
fn past_the_tree(census: &Census, path: &[u32]) -> usize {
    let is_tree = |obj: Object| {
        obj.class().name().starts_with("hamt") && !obj.class().has("HEAPTYPE")
    };
    let tree = path[1..path.len() - 1].iter();
    1 + tree.take_while(|&&node| census.object(node).is_some_and(is_tree)).count()
}

fn in_c<'a>(from: Object<'a>, to: Object<'a>) -> Option<String> {
    Some(format!("a field in C, at offset {}", from.hidden_field(to)?))
}

/// The name for `to`, if `dict` is where `owner` keeps its names.
fn in_namespace<'a>(
    owner: Object<'a>,
    dict: Object<'a>,
    to: Object<'a>,
    choice: usize,
) -> Option<String> {
    let globals = owner.view("PyFunctionObject").and_then(|f| f.object("func_globals"));
    let noun = match owner.own_dict() == Some(dict) {
        true if owner.is("PyModuleObject") => "global",
        true => "attribute",
        false if globals == Some(dict) => "global",
        false => return None,
    };
    let (name, _) =
        dict.dict()?.items().filter(|(_, value)| *value == to).nth(choice)?;
    Some(format!("its {noun} {}", name.name()))
}

/// The dictionary of answers, if this is what `functools.cache` or `lru_cache` makes.
/// No header has its struct, but it reports that dictionary after the answers themselves.
fn cache_of<'a>(census: &Census<'a>, wrapper: Object<'a>) -> Option<Object<'a>> {
    if wrapper.class().as_object().address() != wrapper.py.host.cache_type {
        return None;
    }
    let held = census.referents(census.find(wrapper.address())?).iter().rev();
    held.filter_map(|&node| census.object(node))
        .find(|obj| obj.dict().is_some() && wrapper.own_dict() != Some(*obj))
}

fn in_cache<'a>(cache: Object<'a>, to: Object<'a>, choice: usize) -> String {
    let mut entries = cache.dict().into_iter().flat_map(|dict| dict.items());
    let is_key = choice == 0 && entries.any(|(key, _)| key == to);
    if is_key { "a key of its cache" } else { "an answer in its cache" }.into()
}

/// A cache with a limit holds its keys and answers itself, in the order of their use.
fn in_wrapper<'a>(
    census: &Census<'a>,
    from: Object<'a>,
    to: Object<'a>,
) -> Option<String> {
    Some(match cache_of(census, from)? {
        cache if cache == to => "its cache".into(),
        _ if from.attribute("__wrapped__") == Some(to) => {
            "the function that it wraps".into()
        }
        cache => in_cache(cache, to, 0),
    })
}

/// How one object refers to another, if it is in a way that we can name.
fn directly<'a>(from: Object<'a>, to: Object<'a>, choice: usize) -> Option<String> {
    let items = from.items().enumerate().filter(|(_, item)| *item == Some(to));
    let items = items.map(|(i, _)| format!("its item {i}"));

    let entries = from.dict().into_iter().flat_map(|dict| dict.items());
    let entries = entries.flat_map(|(key, value)| {
        let as_key = (key == to).then(|| "one of its keys".into());
        let as_value = (value == to).then(|| match key.literal() {
            Some(key) => format!("its value for {key}"),
            None => format!("its value for a key ({})", key.describe()),
        });
        [as_key, as_value].into_iter().flatten()
    });

    let members = from.set_entries().filter(|entry| entry.key == Some(to));
    let members = members.map(|_| "one of its members".into());

    let attributes = from.attributes().filter(|(_, value)| *value == to);
    let attributes =
        attributes.map(|(name, _)| format!("its attribute {}", name.name()));

    let class = (from.class().as_object() == to).then(|| "its class".into());
    let named = fields(from, to).into_iter().chain(attributes).chain(class);
    items.chain(entries).chain(members).chain(named).nth(choice)
}

/// The fields of `from` that point to `to`, by the names that Python has for them.
fn fields<'a>(from: Object<'a>, to: Object<'a>) -> Vec<String> {
    let mut found = Vec::new();
    for (field, _) in from.body().iter().flat_map(|b| b.objects()).filter(|f| f.1 == to)
    {
        found.extend(
            field.attribute.map(|name| (field.offset as isize, format!("its {name}"))),
        );
    }
    // A static type is smaller than its type says.
    if from.live.kind() != Kind::Type || from.is_collectable() {
        for member in from.members() {
            if matches!(member.value, MemberValue::Object(Some(held)) if held == to) {
                found.push((
                    member.offset as isize,
                    format!("its attribute {}", member.name),
                ));
            }
        }
    }
    if from.own_dict() == Some(to) {
        found.extend(from.dict_offset().map(|offset| (offset, "its __dict__".into())));
    }
    found.sort_by_key(|(offset, _)| *offset);
    found.dedup_by_key(|(offset, _)| *offset);
    found.into_iter().map(|(_, how)| how).collect()
}
