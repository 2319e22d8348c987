//! Tables of what differs between versions, with neighbours that agree as one row.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};
use layouts::Measurements;
use pages::{Directive, Page};

use crate::cpython::{RECORDED, behaviour, recorded_layouts};
use crate::rows::{self, unbroken};

/// Something about each recorded version, oldest first.
type History<T> = Vec<(&'static str, T)>;

fn layouts(root: &Path) -> Result<History<Measurements>> {
    RECORDED.into_iter().map(|v| Ok((v, recorded_layouts(root, v)?))).collect()
}

/// Each probe's answer, each struct's size, and each `Struct.field`'s offset.
fn facts(root: &Path) -> Result<History<BTreeMap<String, String>>> {
    let facts_of = |(version, structs): (&'static str, Measurements)| {
        let mut facts = behaviour::recorded(root, version)?;
        for (name, layout) in structs {
            for (field, offset, _) in layout.fields {
                facts.insert(format!("{name}.{field}"), offset.to_string());
            }
            facts.insert(name, layout.size.to_string());
        }
        Ok((version, facts))
    };
    layouts(root)?.into_iter().map(facts_of).collect()
}

/// One entry of each version's map. Some version must have it.
fn history_of<'a, T>(
    maps: &'a History<BTreeMap<String, T>>,
    name: &str,
) -> Result<History<Option<&'a T>>> {
    let history: Vec<_> = maps.iter().map(|(v, map)| (*v, map.get(name))).collect();
    let known = history.iter().any(|(_, value)| value.is_some());
    ensure!(known, "nothing called `{name}` is recorded");
    Ok(history)
}

fn map<T, U>(history: History<T>, f: impl Fn(T) -> U) -> History<U> {
    history.into_iter().map(|(version, value)| (version, f(value))).collect()
}

/// Joins neighbours that agree. A free-threaded build is not a step between two
/// versions, so it comes last, and only if it differs from its ordinary build.
fn runs<T: PartialEq>(history: &History<T>) -> Vec<(String, &T)> {
    let (threaded, ordinary): (Vec<_>, Vec<_>) =
        history.iter().partition(|(version, _)| version.ends_with('t'));
    let runs = ordinary.chunk_by(|a, b| a.1 == b.1).map(|run| match run {
        [first, .., last] => (format!("{} to {}", first.0, last.0), &first.1),
        _ => (run[0].0.to_owned(), &run[0].1),
    });
    let unusual = threaded.into_iter().filter(|(version, value)| {
        !ordinary.iter().any(|o| o.0 == version.trim_end_matches('t') && o.1 == *value)
    });
    runs.chain(unusual.map(|(version, value)| (version.to_string(), value))).collect()
}

/// The versions of which something is true, in words.
fn those_where(history: &History<bool>) -> String {
    let runs = runs(history);
    let matching = runs.iter().filter(|run| *run.1).map(|run| unbroken(&run.0));
    let exceptions = runs.iter().filter(|run| !run.1 && run.0.ends_with('t'));
    let exceptions = exceptions.map(|run| unbroken(&format!("not {}", run.0)));
    matching.chain(exceptions).collect::<Vec<_>>().join(", ")
}

/// `#versions`: one `FACT | QUESTION` to a line, each answered for every version.
pub fn answers(root: &Path, page: &Page, directive: &Directive) -> Result<String> {
    let facts = facts(root)?;
    let groups =
        rows::each(page, directive, ["FACT", "QUESTION"], |[name, question]| {
            let history = history_of(&facts, name)?;
            let lines = runs(&history).into_iter().enumerate().map(
                |(i, (versions, answer))| {
                    let question = if i == 0 { question } else { "" };
                    let answer = answer.map_or("absent", String::as_str);
                    [question.into(), unbroken(&versions), answer.into()]
                },
            );
            Ok(lines.collect::<Vec<_>>())
        })?;
    ensure!(!groups.is_empty(), "write `FACT | QUESTION` on each line after the first");
    Ok(rows::table(["Question", "Versions", "Answer"], groups.concat()))
}

/// `#dating`: one `FACT | CLUE` or `FACT = ANSWER | CLUE` to a line, each with the
/// versions that have the fact, or that give the answer.
pub fn dating(root: &Path, page: &Page, directive: &Directive) -> Result<String> {
    let facts = facts(root)?;
    let lines = rows::each(page, directive, ["FACT", "CLUE"], |[test, clue]| {
        let (name, wanted) =
            test.split_once(" = ").map_or((test, None), |(name, a)| (name, Some(a)));
        let fits = map(history_of(&facts, name)?, |answer| {
            answer.is_some_and(|answer| wanted.is_none_or(|wanted| wanted == answer))
        });
        ensure!(fits.iter().any(|fit| fit.1), "no version has `{test}`");
        Ok([clue.into(), those_where(&fits)])
    })?;
    ensure!(!lines.is_empty(), "write `FACT | CLUE` on each line after the first");
    Ok(rows::table(["If it shows", "It describes"], lines))
}

/// `#fields STRUCT`: the struct's fields and their offsets in every version.
pub fn fields(root: &Path, name: &str) -> Result<String> {
    let layouts = layouts(root)?;
    let history = history_of(&layouts, name)?;
    let lines = runs(&history).into_iter().filter_map(|(versions, layout)| {
        let layout = (*layout)?;
        let fields =
            layout.fields.iter().map(|(name, at, _)| format!("`{name}`&nbsp;{at}"));
        let fields = fields.collect::<Vec<_>>().join(", ");
        Some([unbroken(&versions), layout.size.to_string(), fields])
    });
    Ok(rows::table(["Versions", "Size", &format!("Fields of `{name}`")], lines))
}

/// `#changed-fields STRUCT`: the fields that only some versions have.
pub fn changed_fields(root: &Path, name: &str) -> Result<String> {
    let layouts = layouts(root)?;
    let history = history_of(&layouts, name)?;
    let mut seen = BTreeSet::new();
    let mut lines = Vec::new();
    for (field, ..) in history.iter().filter_map(|h| h.1).flat_map(|l| &l.fields) {
        let has = map(history.clone(), |layout| {
            layout.is_some_and(|layout| layout.fields.iter().any(|f| f.0 == *field))
        });
        // 2.7 spells out the header in each struct, where later versions embed it.
        if seen.insert(field) && !field.starts_with("ob_") && has.iter().any(|h| !h.1) {
            lines.push((those_where(&has), format!("`{field}`")));
        }
    }
    ensure!(!lines.is_empty(), "no field of {name} has come or gone");
    let groups = lines.chunk_by(|a, b| a.0 == b.0).map(|group| {
        let fields: Vec<_> = group.iter().map(|line| line.1.as_str()).collect();
        [group[0].0.clone(), fields.join(", ")]
    });
    Ok(rows::table(["Only in", &format!("Fields of `{name}`")], groups))
}
