//! What each instruction does to the stack, what it refers to, and where it goes next.

use crate::{Instruction, Local, Name, Target, Typing};

/// In numbers of values.
#[derive(Clone, Copy, Default)]
pub struct Effect {
    /// How many must be there under those that it takes.
    pub leaves: u32,
    pub takes: u32,
    pub gives: u32,
}

impl Instruction {
    /// Only a `ForIter` that jumps has a different one.
    pub(crate) fn effect(self) -> Effect {
        use Instruction::*;
        let (leaves, takes, gives) = match self {
            Mark(_) | DeleteFast(_) | MakeCell(_) | DeleteDeref(_) | DeleteName(_)
            | DeleteGlobal(_) | Jump(_) | Loop(_) | SetupAnnotations => (0, 0, 0),
            PushNull | LoadConst(_) | LoadCommon(_) | LoadFast(_)
            | LoadFastBorrow(_) | LoadFastAndClear(_) | LoadDeref(_) | LoadLocals
            | LoadName(_) | LoadGlobal(_) | MakeFunction(_) | LoadBuildClass => {
                (0, 0, 1)
            }
            Pop | StoreFast(_) | StoreDeref(_) | StoreName(_) | StoreGlobal(_)
            | DeleteAttr(_) | JumpIfFalse(_) | JumpIfTrue(_) | JumpIfNone(_)
            | Return | Reraise | EndCleanup | PopExcept | ImportStar | Display => {
                (0, 1, 0)
            }
            LoadFromDictOrDeref(_)
            | LoadFromDictOrGlobals(_)
            | LoadAttr(_)
            | Unary(_)
            | GetIter
            | ListToTuple
            | Convert(_)
            | Format(false)
            | Yield
            | GetYieldFromIter
            | GetAwaitable(_)
            | GetAIter => (0, 1, 1),
            LoadMethod(_) | LoadSpecial(_) => (0, 1, 2),
            StoreAttr(_) | DelItem | EndAsyncFor => (0, 2, 0),
            GetItem | Binary(_) | InPlace(_) | Compare(_) | Is(_) | In(_)
            | Format(true) | BuildTemplate | SetFunctionPart(_)
            | PrepareReraiseStar | YieldFrom | ImportName(_) => (0, 2, 1),
            CheckGroupMatch => (0, 2, 2),
            SetItem => (0, 3, 0),
            GetSlice | BuildInterpolation(_) | MatchClass(_) => (0, 3, 1),
            SetSlice => (0, 4, 0),
            CallEx => (0, 4, 1),
            ForIter(_) | PushExcInfo | GetANext | ImportFrom(_) | MatchSequence
            | MatchMapping | GetLen => (1, 0, 1),
            ListExtend | SetUpdate | DictUpdate => (1, 1, 0),
            CheckExcMatch => (1, 1, 1),
            MatchKeys => (2, 0, 1),
            WithExceptStart => (4, 0, 1),
            DictMerge => (4, 1, 0),
            Copy(down) => (down, 0, 1),
            Swap(down) => (down, 0, 0),
            ListAppend(down) | SetAdd(down) => (down, 1, 0),
            MapAdd(down) => (down, 2, 0),
            Unpack(count) => (0, 1, count),
            UnpackStar(before, after) => {
                (0, 1, u32::from(before) + 1 + u32::from(after))
            }
            BuildTuple(count) | BuildList(count) | BuildSet(count)
            | BuildSlice(count) | BuildString(count) => (0, count, 1),
            BuildMap(count) => (0, 2 * count, 1),
            Call(count) => (0, count + 2, 1),
            CallKw(count) => (0, count + 3, 1),
            Raise(count) => (0, count.into(), 0),
            Typing(operation) => (0, operation.operands(), 1),
        };
        Effect { leaves, takes, gives }
    }

    /// The depth of the stack where it jumps to, given the depth before it.
    pub(crate) fn depth_at_target(self, depth: u32) -> u32 {
        depth - if let Self::ForIter(_) = self { 1 } else { self.effect().takes }
    }

    pub(crate) fn target_mut(&mut self) -> Option<&mut Target> {
        use Instruction::*;
        match self {
            Jump(to) | Loop(to) | JumpIfFalse(to) | JumpIfTrue(to) | JumpIfNone(to)
            | ForIter(to) => Some(to),
            _ => None,
        }
    }

    /// The variable that it uses directly.
    pub(crate) fn variable(self) -> Option<Local> {
        use Instruction::*;
        match self {
            LoadFast(local)
            | LoadFastBorrow(local)
            | LoadFastAndClear(local)
            | StoreFast(local)
            | DeleteFast(local) => Some(local),
            _ => None,
        }
    }

    /// The variable whose cell it uses.
    pub(crate) fn cell_mut(&mut self) -> Option<&mut Local> {
        use Instruction::*;
        match self {
            MakeCell(local)
            | LoadDeref(local)
            | StoreDeref(local)
            | DeleteDeref(local)
            | LoadFromDictOrDeref(local) => Some(local),
            _ => None,
        }
    }

    pub(crate) fn name(self) -> Option<Name> {
        use Instruction::*;
        match self {
            LoadName(name)
            | StoreName(name)
            | DeleteName(name)
            | LoadGlobal(name)
            | StoreGlobal(name)
            | DeleteGlobal(name)
            | LoadFromDictOrGlobals(name)
            | LoadAttr(name)
            | LoadMethod(name)
            | StoreAttr(name)
            | DeleteAttr(name)
            | ImportName(name)
            | ImportFrom(name) => Some(name),
            _ => None,
        }
    }

    pub(crate) fn leaves_frame(self) -> bool {
        matches!(self, Self::Return | Self::Raise(_) | Self::Reraise | Self::EndCleanup)
    }

    pub(crate) fn falls_through(self) -> bool {
        !self.leaves_frame() && !matches!(self, Self::Jump(_) | Self::Loop(_))
    }
}

impl Typing {
    fn operands(self) -> u32 {
        use Typing::*;
        match self {
            TypeVar | ParamSpec | TypeVarTuple | SubscriptGeneric | TypeAlias => 1,
            TypeVarWithBound
            | TypeVarWithConstraints
            | SetDefault
            | SetFunctionParameters => 2,
        }
    }
}
