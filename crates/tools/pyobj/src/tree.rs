//! A trace as indented text, with each line's answer before its steps.

use std::fmt::Write;

use interpreter::{Reason, Step, Trace};

/// How many of the unusual things in a run are listed at once.
const MOST_RECALLED: usize = 8;

/// The C function that a step's function stands for.
pub fn c_name(step: &Step) -> Option<&'static str> {
    counterparts::counterparts()
        .find(|row| row.anchor == step.function)
        .map(|row| row.c_name)
}

/// What to show of a trace.
pub struct Tree<'a> {
    pub trace: &'a Trace,
    /// All that the program printed.
    pub output: &'a str,
    /// The position of the first step to show.
    pub first: usize,
    /// The only line that was recorded, so that others may have run between its runs.
    pub line: Option<u32>,
    pub shows_routine: bool,
}

impl Tree<'_> {
    pub fn text(&self) -> String {
        let (steps, mut text) = (&self.trace.steps[self.first..], String::new());
        let output = Vec::from_iter(self.output.encode_utf16());
        let (has_gaps, mut outermost, mut mark) = (self.line.is_some(), usize::MAX, 0);
        let is_whole = !has_gaps && self.first == 0 && self.trace.start == Some(1);
        let mut shown = steps.first().map_or(0, |step| step.printed);
        let is_chosen =
            |step: &&Step| self.line == Some(step.line) && step.time.is_some();
        let chosen = steps.iter().rfind(is_chosen);
        for step in steps {
            let follows_a_gap = is_chosen(&step) && step.mark > Some(mark + 1);
            mark = step.mark.unwrap_or(mark);
            if follows_a_gap || step.depth < outermost {
                outermost = step.depth;
            }
            if step.routine && !self.shows_routine {
                continue;
            }
            let indent = "  ".repeat((step.depth - outermost).min(40));
            // Between two runs of a chosen line, the printing was some other line's.
            if !has_gaps || step.depth > outermost {
                quote(&mut text, &indent, &output[shown..step.printed]);
            }
            shown = step.printed;
            let said = step.text.replace('\n', " ");
            let _ =
                writeln!(text, "{:4}  {indent}{said}{}", step.line, self.remark(step));
            for reason in &step.answer {
                self.explain(&mut text, &indent, "*", reason);
            }
            if chosen.is_some_and(|chosen| chosen.mark == step.mark) {
                self.recall(&mut text, &indent, step.mark, &step.answer);
            }
        }
        // What came after the last step, even if that was because the trace was full.
        if is_whole || !has_gaps && !self.trace.truncated && !steps.is_empty() {
            quote(&mut text, "", &output[shown..]);
        }
        if let Some(last) = steps.iter().rfind(|step| !has_gaps && step.mark.is_some())
        {
            self.recall(&mut text, "", last.mark, &last.answer);
        } else if self.line.is_some_and(|line| self.trace.runs_of(line) == 0) {
            self.recall(&mut text, "", Some(u64::MAX), &[]);
        }
        text
    }

    /// The latest unusual things before a mark, apart from those that have been `told`.
    fn recall(
        &self,
        text: &mut String,
        indent: &str,
        mark: Option<u64>,
        told: &[Reason],
    ) {
        let is_told = |words: &str| told.iter().any(|own| own.text.ends_with(words));
        let mut all = Vec::from_iter(&self.trace.notable);
        all.retain(|each| Some(each.mark) < mark && !is_told(&each.reason.text));
        if !all.is_empty() {
            let _ = writeln!(
                text,
                "      {indent}Unusual so far, which may or may not bear on this:"
            );
        }
        for each in &all[all.len().saturating_sub(MOST_RECALLED)..] {
            self.explain(text, indent, &format!("- {}:", each.place), &each.reason);
        }
    }

    /// Which time its line is running, if there are several, and its C function.
    fn remark(&self, step: &Step) -> String {
        let runs = self.trace.runs_of(step.line);
        let time = step.time.filter(|_| runs > 1);
        let time = time.map(|time| format!("  (time {time} of {runs})"));
        let function = c_name(step).map(|name| format!("  [{name}]"));
        time.into_iter().chain(function).collect()
    }

    fn explain(&self, text: &mut String, indent: &str, lead: &str, reason: &Reason) {
        let _ =
            writeln!(text, "      {indent}{lead} {}", reason.text.replace('\n', " "));
        let mut notes = Vec::new();
        if !reason.section.is_empty() {
            notes.push(format!("In the book: {}", reason.section));
        }
        notes.extend(reason.earlier.map(|run| match self.trace.runs_of(run.line) {
            1 => format!("Earlier: --line {}", run.line),
            _ => format!("Earlier: --line {} --time {}", run.line, run.time),
        }));
        if !notes.is_empty() {
            let _ = writeln!(text, "      {indent}  {}", notes.join("  "));
        }
    }
}

fn quote(text: &mut String, indent: &str, printed: &[u16]) {
    for line in String::from_utf16_lossy(printed).lines() {
        let _ = writeln!(text, "      {indent}> {line}");
    }
}
