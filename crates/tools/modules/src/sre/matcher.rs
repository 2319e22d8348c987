//! Running a pattern's code from one position, and going back when it fails.
//!
//! `rustpython-sre_engine` reads the same code, but miscounts a lazy group that holds a
//! repeat, and keeps the wrong groups after some assertions.

use super::code::*;
use super::program::Program;
use crate::prelude::*;

/// What is being searched.
#[derive(Clone, Copy)]
pub enum Units<'a> {
    Narrow(&'a [u8]),
    Wide(&'a PyUnicodeObject),
}

/// How far a match has got.
#[derive(Clone, Copy)]
struct Place {
    /// In the code.
    next: usize,
    /// In the text.
    at: usize,
    /// The turn of the innermost repeated group.
    turn: usize,
}

/// One turn of a repeated group. None is ever changed, so going back undoes nothing.
#[derive(Clone, Copy)]
struct Turn {
    /// Where its `REPEAT` is.
    repeat: usize,
    /// How many turns have begun.
    count: usize,
    /// Where the last optional one began. It was empty if the next would begin there too.
    began: Option<usize>,
    outer: usize,
}

/// What else could be tried from a place.
#[derive(Clone, Copy)]
enum Other {
    /// Just going on.
    Onward,
    /// The alternative that is there, and any after it.
    Branch,
    /// Giving back a character, unless it has got back to here.
    Fewer(usize),
    /// Taking another that this operation accepts, unless it has got to this limit.
    More(usize, usize),
    /// Another turn of a lazy group.
    Again,
}

struct Choice {
    other: Other,
    place: Place,
    /// The lengths that `changes` and `turns` had.
    history: [usize; 2],
    last_group: Option<usize>,
}

pub struct Matcher<'a> {
    program: &'a Program,
    code: &'a [u32],
    text: Units<'a>,
    end: usize,
    /// Where each group starts and ends.
    pub marks: Vec<Option<usize>>,
    pub last_group: Option<usize>,
    /// Each mark that has been set, and what it was before.
    changes: Vec<(usize, Option<usize>)>,
    turns: Vec<Turn>,
    choices: Vec<Choice>,
    setbacks: u16,
}

impl<'a> Matcher<'a> {
    pub fn new(program: &'a Program, text: Units<'a>, end: usize) -> Self {
        Self {
            program,
            code: &program.code,
            text,
            end,
            marks: vec![None; 2 * program.groups],
            last_group: None,
            changes: Vec::with_capacity(2 * program.groups),
            turns: Vec::new(),
            choices: Vec::with_capacity(8),
            setbacks: 0,
        }
    }

    fn word(&self, i: usize) -> usize {
        self.code[i] as usize
    }

    /// What comes after an operation whose first operand is its length.
    fn after(&self, i: usize) -> usize {
        i + 1 + self.word(i + 1)
    }

    #[inline]
    fn unit(&self, at: usize) -> Option<char> {
        match self.text {
            _ if at >= self.end => None,
            Units::Narrow(data) => data.get(at).copied().map(char::from),
            Units::Wide(text) => text.char_at(at),
        }
    }

    #[inline]
    fn accepts(&self, operation: usize, at: usize) -> bool {
        self.unit(at).is_some_and(|c| {
            match self.program.openers(operation).get(c as usize) {
                Some(&answer) => answer,
                None => accepts(&self.code[operation..], c),
            }
        })
    }

    /// Whether it is worth running the code from `next`, given the character here.
    #[inline]
    pub fn may_match(&self, next: usize, at: usize) -> bool {
        self.unit(at).and_then(|c| self.program.openers(next).get(c as usize))
            != Some(&false)
    }

    /// Where a run of characters that `operation` accepts ends, but not past `limit`.
    fn run_end(&self, operation: usize, start: usize, limit: usize) -> usize {
        let Units::Narrow(data) = self.text else {
            return (start..limit)
                .find(|&at| !self.accepts(operation, at))
                .unwrap_or(limit);
        };
        let (accepted, end) =
            (self.program.openers(operation), limit.min(self.end).min(data.len()));
        let rest = data.get(start..end).unwrap_or(&[]);
        start
            + rest
                .iter()
                .position(|&byte| !accepted[usize::from(byte)])
                .unwrap_or(rest.len())
    }

    /// `^`, `$`, `\A`, `\Z`, and the boundaries of words.
    fn is_at(&self, kind: u32, at: usize) -> bool {
        let (before, after) = (self.unit(at.wrapping_sub(1)), self.unit(at));
        let is_word = |c: Option<char>| c.is_some_and(|c| is_word(c, kind >= 10));
        match kind {
            0 | 2 => at == 0,
            1 => at == 0 || before == Some('\n'),
            5 => at == self.end || at + 1 == self.end && after == Some('\n'),
            6 => at == self.end || after == Some('\n'),
            7 => at == self.end,
            3 | 8 | 10 => is_word(before) != is_word(after),
            _ => is_word(before) == is_word(after),
        }
    }

    fn group(&self, number: usize) -> Option<std::ops::Range<usize>> {
        Some(self.marks[2 * number]?..self.marks[2 * number + 1]?)
            .filter(|it| it.start <= it.end)
    }

    #[inline]
    fn remember(&mut self, other: Other, place: Place) {
        let history = [self.changes.len(), self.turns.len()];
        self.choices.push(Choice {
            other,
            place,
            history,
            last_group: self.last_group,
        });
    }

    fn undo(&mut self, choice: &Choice) {
        for (mark, old) in self.changes.drain(choice.history[0]..).rev() {
            self.marks[mark] = old;
        }
        self.turns.truncate(choice.history[1]);
        self.last_group = choice.last_group;
    }

    /// Begins another turn of the group that `place` is at the end of, if it may have one.
    fn again(&mut self, place: &mut Place) -> bool {
        let turn = self.turns[place.turn];
        let is_optional = turn.count >= self.word(turn.repeat + 2);
        if is_optional
            && (turn.count >= self.word(turn.repeat + 3)
                || turn.began == Some(place.at))
        {
            return false;
        }
        let began = if is_optional { Some(place.at) } else { turn.began };
        self.turns.push(Turn { count: turn.count + 1, began, ..turn });
        (place.next, place.turn) = (turn.repeat + 4, self.turns.len() - 1);
        true
    }

    /// Enters the first alternative, from `from` on, that has a chance.
    fn branch(&mut self, from: usize, place: &mut Place) -> bool {
        let mut all = self.program.alternatives(from);
        let Some(first) = all.find(|next| self.may_match(next + 1, place.at)) else {
            return false;
        };
        if let Some(next) = all.next() {
            self.remember(Other::Branch, Place { next, ..*place });
        }
        place.next = first + 1;
        true
    }

    fn try_other(&mut self, other: Other, place: &mut Place) -> bool {
        let has_chance = |&at: &usize| self.may_match(place.next, at);
        let found = match other {
            Other::Onward => return true,
            Other::Branch => return self.branch(place.next, place),
            Other::Again => return self.again(place),
            Other::Fewer(least) => (least..place.at).rfind(has_chance),
            Other::More(operation, limit) => (place.at..limit)
                .take_while(|&at| self.accepts(operation, at))
                .map(|at| at + 1)
                .find(has_chance),
        };
        let Some(at) = found else { return false };
        self.remember(other, Place { at, ..*place });
        place.at = at;
        true
    }

    /// A repeat of something that matches exactly one character. Says where it ends.
    #[inline]
    fn repeat_one(&mut self, kind: u32, place: Place) -> Option<usize> {
        let Place { next: i, at: start, turn } = place;
        let [least, most] = [2, 3].map(|n| start.saturating_add(self.word(i + n)));
        let at = self.run_end(
            i + 4,
            start,
            if kind == MIN_REPEAT_ONE { least } else { most },
        );
        let onward = Place { next: self.after(i), at, turn };
        match kind {
            _ if at < least => return None,
            REPEAT_ONE if at > least => self.remember(Other::Fewer(least), onward),
            MIN_REPEAT_ONE => self.remember(Other::More(i + 4, most), onward),
            _ => {}
        }
        Some(at)
    }

    /// A possessive repeat of a group, whose turns are never reconsidered.
    fn possess(&mut self, i: usize, mut at: usize) -> PyResult<Option<usize>> {
        let least = self.word(i + 2);
        for count in 0..self.word(i + 3) {
            match self.part(i + 4, at)? {
                None => return Ok((count >= least).then_some(at)),
                Some(end) if end == at && count >= least => break,
                Some(end) => at = end,
            }
        }
        Ok(Some(at))
    }

    /// Carries out any operation but `SUCCESS`, and says whether the match goes on.
    #[inline]
    fn step(&mut self, place: &mut Place) -> PyResult<bool> {
        let Place { next: i, at, turn } = *place;
        let (operation, case) = decode(self.code[i]);
        let mut go_if = |succeeds: bool, next, at| {
            (place.next, place.at) = (next, at);
            succeeds
        };
        Ok(match operation {
            INFO | JUMP => go_if(true, self.after(i), at),
            AT => go_if(self.is_at(self.code[i + 1], at), i + 2, at),
            LITERAL if case == Case::Kept => go_if(
                self.unit(at).map(u32::from) == Some(self.code[i + 1]),
                i + 2,
                at + 1,
            ),
            MARK => {
                let mark = self.word(i + 1);
                self.changes.push((mark, self.marks[mark].replace(at)));
                self.last_group =
                    if mark % 2 == 1 { Some(mark / 2 + 1) } else { self.last_group };
                go_if(true, i + 2, at)
            }
            BRANCH => self.branch(i + 1, place),
            REPEAT_ONE | MIN_REPEAT_ONE | POSSESSIVE_REPEAT_ONE => {
                let end = self.repeat_one(operation, Place { next: i, at, turn });
                end.is_some_and(|end| go_if(true, self.after(i), end))
            }
            REPEAT => {
                self.turns.push(Turn { repeat: i, count: 0, began: None, outer: turn });
                (place.next, place.turn) = (self.after(i), self.turns.len() - 1);
                true
            }
            MAX_UNTIL | MIN_UNTIL => {
                let Turn { repeat, count, outer, .. } = self.turns[turn];
                let onward = Place { next: i + 1, at, turn: outer };
                if count < self.word(repeat + 2) {
                    self.again(place)
                } else if operation == MAX_UNTIL {
                    self.remember(Other::Onward, onward);
                    self.again(place)
                } else {
                    self.remember(Other::Again, *place);
                    *place = onward;
                    true
                }
            }
            POSSESSIVE_REPEAT => self
                .possess(i, at)?
                .is_some_and(|end| go_if(true, self.after(i) + 1, end)),
            ATOMIC_GROUP => {
                self.part(i + 2, at)?.is_some_and(|end| go_if(true, self.after(i), end))
            }
            ASSERT | ASSERT_NOT => {
                let start = at.checked_sub(self.word(i + 2));
                let end = start.map_or(Ok(None), |start| self.part(i + 3, start))?;
                go_if(end.is_some() == (operation == ASSERT), self.after(i), at)
            }
            GROUPREF => self.group(self.word(i + 1)).is_some_and(|group| {
                let folded = |at| self.unit(at).map(|c| case.lower(c));
                let is_same = group
                    .clone()
                    .zip(at..)
                    .all(|(old, new)| folded(old) == folded(new));
                go_if(is_same, i + 2, at + group.len())
            }),
            GROUPREF_EXISTS => match self.group(self.word(i + 1)) {
                Some(_) => go_if(true, i + 3, at),
                None => go_if(true, i + 1 + self.word(i + 2), at),
            },
            _ => size_of_test(&self.code[i..])
                .is_some_and(|size| go_if(self.accepts(i, at), i + size, at + 1)),
        })
    }

    /// Matches a part of the pattern that ends in a `SUCCESS` of its own.
    fn part(&mut self, next: usize, at: usize) -> PyResult<Option<usize>> {
        recursing(|| self.run(next, at, &|_| true))
    }

    /// Where the first match to end at an acceptable place ends. With none, the groups are
    /// left as they were.
    pub fn run(
        &mut self,
        next: usize,
        at: usize,
        is_acceptable: &dyn Fn(usize) -> bool,
    ) -> PyResult<Option<usize>> {
        let (mut place, base) = (Place { next, at, turn: 0 }, self.choices.len());
        self.remember(Other::Onward, place);
        loop {
            let mut goes_on = match self.code[place.next] {
                SUCCESS if is_acceptable(place.at) => {
                    self.choices.truncate(base);
                    return Ok(Some(place.at));
                }
                _ => self.step(&mut place)?,
            };
            while !goes_on {
                let choice = self.choices.pop().expect("the first is still there");
                self.undo(&choice);
                if self.choices.len() == base {
                    return Ok(None);
                }
                // Some patterns take for ever, and Ctrl-C has to get through.
                self.setbacks = self.setbacks.wrapping_add(1);
                if self.setbacks == 0 {
                    host::safe_point()?;
                }
                place = choice.place;
                goes_on = self.try_other(choice.other, &mut place);
            }
        }
    }
}
