//! Random programs, grown from the rules in `grammar.txt`, which explains its notation.

use std::collections::HashMap;
use std::sync::LazyLock;

use fastrand::Rng;

/// What every program starts with: the functions by which it reports.
pub(crate) const PRELUDE: &str = include_str!("prelude.py");

/// The choices of each rule.
static RULES: LazyLock<HashMap<&str, Vec<String>>> = LazyLock::new(|| {
    let (mut rules, mut name) = (HashMap::<_, Vec<String>>::new(), "");
    for line in include_str!("grammar.txt").lines() {
        if let Some(heading) = line.strip_prefix("== ") {
            name = heading;
        } else if let Some(more) = line.strip_prefix("  ") {
            let last = rules.get_mut(name).and_then(|choices| choices.last_mut());
            *last.expect("a choice comes first") += &format!("\n{more}");
        } else if let Some(choices) = line.strip_prefix("- ") {
            rules.entry(name).or_default().extend(choices.split(" ¦ ").map(Into::into));
        }
    }
    rules
});

struct Generator {
    random: Rng,
    variables: HashMap<&'static str, String>,
    output: String,
}

impl Generator {
    fn choose(&mut self, rule: &str) -> &'static str {
        let theme = self.variables.get("theme").filter(|_| self.random.u32(..6) > 0);
        let themed = theme.and_then(|theme| RULES.get(&*format!("{rule}/{theme}")));
        let choices = themed.or(RULES.get(rule));
        let choices = choices.unwrap_or_else(|| panic!("there is no rule {rule}"));
        &choices[self.random.u32(..choices.len() as u32) as usize]
    }

    /// The indentation of the line that is being written.
    fn indent(&self) -> usize {
        let line = self.output.rsplit('\n').next().unwrap_or("");
        line.len() - line.trim_start().len()
    }

    fn write(&mut self, text: &str, indent: usize) {
        self.output += &text.replace('\n', &format!("\n{:indent$}", ""));
    }

    fn expand(&mut self, mut template: &'static str) {
        let indent = self.indent();
        while let Some((before, rest)) = template.split_once('«') {
            let (field, after) = rest.split_once('»').expect("a field is closed");
            self.write(before, indent);
            self.fill(field);
            template = after;
        }
        self.write(template, indent);
    }

    fn fill(&mut self, field: &'static str) {
        if let Some((variable, rule)) = field.split_once('=') {
            let start = self.output.len();
            self.fill(rule);
            self.variables.insert(variable, self.output.split_off(start));
        } else if let Some(text) = field.strip_prefix('\'') {
            self.output += text;
        } else if let Some(variable) = field.strip_prefix('$') {
            let (variable, n) = variable.split_once('.').unwrap_or((variable, "0"));
            let mut words = self.variables[variable].split(' ');
            self.output += words.nth(n.parse().expect("a number")).expect("a word");
        } else {
            let (rule, most) = field.split_once('*').unwrap_or((field, "1"));
            let most: u32 = most.parse().expect("a number");
            let indent = self.indent();
            for i in 0..self.random.u32(most.div_ceil(3)..=most) {
                self.write(if i > 0 { "\n" } else { "" }, indent);
                let choice = self.choose(rule);
                self.expand(choice);
            }
        }
    }
}

/// The program that belongs to a seed.
pub fn program(seed: u64) -> String {
    let (random, variables) = (Rng::with_seed(seed), HashMap::new());
    let mut generator = Generator { random, variables, output: PRELUDE.into() };
    generator.expand("«program»\n");
    generator.output
}
