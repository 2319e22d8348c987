//! Spoilt programs are compiled or rejected, and never make the compiler panic.
//!
//! For a longer run, set `FUZZ_ROUNDS`.

mod support;

use compiler::{Code, Instruction, Mode, Options, compile};

use self::support::options;

const PROGRAMS: &str = include_str!("syntax.py");

struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.below(choices.len())]
    }
}

fn words(text: &str) -> Vec<&str> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let words = text
        .as_bytes()
        .chunk_by(|a, b| is_word(a) && is_word(b) || *a >= 0x80 && *b >= 0x80);
    words.map(|word| str::from_utf8(word).unwrap()).collect()
}

fn spoil(program: &str, random: &mut Random, vocabulary: &[&str]) -> String {
    let mut lines: Vec<String> = program.lines().map(String::from).collect();
    let at = random.below(lines.len());
    let mut parts = words(&lines[at]);
    let margin = " ".repeat(lines[at].len() - lines[at].trim_start().len());
    let (place, kind) = (random.below(parts.len() + 1), random.below(8));
    let other = random.pick(&Vec::from_iter(PROGRAMS.lines())).trim();
    match kind {
        0 => parts.insert(place, random.pick(vocabulary)),
        1 => parts.insert(place, random.pick(&["é", "\t", "\\", "\r", "\u{a0}", "\n"])),
        2 | 3 if place < parts.len() => parts[place] = random.pick(vocabulary),
        4 if place < parts.len() => _ = parts.remove(place),
        5 => parts = vec![&margin, other],
        _ => _ = parts.splice(..0, [&margin, other, "\n"]),
    }
    lines[at] = parts.concat();
    lines.join("\n") + "\n"
}

/// All that a program can see of some code, with its marks taken out.
fn without_marks(code: &Code) -> String {
    let is_real = |one: &&Instruction| !matches!(one, Instruction::Mark(_));
    let place = |at: u32| {
        code.instructions[..at as usize].iter().filter(is_real).count() as u32
    };
    let mut text =
        format!("{:?} {:?} {}\n", code.variables, code.constants, code.stack_size);
    for (at, instruction) in
        (0..).zip(&code.instructions).filter(|(_, one)| is_real(one))
    {
        use Instruction::*;
        let mut instruction = *instruction;
        if let Jump(to) | Loop(to) | JumpIfFalse(to) | JumpIfTrue(to) | JumpIfNone(to)
        | ForIter(to) = &mut instruction
        {
            *to = place(*to);
        }
        let handler = code.handlers.iter().find(|handler| handler.covers.contains(&at));
        let handler = handler.map(|handler| (place(handler.target), handler.depth));
        text += &format!("{} {instruction:?} {handler:?}\n", code.lines[at as usize]);
    }
    text + &code.children.iter().map(without_marks).collect::<String>()
}

/// Whether it compiles.
fn check(source: &str, mode: Mode) -> bool {
    let [marked, plain] = [true, false].map(|marked| {
        let outcome = std::panic::catch_unwind(|| {
            compile(source, Options { mode, ..options(marked) })
        });
        let unit = outcome.unwrap_or_else(|_| panic!("it panicked on:\n{source}"));
        unit.ok().map(|unit| (without_marks(&unit.code), unit.constants))
    });
    assert_eq!(marked, plain, "marks make a difference to:\n{source}");
    plain.is_some()
}

#[test]
fn no_program_makes_it_panic_and_marks_change_nothing_else() {
    let rounds =
        std::env::var("FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    let mut programs: Vec<_> = PROGRAMS.split("\n\n").map(String::from).collect();
    assert!(programs.iter().all(|program| check(program, Mode::Exec)));
    let (vocabulary, originals) = (words(PROGRAMS), programs.len());
    let (mut random, mut accepted) = (Random(1), 0);
    for _ in 0..rounds {
        let mut source =
            spoil(&programs[random.below(programs.len())], &mut random, &vocabulary);
        if check(&source, Mode::Exec) && source.len() < 2000 {
            // What still compiles is spoilt further.
            programs.truncate(originals + 200);
            programs.insert(originals, source.clone());
            accepted += 1;
        }
        source = spoil(&source, &mut random, &vocabulary);
        check(&source, Mode::Single);
        check(
            random.pick(&Vec::from_iter(source.split(['=', '\n']))).trim(),
            Mode::Eval,
        );
    }
    assert!(accepted > rounds / 10, "only {accepted} got past the checks");
}
