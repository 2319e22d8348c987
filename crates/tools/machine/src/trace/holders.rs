//! Who holds an object: the shortest ways to it from the program's variables.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::wording::{a, title};
use super::{peek, picture, window};
use crate::prelude::*;

/// How many references one search may follow, and all the searches of one trace.
const PER_SEARCH: usize = 50_000;
const PER_TRACE: usize = 1_000_000;

thread_local!(static ALLOWANCE: Cell<usize> = const { Cell::new(0) });

/// A new trace begins.
pub fn renew_allowance() {
    ALLOWANCE.set(PER_TRACE);
}

/// One reference to the object.
pub struct Holder {
    /// Such as "`dog.tricks`", or "the method in `c.on_close`".
    pub words: String,
    /// The object that has the reference, unless a variable has.
    pub parent: Option<Owned>,
    /// Whether it is a class's attribute or a function's default, which many use.
    pub is_common: bool,
    /// Whether it is reached only from a value that is being worked on.
    pub is_passing: bool,
}

/// What a search has found.
pub struct Holders {
    pub found: Vec<Holder>,
    /// Whether it looked everywhere that it could.
    pub is_complete: bool,
}

/// Where a way begins.
#[derive(Clone)]
enum Root {
    /// Its name, and the function that it belongs to if that is not the running one.
    Variable(String, Option<String>),
    Passing,
    Handled,
}

fn roots() -> Vec<(Root, Owned)> {
    let (mut named, mut passing) = (Vec::new(), Vec::new());
    for (depth, frame) in peek::frames().enumerate().take(50) {
        let is_module = frame.namespace.get().is_some() && !peek::is_class_body(&frame);
        let place = (depth > 0 && !is_module).then(|| title(&frame));
        let variables = frame.code.variables.iter().enumerate();
        let variables = variables
            .filter_map(|(i, v)| Some((v.name.to_string(), frame.value_of(i)?)));
        let namespace = frame.namespace.get().filter(|_| window::is_own(&frame));
        let entries =
            namespace.as_deref().and_then(downcast::<PyDictObject>).into_iter();
        let entries = entries.flat_map(|dict| dict.pairs().take(PER_SEARCH));
        let entries =
            entries.filter_map(|(key, value)| Some((as_str(&key)?.into(), value)));
        for (name, value) in variables.chain(entries) {
            match name.as_str() {
                "__builtins__" | "__class__" => {}
                hidden if hidden.starts_with('.') => {
                    passing.push((Root::Passing, value))
                }
                _ => named.push((Root::Variable(name, place.clone()), value)),
            }
        }
        passing.extend(peek::stack(&frame).map(|value| (Root::Passing, value)));
    }
    named.extend(currently_handled().map(|error| (Root::Handled, error.into_object())));
    named.into_iter().chain(passing).collect()
}

/// The references that variables, and whatever they lead to, have to `target`.
pub fn holders(target: &PyObject, most: usize) -> Holders {
    let (named, passing) =
        roots().into_iter().partition(|(r, _)| !matches!(r, Root::Passing));
    let mut search = Search::new(target, most, false);
    search.spread(named);
    search.spread(passing);
    search.finish()
}

/// The first of them. This looks in other modules too, if it has to.
pub fn keeper(target: &PyObject) -> Holders {
    let near = holders(target, 1);
    if !near.found.is_empty() {
        return near;
    }
    let mut search = Search::new(target, 1, true);
    search.spread(roots());
    let far = search.finish();
    // The depth of calls that is looked at is limited too.
    Holders { is_complete: far.is_complete && peek::frames().nth(50).is_none(), ..far }
}

/// The way from `target`, which is to be called `name`, round to itself.
pub fn cycle(target: &PyObject, name: &str) -> Option<Holder> {
    let mut search = Search::new(target, 1, false);
    search.reach(target.new_ref(), Err(Root::Variable(name.into(), None)));
    search.spread(Vec::new());
    search.finish().found.pop()
}

struct Search<'a> {
    target: &'a PyObject,
    most: usize,
    /// Whether to go into modules, and from an instance to its class.
    is_thorough: bool,
    /// Each object that has been reached, and from which other or from which root.
    reached: Vec<(Owned, Result<usize, Root>)>,
    positions: FxHashSet<usize>,
    waiting: VecDeque<usize>,
    left: usize,
    found: Vec<Holder>,
}

impl<'a> Search<'a> {
    fn new(target: &'a PyObject, most: usize, is_thorough: bool) -> Self {
        let left = ALLOWANCE.get().min(PER_SEARCH);
        ALLOWANCE.set(ALLOWANCE.get() - left);
        let (reached, positions, waiting, found) = Default::default();
        Self { target, most, is_thorough, reached, positions, waiting, left, found }
    }

    fn finish(self) -> Holders {
        ALLOWANCE.set(ALLOWANCE.get() + self.left);
        Holders { found: self.found, is_complete: self.left > 0 }
    }

    fn reach(&mut self, obj: Owned, from: Result<usize, Root>) {
        let is_wanted =
            gc_head(&obj).is_some() && (self.is_thorough || !peek::is_module(&obj));
        if is_wanted && self.positions.insert(obj.id()) {
            self.waiting.push_back(self.reached.len());
            self.reached.push((obj, from));
        }
    }

    fn spread(&mut self, roots: Vec<(Root, Owned)>) {
        self.left = self.left.saturating_sub(roots.len());
        for (root, obj) in roots {
            if !obj.is(self.target) {
                self.reach(obj, Err(root));
            } else if self.found.len() < self.most {
                self.found.push(describe(&root, &[obj], 0));
            }
        }
        while self.found.len() < self.most
            && self.left > 0
            && let Some(i) = self.waiting.pop_front()
        {
            let mut times = 0;
            for child in self.children(i) {
                if !child.is(self.target) {
                    self.reach(child, Ok(i));
                } else if self.found.len() < self.most {
                    self.found.push(self.way_through(i, times));
                    times += 1;
                }
            }
        }
    }

    fn children(&mut self, i: usize) -> Vec<Owned> {
        let parent = &*self.reached[i].0;
        if peek::size(parent).is_some_and(|size| size > self.left) {
            self.left = 0;
            return Vec::new();
        }
        // What a running generator holds is among the roots.
        if matches!(peek::generator_state(parent), Some(FrameState::Executing)) {
            return Vec::new();
        }
        // A function's globals are roots already, or else are another module's.
        let function = downcast::<Function>(parent);
        let is_aside = |child: &PyObject| match function {
            Some(f) => {
                child.is(f.builtins())
                    || f.globals().is_ok_and(|g| child.is(g.as_object()))
            }
            None => {
                !self.is_thorough && child.is(type_of(parent)) && !child.is(self.target)
            }
        };
        let mut children = peek::referents(parent);
        self.left = self.left.saturating_sub(children.len());
        children.retain(|child| !is_aside(child));
        children
    }

    fn way_through(&self, mut i: usize, nth: usize) -> Holder {
        let mut way = vec![self.target.new_ref()];
        loop {
            way.push(self.reached[i].0.clone());
            match &self.reached[i].1 {
                Ok(earlier) => i = *earlier,
                Err(root) => {
                    way.reverse();
                    return describe(root, &way, nth);
                }
            }
        }
    }
}

/// One or more references in a row, as a programmer thinks of them.
struct Link {
    /// How many references that is.
    length: usize,
    /// What to write after an expression for the object that it starts from.
    suffix: Option<String>,
    /// What to say before other words for that object.
    words: String,
    is_common: bool,
}

/// `nth` says which reference is meant, if the last object but one has several to the last.
fn describe(root: &Root, way: &[Owned], nth: usize) -> Holder {
    let (mut code, mut words, place) = match root {
        Root::Variable(name, place) => {
            (Some(name.clone()), String::new(), place.clone())
        }
        Root::Passing => {
            (None, format!("{} that is in use", a(type_of(&way[0]))), None)
        }
        Root::Handled => (None, "the exception that is being handled".into(), None),
    };
    let place = place.map_or(String::new(), |function| format!(" in `{function}`"));
    let (mut rest, mut is_common, mut links) = (way, false, 0);
    loop {
        if let Some(code) = &code {
            words = format!("`{}`{place}", picture::shortened(code, 80));
        }
        if rest.len() < 2 {
            break;
        } else if links == 6 && rest.len() > 6 {
            (rest, code) = (&rest[rest.len() - 3..], None);
            words = format!("{} far inside {words}", a(type_of(&rest[0])));
        }
        let link = link(rest, nth);
        code = code.zip(link.suffix).map(|(code, suffix)| code + &suffix);
        words = format!("{} {words}", link.words);
        (rest, is_common, links) = (&rest[link.length..], link.is_common, links + 1);
    }
    let parent = way.iter().rev().nth(1).cloned();
    Holder { words, parent, is_common, is_passing: matches!(root, Root::Passing) }
}

fn link(way: &[Owned], nth: usize) -> Link {
    let (parent, child) = (&*way[0], &*way[1]);
    let said = |length, words| Link { length, suffix: None, words, is_common: false };
    let nth = |length: usize| if way.len() == length + 1 { nth } else { 0 };
    let length = 1 + usize::from(peek::namespace(parent).is_some_and(|d| d.is(child)));
    let attributes = peek::attributes(parent).into_iter();
    let mut names =
        attributes.filter(|(_, value)| way.get(length).is_some_and(|v| v.is(value)));
    if let Some((name, _)) = names.nth(nth(length)) {
        let (suffix, words) =
            (Some(format!(".{name}")), format!("the attribute `{name}` of"));
        return Link {
            length,
            suffix,
            words,
            is_common: peek::as_class(parent).is_some(),
        };
    } else if let Some(link) = within_function(way).or_else(|| within_frames(way)) {
        return link;
    } else if peek::in_class(type_of(parent), "cache_info").is_some()
        && length == 1
        && !peek::is_function(child)
    {
        let tables = way[1..way.len() - 1]
            .iter()
            .take(2)
            .take_while(|each| peek::size(each).is_some());
        return said(
            1 + tables.count(),
            "the record of a call, in the cache of".into(),
        );
    } else if downcast::<PyMethodObject>(parent).is_some()
        || downcast::<PyCFunctionObject>(parent).is_some()
    {
        return said(1, "the method in".into());
    } else if peek::size(parent).is_none() && way.len() == 2 {
        return said(1, format!("the `{}` in", type_of(parent)));
    } else if peek::size(parent).is_none() {
        return said(1, format!("{} inside", a(type_of(child))));
    }
    let contents = peek::contents(parent, usize::MAX).into_iter().enumerate();
    let position =
        contents.filter(|(_, item)| item.is(child)).nth(nth(1)).map(|(i, _)| i);
    let key = match (position, downcast::<PyDictObject>(parent)) {
        (None, _) => return said(1, "a key of".into()),
        (Some(i), Some(dict)) => {
            dict.pairs().nth(i).and_then(|(key, _)| picture::label(&key))
        }
        (Some(_), None) if built_ins::sets::as_set(parent).is_some() => {
            return said(1, "an element of".into());
        }
        (Some(i), None) => Some(i.to_string()),
    };
    match key {
        Some(key) => Link {
            suffix: Some(format!("[{key}]")),
            ..said(1, format!("item `{key}` of"))
        },
        None => said(1, "a value in".into()),
    }
}

/// From a function to a default, or to what it has captured.
fn within_function(way: &[Owned]) -> Option<Link> {
    let function = downcast::<Function>(&way[0])?;
    let (code, inner) = (function.func_code.get()?, way.get(2)?);
    let i =
        peek::contents(&way[1], usize::MAX).iter().position(|each| each.is(inner))?;
    let is = |part: Option<Owned>| part.is_some_and(|part| part.is(&way[1]));
    let (length, words) = if is(function.base.func_closure.get()) && way.len() > 3 {
        let free = code.variables.iter().filter(|v| v.kind == VariableKind::Free);
        (3, format!("the captured variable `{}` of", free.clone().nth(i)?.name))
    } else if is(function.func_defaults.get().map(Owned::into_object)) {
        let place =
            (code.parameters.positional + i).checked_sub(peek::size(&way[1])?)?;
        (2, format!("the default for `{}` of", code.variables[place].name))
    } else if is(function.func_kwdefaults.get().map(Owned::into_object)) {
        (
            2,
            format!(
                "the default for `{}` of",
                as_str(&peek::items(&way[1], i + 1)[i])?
            ),
        )
    } else {
        return None;
    };
    Some(Link { length, suffix: None, words, is_common: length == 2 })
}

/// From an exception, a traceback or a generator to a variable of a frame that it keeps.
fn within_frames(way: &[Owned]) -> Option<Link> {
    let is_between = |obj: &&Owned| {
        [&TRACEBACK_TYPE, &FRAME_TYPE].iter().any(|ty| type_of(obj).is(ty))
    };
    let last = way[1..].iter().take_while(is_between).count();
    let (frame, kept) = match downcast::<PyFrameObject>(&way[last]) {
        Some(object) if downcast::<PyBaseExceptionObject>(&way[0]).is_some() => {
            (object.frame().ok()?.clone(), "kept by the traceback of")
        }
        Some(object) => (object.frame().ok()?.clone(), "kept by"),
        None => (
            downcast::<PyGenObject>(&way[0])?.generator.frame()?,
            "kept by the generator",
        ),
    };
    let next = way.get(last + 1)?;
    let i = (0..frame.code.variables.len())
        .find(|&i| frame.load(i).is_some_and(|v| v.is(next)))?;
    let (name, function) = (frame.code.variables[i].name, title(&frame));
    let is_cell = type_of(next).is(&CELL_TYPE) && way.len() > last + 2;
    let words = format!("the variable `{name}` of a call of `{function}`, {kept}");
    Some(Link {
        length: last + 1 + usize::from(is_cell),
        suffix: None,
        words,
        is_common: false,
    })
}
