//! `_ast`: the classes of a syntax tree. `annotationlib` builds such a tree for an
//! annotation that names something undefined.

mod parsing;

use std::mem::offset_of;

use built_ins::real_names::{names_in_module, stand_in};

pub use self::parsing::parse;
use crate::prelude::*;

native_type! { NODE_TYPE = c"ast.AST", struct Node { dict: PyDictObject } }

/// What a field's name ends with in the list of nodes, if it may be left out: a list
/// starts empty, an option as `None`, and a context as `Load()`.
const MARKS: [char; 3] = ['*', '?', '='];

/// The name, the base, the fields and the other attributes of each class.
fn nodes() -> impl Iterator<Item = [&'static str; 4]> {
    names_in_module("_ast:nodes").map(|line| {
        let mut parts = line.split(':');
        std::array::from_fn(|_| parts.next().unwrap_or(""))
    })
}

fn words(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.split_terminator(',')
}

fn names(list: &'static str) -> Owned {
    tuple(
        words(list)
            .map(|word| name_object(word.trim_end_matches(MARKS)))
            .collect::<Vec<_>>(),
    )
}

fn node_init(node: &PyObject, args: Args) -> PyResult<()> {
    let class = held_type_of(node);
    let fields = bounded_items(&*get_attr(&class, "_fields")?)?;
    if args.positional.len() > fields.len() {
        let (name, n) = (name_of(&class), fields.len());
        let bound = if n == 0 { "" } else { "at most " };
        raise!(
            TYPE_ERROR,
            "{name} constructor takes {bound}{n} positional argument{}",
            plural(n)
        );
    }
    for (field, value) in fields.iter().zip(args.positional) {
        object_set_attr(node, field, Some(value))?;
    }
    let known = [
        &fields[args.positional.len()..],
        &bounded_items(&*get_attr(&class, "_attributes")?)?,
    ];
    for (name, value) in args.keywords {
        if !known.concat().iter().any(|field| as_str(field) == Some(name)) {
            unsupported!("{}() with the keyword {name}", *class);
        }
        object_set_attr(node, intern(name), Some(value))?;
    }
    if args.positional.len() == fields.len() {
        return Ok(());
    }
    let own =
        nodes().find(|[name, ..]| *name == name_of(&class)).map_or("", |row| row[2]);
    for word in words(own).skip(args.positional.len()) {
        let (name, mark) = word.split_at(word.trim_end_matches(MARKS).len());
        match mark {
            _ if args.keywords.iter().any(|(given, _)| *given == name) => {}
            "?" => {}
            "*" => set_attr(node, name, &list([]))?,
            "=" => set_attr(
                node,
                name,
                &*call_method(&*IMPORT.get()("_ast")?, "Load", &[])?,
            )?,
            _ => unsupported!("{}() without its {name}", *class),
        }
    }
    Ok(())
}

/// Shows nodes only so far down, and only the two ends of a long list.
fn outline(value: &PyObject, depth: u8) -> PyResult<String> {
    if let Some(row) = downcast::<PyListObject>(value).filter(|row| row.count() > 0) {
        let ends = [row.item(0), row.item(row.count() - 1).filter(|_| row.count() > 1)];
        let ends = ends.iter().flatten().map(|end| recursing(|| outline(end, depth)));
        let gap = if row.count() > 2 { ", ..., " } else { ", " };
        return Ok(format!("[{}]", ends.collect::<PyResult<Vec<_>>>()?.join(gap)));
    } else if downcast::<Node>(value).is_none() {
        return repr(value);
    }
    let class = held_type_of(value);
    if depth == 0 {
        return Ok(format!("{}(...)", *class));
    }
    let field = |name: Owned| {
        Ok(format!(
            "{}={}",
            str_of(&name)?,
            outline(&*object_get_attr(value, &name)?, depth - 1)?
        ))
    };
    let fields = bounded_items(&*get_attr(&class, "_fields")?)?.into_iter().map(field);
    Ok(format!("{}({})", *class, join_parts(value, fields)?))
}

pub fn module() -> Module {
    install_once(&NODE_TYPE, install)?;
    let new = native_module("_ast", &[])?;
    new.add_type(&NODE_TYPE)?;
    new.add("PyCF_ONLY_AST", int(0x400))?;
    new.add("PyCF_TYPE_COMMENTS", int(0x1000))?;
    new.add("PyCF_ALLOW_TOP_LEVEL_AWAIT", int(0x2000))?;
    new.add("PyCF_OPTIMIZED_AST", int(0x8400))?;
    for [name, base, fields, attributes] in nodes() {
        let own = names(fields);
        let body = [
            ("_fields", &*own),
            ("__match_args__", &own),
            ("__module__", intern("ast")),
            ("_attributes", &names(attributes)),
        ];
        let class = new_class(name, &[&*get_attr(new.as_object(), base)?], &body)?;
        for optional in
            words(fields).chain(words(attributes)).filter_map(|it| it.strip_suffix('?'))
        {
            set_own_attribute(&class, intern(optional), Some(&NONE))?;
        }
        let missing = stand_in(&class, "_field_types", "dict")?;
        set_own_attribute(&class, intern("_field_types"), Some(&missing))?;
        new.add_type(&class)?;
    }
    Ok(new)
}

fn install() {
    let ty = Node::install();
    // SAFETY: that is the offset of a dictionary's field, which no subclass disturbs.
    unsafe {
        ty.add_flags(flags::BASETYPE);
        fixed_dict(ty, offset_of!(Node, dict));
    }
    ty.tp_new.set(|class, _| {
        let new = new_instance::<Node>(class)?;
        new.dict.set(PyDictObject::new()?);
        Ok(new.into_object())
    });
    ty.tp_init.set(node_init);
    ty.tp_repr.set(|node| outline(node, 3));
}
