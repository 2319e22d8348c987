//! The words that `re._compiler` emits, and those of them that test a single character.

use built_ins::values::characters::{is_alpha, is_numeric, push_lower, push_upper};
use built_ins::values::cutting::Text;
use built_ins::values::digits::decimal_value;

/// The version of these numbers, which `re` checks.
pub const MAGIC: i64 = 20230612;
/// The upper limit of a repeat that has none.
pub const MAXREPEAT: u32 = u32::MAX;

pub const FAILURE: u32 = 0;
pub const SUCCESS: u32 = 1;
const ANY: u32 = 2;
const ANY_ALL: u32 = 3;
pub const ASSERT: u32 = 4;
pub const ASSERT_NOT: u32 = 5;
pub const AT: u32 = 6;
pub const BRANCH: u32 = 7;
const CATEGORY: u32 = 8;
const CHARSET: u32 = 9;
const BIGCHARSET: u32 = 10;
pub const GROUPREF: u32 = 11;
pub const GROUPREF_EXISTS: u32 = 12;
const IN: u32 = 13;
pub const INFO: u32 = 14;
pub const JUMP: u32 = 15;
pub const LITERAL: u32 = 16;
pub const MARK: u32 = 17;
pub const MAX_UNTIL: u32 = 18;
pub const MIN_UNTIL: u32 = 19;
const NOT_LITERAL: u32 = 20;
const NEGATE: u32 = 21;
const RANGE: u32 = 22;
pub const REPEAT: u32 = 23;
pub const REPEAT_ONE: u32 = 24;
pub const MIN_REPEAT_ONE: u32 = 26;
pub const ATOMIC_GROUP: u32 = 27;
pub const POSSESSIVE_REPEAT: u32 = 28;
pub const POSSESSIVE_REPEAT_ONE: u32 = 29;
/// From here, four operations come round three times, each time ignoring another `Case`.
const IGNORING: u32 = 30;
const RANGE_UNI_IGNORE: u32 = 42;

/// Which letters match in either case. In a locale, we know only those of ASCII.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Kept,
    Ascii,
    Locale,
    Unicode,
}

/// An operation, and what it does about case.
pub fn decode(word: u32) -> (u32, Case) {
    match word.checked_sub(IGNORING).map(|n| n as usize) {
        Some(n @ ..12) => (
            [GROUPREF, IN, LITERAL, NOT_LITERAL][n % 4],
            [Case::Ascii, Case::Locale, Case::Unicode][n / 4],
        ),
        _ => (word, Case::Kept),
    }
}

/// The first character of what `push` makes of `c`.
fn changed(c: char, push: fn(char, &mut String)) -> char {
    let mut text = String::new();
    push(c, &mut text);
    text.chars().next().unwrap_or(c)
}

impl Case {
    pub fn lower(self, c: char) -> char {
        match self {
            Self::Kept => c,
            Self::Unicode if !c.is_ascii() => changed(c, push_lower),
            _ => c.to_ascii_lowercase(),
        }
    }

    pub fn upper(self, c: char) -> char {
        if self == Self::Unicode {
            changed(c, push_upper)
        } else {
            c.to_ascii_uppercase()
        }
    }
}

pub fn is_word(c: char, in_unicode: bool) -> bool {
    c == '_' || (in_unicode || c.is_ascii()) && (is_alpha(c) || is_numeric(c))
}

/// Each odd category is the opposite of the one before.
fn is_in_category(category: u32, c: char) -> bool {
    let is_in = match category & !1 {
        0 => c.is_ascii_digit(),
        2 => <[u8]>::is_space(c),
        4 | 8 => is_word(c, false),
        6 => c == '\n',
        10 => decimal_value(c).is_some(),
        12 => str::is_space(c),
        14 => is_word(c, true),
        _ => str::ends_line(c),
    };
    is_in == (category & 1 == 0)
}

fn has_bit(words: &[u32], bit: u32) -> bool {
    words[bit as usize / 32] >> (bit % 32) & 1 == 1
}

/// What stands between square brackets.
fn is_in_set(mut set: &[u32], c: char) -> bool {
    let (n, mut answer) = (u32::from(c), true);
    loop {
        let (is_in, size) = match set[0] {
            NEGATE => {
                answer = !answer;
                (false, 1)
            }
            LITERAL => (n == set[1], 2),
            CATEGORY => (is_in_category(set[1], c), 2),
            RANGE => ((set[1]..=set[2]).contains(&n), 3),
            RANGE_UNI_IGNORE => {
                let either = [n, Case::Unicode.upper(c).into()];
                (either.iter().any(|n| (set[1]..=set[2]).contains(n)), 3)
            }
            CHARSET => (n < 256 && has_bit(&set[1..], n), 9),
            // A byte for each block of 256 characters says which bitmap it has.
            BIGCHARSET => {
                let block =
                    || set[2 + n as usize / 1024].to_le_bytes()[n as usize / 256 % 4];
                let is_in = n < 65536
                    && has_bit(&set[66 + 8 * usize::from(block())..], n % 256);
                (is_in, 66 + 8 * set[1] as usize)
            }
            _ => return !answer,
        };
        if is_in {
            return answer;
        }
        set = &set[size..];
    }
}

/// Whether the operation at the start of `code` accepts `c`.
pub fn accepts(code: &[u32], c: char) -> bool {
    let (operation, case) = decode(code[0]);
    let passes = |test: &dyn Fn(char) -> bool| {
        test(case.lower(c)) || case == Case::Locale && test(case.upper(c))
    };
    let is_literal = |c| u32::from(c) == code[1];
    match operation {
        ANY => c != '\n',
        ANY_ALL => true,
        LITERAL => passes(&is_literal),
        NOT_LITERAL => !passes(&is_literal),
        CATEGORY => is_in_category(code[1], c),
        IN => passes(&|c| is_in_set(&code[2..], c)),
        _ => false,
    }
}

/// How many words long that operation is, if it tests a single character.
pub fn size_of_test(code: &[u32]) -> Option<usize> {
    match decode(code[0]).0 {
        ANY | ANY_ALL => Some(1),
        LITERAL | NOT_LITERAL | CATEGORY => Some(2),
        IN => Some(1 + code[1] as usize),
        _ => None,
    }
}
