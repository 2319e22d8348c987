//! Random programs, grown from the rules in `grammar/`. `program.txt` has the notation.

use std::collections::HashMap;
use std::sync::LazyLock;

use fastrand::Rng;

/// What is run before every program: the functions by which it reports.
pub(crate) const PRELUDE: &str = include_str!("prelude.py");

/// The rule that chooses what a program is about.
pub const ANY_KIND: &str = "any-kind";

const GRAMMAR: [&str; 8] = [
    include_str!("grammar/program.txt"),
    include_str!("grammar/objects.txt"),
    include_str!("grammar/flow.txt"),
    include_str!("grammar/scopes.txt"),
    include_str!("grammar/patterns.txt"),
    include_str!("grammar/values.txt"),
    include_str!("grammar/formats.txt"),
    include_str!("grammar/hot_loops.txt"),
];

/// The choices of each rule.
static RULES: LazyLock<HashMap<&str, Vec<String>>> = LazyLock::new(|| {
    let (mut rules, mut name) = (HashMap::<_, Vec<String>>::new(), "");
    for line in GRAMMAR.iter().flat_map(|file| file.lines()) {
        if let Some(heading) = line.strip_prefix("== ") {
            assert!(!rules.contains_key(heading), "there are two rules {heading}");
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

#[derive(Default)]
struct Generator {
    random: Rng,
    variables: HashMap<&'static str, String>,
    /// The rules that are being expanded, outermost first.
    open: Vec<&'static str>,
    last_number: u32,
    output: String,
}

impl Generator {
    fn choose(&mut self, rule: &str) -> &'static str {
        let theme = self.variables.get("theme").filter(|_| self.random.u32(..6) > 0);
        let themed = theme.and_then(|theme| RULES.get(&*format!("{rule}/{theme}")));
        let is_deep = self.open.iter().filter(|open| **open == rule).count() >= 2;
        let leaf = is_deep.then(|| RULES.get(&*format!("{rule}/leaf"))).flatten();
        let choices = leaf.or(themed).or(RULES.get(rule));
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
        if let Some((inner, setting)) = field.rsplit_once(' ') {
            let (variable, text) = setting.split_once(':').expect("a setting");
            let outside = self.variables.insert(variable, text.into());
            self.fill(inner);
            self.variables.insert(variable, outside.unwrap_or_default());
        } else if field == "#" {
            self.last_number += 1;
            self.output += &self.last_number.to_string();
        } else if let Some(variable) = field.strip_prefix('@') {
            let named = RULES.get_key_value(&*self.variables[variable]);
            self.fill(named.expect("it names a rule").0);
        } else if let Some((variable, rule)) = field.split_once('=') {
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
                self.open.push(rule);
                self.expand(choice);
                self.open.pop();
            }
        }
    }
}

/// Whether the grammar has a rule of this name.
pub fn is_rule(name: &str) -> bool {
    RULES.contains_key(name)
}

/// The program that belongs to a seed. `kind` is the rule for it: [`ANY_KIND`], or one of
/// those that that one chooses among.
pub fn program(kind: &str, seed: u64) -> String {
    let mut generator =
        Generator { random: Rng::with_seed(seed), ..Default::default() };
    generator.variables.insert("kind", kind.into());
    generator.expand("«program»\n");
    generator.output
}
