//! What keeps an object alive.

mod census;
mod search;
mod steps;

use live_cpython::title;

use crate::objects::{Count, Object};
use census::{Census, Holder, TARGET};
use search::{Origin, Search};
use steps::Step;

/// The most paths that are shown, and the most that end in the same holder.
const MAX_PATHS: usize = 10;
const MAX_FROM_ONE: usize = 3;

/// The steps that are shown at each end of a long path.
const END_STEPS: usize = 8;

/// `tracked` is a list of every object that the collector tracks.
pub fn report(target: Object, tracked: Object) -> String {
    let title = title(target.live);
    if target.count() == Count::Immortal {
        return format!("{title}\nIt is immortal, so nothing has to keep it alive.\n");
    }
    let census = Census::take(target, tracked);
    let search = Search::of(&census);
    let holders = search.holders();

    let mut paragraphs = vec![[vec![title], verdict(&census, &search)].concat()];
    let mut unshown: usize = holders.iter().map(|holder| holder.references).sum();
    for holder in holders {
        let room = (MAX_PATHS + 1 - paragraphs.len()).min(MAX_FROM_ONE);
        if room == 0 {
            break;
        }
        let path = search.path_to(holder.node);
        for choice in 0..holder.references.min(room) {
            paragraphs.push(path_lines(&census, &path, search.origin(holder), choice));
            unshown -= 1;
        }
    }
    if unshown > 0 {
        paragraphs.push(vec![format!("Not shown: {}.", references(unshown))]);
    }
    let paragraphs: Vec<_> = paragraphs.iter().map(|lines| lines.join("\n")).collect();
    paragraphs.join("\n\n") + "\n"
}

fn references(count: usize) -> String {
    format!("{count} reference{}", if count == 1 { "" } else { "s" })
}

/// How many references there are, and what it comes to.
fn verdict(census: &Census, search: &Search) -> Vec<String> {
    let holders = search.holders();
    let unseen = census.unexplained(TARGET);
    let found: usize = holders.iter().map(|holder| holder.references).sum();
    let mut lines = vec![match found + unseen {
        0 => "Only pyobj holds it, so otherwise it would have been freed.".into(),
        total => format!("held by {}, not counting pyobj's", references(total)),
    }];
    let is_garbage = |holder: &Holder| {
        matches!(search.origin(holder), Origin::Itself | Origin::Garbage)
    };
    if unseen > 0 {
        lines.push(format!("{} cannot be accounted for.", references(unseen)));
        lines.push(UNSEEN.into());
    } else if found > 0 && holders.iter().all(is_garbage) {
        let needs_no_cycle = |holder: &Holder| {
            search.origin(holder) == Origin::Garbage
                && is_deferred(census, search.path_to(holder.node)[0])
        };
        let what =
            if holders.iter().any(needs_no_cycle) { "garbage" } else { "a cycle" };
        lines
            .push(format!("Only {what} holds it, so it is waiting for the collector."));
    }
    lines
}

const UNSEEN: &str = "\
The holder is C code, an object that the collector cannot look into, or a
temporary value in a running frame.";

/// Whether it would wait for the collector even if it were in no cycle, as functions and
/// classes do in a free-threaded build.
fn is_deferred(census: &Census, node: u32) -> bool {
    census.object(node).is_some_and(|obj| matches!(obj.count(), Count::Deferred(_)))
}

/// One path to the target, by the reference that is `choice`th in its last holder.
fn path_lines(
    census: &Census,
    path: &[u32],
    origin: Origin,
    choice: usize,
) -> Vec<String> {
    let path = [path, &[TARGET]].concat();
    let mut steps = Vec::new();
    if path.len() > 3 * END_STEPS {
        let (start, end) = (&path[..=END_STEPS], &path[path.len() - END_STEPS - 1..]);
        let skipped = references(path.len() - 1 - 2 * END_STEPS);
        steps.extend(steps::along(census, start, 0));
        steps.push(Step { how: format!("... {skipped} later"), to: end[0] });
        steps.extend(steps::along(census, end, choice));
    } else {
        steps.extend(steps::along(census, &path, choice));
    }

    let width = steps.iter().map(|step| step.how.chars().count()).max().unwrap_or(0);
    let mut lines = vec![start(census, path[0], origin)];
    for Step { how, to } in steps {
        lines.push(format!("  {how:width$}  -> {}", describe(census, to)));
    }
    lines
}

fn describe(census: &Census, node: u32) -> String {
    let Some(obj) = census.object(node) else { return "a running frame".into() };
    match node {
        TARGET => format!("this {}", obj.class().name()),
        _ => obj.describe(),
    }
}

fn start(census: &Census, node: u32, origin: Origin) -> String {
    if let Some((thread, frame)) = census.running(node) {
        let name = thread.name().and_then(Object::text);
        let thread =
            name.map_or("a thread".into(), |n| format!("thread {}", n.quoted()));
        let running = frame.map(|f| format!(", which is running {}", f.whereabouts()));
        return format!("from {thread}{}", running.unwrap_or_default());
    }
    let what = describe(census, node);
    match origin {
        Origin::Program => format!("from {what}"),
        Origin::Unseen => {
            format!("from a holder that cannot be seen, by way of {what}")
        }
        Origin::Itself => "from itself, round a cycle".into(),
        Origin::Garbage if is_deferred(census, node) => {
            format!("from {what}, which is garbage")
        }
        Origin::Garbage | Origin::Pyobj => {
            format!("from {what}, which is garbage in a cycle")
        }
    }
}
