//! Cutting a program down to the part that shows a fault.

use anyhow::Result;

use crate::generate::PRELUDE;
use crate::{Oracle, Verdict, compare};

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The lines without the statement that starts at `start`, if what is left is Python.
fn without<'a>(lines: &[&'a str], start: usize) -> Option<Vec<&'a str>> {
    let depth = indentation(lines[start]);
    let continues = |line: &str| line.trim_start().starts_with("except ");
    let belongs = |line: &&&str| {
        indentation(line) > depth || indentation(line) == depth && continues(line)
    };
    let end = start + 1 + lines[start + 1..].iter().take_while(belongs).count();
    let is_first = start > 0 && indentation(lines[start - 1]) < depth;
    let is_last = lines.get(end).is_none_or(|next| indentation(next) < depth);
    let needed = continues(lines[start]) || is_first && is_last;
    (!needed).then(|| [&lines[..start], &lines[end..]].concat())
}

/// Takes out every statement of a generated program that its verdict does not need.
/// What is returned leaves out the prelude as well.
pub fn shrink(program: &str, verdict: &Verdict, oracle: &mut Oracle) -> Result<String> {
    let mut lines: Vec<_> = program[PRELUDE.len()..].lines().collect();
    let leaks = matches!(verdict, Verdict::Leaks(_));
    for start in (0..lines.len()).rev() {
        if let Some(fewer) = without(&lines, start)
            && compare(&format!("{PRELUDE}{}", fewer.join("\n")), oracle, leaks)?
                == *verdict
        {
            lines = fewer;
        }
    }
    Ok(lines.join("\n"))
}
