//! What a step is about, so that its picture leaves out nothing to do with it.

use compiler::Instruction;

use super::peek;
use super::picture::Seen;
use crate::prelude::*;

/// How many instructions on each side of the running one are read, if they are on its line.
const NEAR: usize = 40;

/// The objects of an operation, and whatever the running line and the two that led to it
/// mention.
pub struct Subject<'a> {
    objects: &'a [&'a PyObject],
    /// The values of the variables that the running line uses.
    pub used: Vec<Seen>,
    /// Those again, with the attributes that the lines name and the constants that they use.
    mentioned: Vec<Owned>,
}

impl<'a> Subject<'a> {
    /// # Safety
    /// The pointers in `names` must be to live objects.
    pub unsafe fn new(objects: &'a [&'a PyObject], names: &[(String, Seen)]) -> Self {
        let variables = current_frame().map_or(Vec::new(), |f| on_line(&f, variable));
        let value = |name: &Owned| {
            let (_, value) = names.iter().find(|(n, _)| as_str(name) == Some(n))?;
            Some(*value)
        };
        let used = Vec::from_iter(variables.iter().filter_map(value));
        let spelled = peek::frames().take(3).flat_map(|frame| on_line(&frame, key));
        // SAFETY: the caller vouches for them.
        let values = used.iter().map(|&seen| unsafe { &*seen }.new_ref());
        Self { objects, mentioned: spelled.chain(values).collect(), used }
    }

    /// Whatever might be the name of an attribute, a key or an index.
    pub fn keys(&self) -> impl Iterator<Item = &PyObject> {
        self.objects.iter().copied().chain(self.mentioned.iter().map(|key| &**key))
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.keys().any(|key| as_str(key) == Some(name))
    }

    pub fn has_key(&self, wanted: &PyObject) -> bool {
        match as_str(wanted) {
            Some(name) => self.has_name(name),
            None => self.keys().any(|key| {
                key.is(wanted) || whole(key).is_some_and(|n| whole(wanted) == Some(n))
            }),
        }
    }

    /// A value as common as `None` or 0 would make too many rows matter.
    pub fn has_value(&self, value: &PyObject) -> bool {
        !value.is_immortal() && self.objects.iter().any(|obj| obj.is(value))
    }

    /// The classes from which an object would inherit the attributes that are named.
    pub fn owners(&self, obj: &PyObject) -> Vec<Seen> {
        let class = peek::as_class(obj).unwrap_or(type_of(obj));
        let owner = |name| Some(peek::written(class, name)?.owner.as_ptr());
        self.keys().filter_map(as_str).filter_map(owner).collect()
    }

    /// The positions of the entries that have the hash of a string or an integer that is
    /// mentioned. No keys are compared, since that could run Python.
    pub fn positions_in(&self, dict: &PyDictObject) -> Vec<usize> {
        let is_plain =
            |key: &&PyObject| type_of(key).is(&STR_TYPE) || type_of(key).is(&INT_TYPE);
        let mut positions = Vec::new();
        for hash in self.keys().filter(is_plain).filter_map(|key| hash(key).ok()) {
            dict.table(|table| {
                let mut path = table.probe(hash);
                while let Some((i, _)) = table.next_candidate(&mut path, hash) {
                    positions.push(i);
                }
            });
        }
        positions
    }
}

pub fn whole(obj: &PyObject) -> Option<isize> {
    downcast::<PyLongObject>(obj)?.to_isize()
}

/// What `read` makes of each instruction on a frame's running line.
fn on_line(
    frame: &Frame,
    read: fn(&Frame, &Routine, Instruction) -> Option<Owned>,
) -> Vec<Owned> {
    let Some(routine) = routine_of(&frame.code) else { return Vec::new() };
    let (code, line) = (&routine.compiled, frame.line());
    let all = code.instructions.iter().zip(&code.lines);
    let near = all.skip(frame.position.get().saturating_sub(NEAR)).take(2 * NEAR);
    let here = near.filter(|&(_, on)| *on == line);
    here.filter_map(|(&each, _)| read(frame, routine, each)).collect()
}

/// The attribute that an instruction names, or its constant.
fn key(_: &Frame, routine: &Routine, instruction: Instruction) -> Option<Owned> {
    use Instruction as I;
    match instruction {
        I::LoadAttr(i) | I::LoadMethod(i) | I::StoreAttr(i) | I::DeleteAttr(i) => {
            Some(routine.names[i as usize].as_object().new_ref())
        }
        I::LoadConst(i) => Some(routine.constants[i as usize].clone()),
        _ => None,
    }
}

/// The name of the variable that an instruction reads or deletes.
fn variable(
    frame: &Frame,
    routine: &Routine,
    instruction: Instruction,
) -> Option<Owned> {
    use Instruction as I;
    match instruction {
        I::LoadFast(i) | I::LoadFastBorrow(i) | I::LoadDeref(i) | I::DeleteFast(i) => {
            Some(name_object(frame.code.variables[i as usize].name.as_str()))
        }
        I::LoadName(i) | I::LoadGlobal(i) | I::DeleteName(i) => {
            Some(routine.names[i as usize].as_object().new_ref())
        }
        _ => None,
    }
}
