//! Questions about what a program prints. The right option is CPython's recording.

use std::path::Path;

use anyhow::{Error, Result, anyhow, bail, ensure};
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};
use pages::{Directive, Page, Problem, Recording};

use crate::{example, rows, runner};

/// How many questions a chapter's `questions.md` must have.
const FEWEST_QUESTIONS: usize = 4;

/// One option of a question.
struct Choice {
    /// What the program would print.
    output: String,
    /// Markdown that says why it does, or does not.
    explanation: String,
    right: bool,
}

/// Where the right options of a page have gone so far.
#[derive(Default)]
pub struct Places(Vec<usize>);

impl Places {
    /// One of the places that have been used least. The program picks among those, so
    /// that they follow no pattern and every build gives the same page.
    fn next(&mut self, options: usize, program: &str) -> usize {
        let rank = |place: &usize| {
            let uses = self.0.iter().filter(|used| *used == place).count();
            (uses, crc32fast::hash(format!("{place}{program}").as_bytes()))
        };
        let place = (0..options).min_by_key(rank).unwrap_or(0);
        self.0.push(place);
        place
    }
}

/// `FILE`, and then a paragraph for each option. A wrong option starts with its output,
/// quoted with `>`. The paragraph that quotes nothing explains the recording.
pub fn question(
    root: &Path,
    page: &Page,
    directive: &Directive,
    places: &mut Places,
) -> Result<String> {
    let file = directive.argument.lines().next().unwrap_or("").trim();
    ensure!(!file.is_empty(), "write `FILE`, and then the options");
    let example = page.folder().join(file);
    let recording = Recording::of(root, &example);
    let printed = recording.output().map_err(Error::msg)?;
    ensure!(!printed.trim().is_empty(), "{file} prints nothing to ask about");
    let name = runner::name_of(&example);

    let mut choices = read_choices(page, directive, &printed)?;
    let right = choices.iter().position(|choice| choice.right).ok_or_else(|| {
        anyhow!("the right option needs an explanation: a paragraph with no `>` line")
    })?;
    ensure!(choices.len() > 1, "a question needs a wrong option");
    ensure!(choices.len() <= 26, "there are more options than letters");
    let program = recording.program().map_err(Error::msg)?;
    let place = places.next(choices.len(), &program);
    let right = choices.remove(right);
    choices.insert(place, right);

    Ok(format!(
        "<div class=\"quiz\">\n\n{}\n\n{}\n\n{}\n\n</div>",
        example::program(root, page, &example, ""),
        options(&name, &choices),
        answers(&choices)
    ))
}

/// A complaint, if this is a page of questions and has too few.
pub fn shortage(page: &Page) -> Option<Problem> {
    let count = page.directives().iter().filter(|d| d.name == "quiz").count();
    (page.path.ends_with("questions.md") && count < FEWEST_QUESTIONS).then(|| {
        let message = format!(
            "a chapter needs at least {FEWEST_QUESTIONS} questions, and this has {count}"
        );
        page.problem(0, message)
    })
}

fn read_choices(
    page: &Page,
    directive: &Directive,
    printed: &str,
) -> Result<Vec<Choice>> {
    let mut seen = Vec::new();
    rows::paragraphs(page, directive, |lines| {
        let quoted: Vec<_> = lines.iter().map_while(|l| l.strip_prefix('>')).collect();
        let explanation = &lines[quoted.len()..];
        ensure!(!explanation.is_empty(), "this option needs an explanation");
        ensure!(
            !explanation.iter().any(|line| line.starts_with('>')),
            "leave a blank line between this option and the next"
        );
        let right = quoted.is_empty();
        let output = if right {
            printed.trim_end().to_owned()
        } else {
            let lines = quoted.iter().map(|l| l.strip_prefix(' ').unwrap_or(l));
            lines.collect::<Vec<_>>().join("\n")
        };
        let look = appearance(&output);
        ensure!(!look.is_empty(), "this option's output is empty");
        ensure!(
            right || look != appearance(printed),
            "this wrong option is what CPython prints"
        );
        if seen.contains(&look) {
            ensure!(
                !right,
                "only one option is right: quote this one's output with `>`"
            );
            bail!("this option is the same as an earlier one");
        }
        seen.push(look);
        Ok(Choice { output, explanation: explanation.join("\n"), right })
    })
}

/// An output less its spacing, by which a reader could not tell two options apart.
fn appearance(output: &str) -> Vec<String> {
    let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    output.trim().lines().map(words).collect()
}

fn lettered(choices: &[Choice]) -> impl Iterator<Item = (char, &Choice)> {
    ('A'..='Z').zip(choices)
}

fn options(name: &str, choices: &[Choice]) -> String {
    let name = attribute(name);
    let mut html = "<fieldset><legend>What does it print?</legend>\n".to_owned();
    for (letter, choice) in lettered(choices) {
        // Markdown must find neither a blank line nor a directive in it.
        let output =
            encode_text(&choice.output).replace('\n', "&#10;").replace('{', "&#123;");
        html += &format!(
            "<label><input type=\"radio\" name=\"{name}\" value=\"{letter}\"> \
             <b>{letter}</b> <samp>{output}</samp></label>\n"
        );
    }
    html + "</fieldset>"
}

/// The fold of explanations, with the right one first.
fn answers(choices: &[Choice]) -> String {
    let mut choices: Vec<_> = lettered(choices).collect();
    choices.sort_by_key(|(_, choice)| !choice.right);
    let mut html =
        "<details><summary>The answer, and every option explained</summary>\n"
            .to_owned();
    for (letter, Choice { explanation, right, .. }) in choices {
        let verdict = if *right { "right" } else { "wrong" };
        html += &format!(
            "<div class=\"explanation {verdict}\" data-option=\"{letter}\">\n\n\
             **{letter} is {verdict}.** {explanation}\n\n</div>\n"
        );
    }
    html + "</details>"
}
