//! Cutting a program down to the part that shows a fault.

use std::mem::discriminant;

use anyhow::Result;

use crate::{Judge, Verdict, Way};

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Smaller programs, which differ in the statement or clause at `start`. Not all are Python.
fn simpler(lines: &[String], start: usize) -> Vec<Vec<String>> {
    let depth = indentation(&lines[start]);
    let end_of = |belongs: &dyn Fn(&str) -> bool| {
        start + 1 + lines[start + 1..].iter().take_while(|line| belongs(line)).count()
    };
    let is_clause = |line: &str| {
        let words = ["except", "else:", "finally:"];
        indentation(line) == depth && words.iter().any(|w| line[depth..].starts_with(w))
    };
    let clause_end = end_of(&|line| indentation(line) > depth);
    let end = end_of(&|line| indentation(line) > depth || is_clause(line));
    let body: Vec<_> =
        lines[start + 1..clause_end].iter().map(|line| line[4..].to_owned()).collect();
    let mut changes = vec![(end, Vec::new())];
    if lines[start].trim() != "pass" {
        changes.push((end, vec![format!("{:depth$}pass", "")]));
    }
    if !body.is_empty() {
        changes.push((end, body));
    }
    let apply = |(end, new): (usize, Vec<String>)| {
        [&lines[..start], &new, &lines[end..]].concat()
    };
    changes.into_iter().map(apply).collect()
}

/// Takes out every statement that a program does not need to get this kind of verdict.
/// Returns what is left, and its verdict.
pub fn shrink(
    judge: &mut Judge,
    program: &str,
    way: Way,
    mut verdict: Verdict,
) -> Result<(String, Verdict)> {
    let mut lines: Vec<_> = program.lines().map(String::from).collect();
    // What goes first is large, and what goes later may have been needed until then.
    loop {
        let (before, mut start) = (lines.clone(), 0);
        'statements: while start < lines.len() {
            for fewer in simpler(&lines, start) {
                let (_, new) = judge.compare(&fewer.join("\n"), &[way])?;
                if discriminant(&new) == discriminant(&verdict) {
                    (lines, verdict) = (fewer, new);
                    continue 'statements;
                }
            }
            start += 1;
        }
        if lines == before {
            return Ok((lines.join("\n"), verdict));
        }
    }
}
