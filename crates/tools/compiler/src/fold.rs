//! Operations on constants, done at compile time within CPython's limits.

use num_bigint::{BigInt, Sign};

use crate::pool::Pool;
use crate::{Constant, ConstantId, Folding, Operator, UnaryOperator};

const MAX_BITS: u64 = 128;
const MAX_ITEMS: usize = 256;
/// The most items in a repeated tuple, counting those of the tuples inside it.
const MAX_NESTED_ITEMS: usize = 1024;
const MAX_CHARACTERS: usize = 4096;

pub struct Folder {
    pub pool: Pool,
    /// Everything that a mark may name.
    pub operands: Vec<ConstantId>,
    pub evaluate: fn(Folding) -> Option<Constant>,
}

impl Folder {
    pub fn is_true(&self, id: ConstantId) -> bool {
        let is_nonzero = |bits| f64::from_bits(bits) != 0.0;
        match &self.pool[id] {
            Constant::None => false,
            Constant::Ellipsis | Constant::Slice(_) => true,
            Constant::Bool(value) => *value,
            Constant::Int(number) => number.sign() != Sign::NoSign,
            Constant::Float(bits) => is_nonzero(*bits),
            Constant::Complex(real, imag) => is_nonzero(*real) || is_nonzero(*imag),
            Constant::Str(text) => !text.is_empty(),
            Constant::Bytes(bytes) => !bytes.is_empty(),
            Constant::Tuple(items) | Constant::FrozenSet(items) => !items.is_empty(),
        }
    }

    pub fn unary(
        &mut self,
        operator: UnaryOperator,
        id: ConstantId,
    ) -> Option<ConstantId> {
        let result = match (operator, &self.pool[id]) {
            (UnaryOperator::Not, _) => Constant::Bool(!self.is_true(id)),
            // This one has a warning to give when it runs.
            (UnaryOperator::Invert, Constant::Bool(_)) => return None,
            (_, value) => (self.evaluate)(Folding::Unary(operator, plain(value)?))?,
        };
        Some(self.pool.add(result))
    }

    /// With no operator, it is a subscript.
    pub fn binary(
        &mut self,
        operator: Option<Operator>,
        left: ConstantId,
        right: ConstantId,
    ) -> Option<ConstantId> {
        let (a, b) = (&self.pool[left], &self.pool[right]);
        let result = match (operator, a, b) {
            (None, Constant::Tuple(items), Constant::Slice(bounds)) => {
                Constant::Tuple(slice(items, bounds.map(|id| &self.pool[id]))?)
            }
            (None, Constant::Tuple(items), index) => {
                let index = isize::try_from(integer(index)?).ok()?;
                let from = if index < 0 { items.len() } else { 0 };
                self.pool[*items.get(from.checked_add_signed(index)?)?].clone()
            }
            (None, _, Constant::Slice(bounds)) => {
                let [start, stop, step] = bounds.map(|id| &self.pool[id]);
                (self.evaluate)(Folding::Slice(plain(a)?, [start, stop, step]))?
            }
            (None, ..) => (self.evaluate)(Folding::Item(plain(a)?, plain(b)?))?,
            (Some(Operator::Add), Constant::Tuple(a), Constant::Tuple(b)) => {
                Constant::Tuple([&a[..], b].concat())
            }
            (Some(Operator::Multiply), Constant::Tuple(items), times)
            | (Some(Operator::Multiply), times, Constant::Tuple(items)) => {
                Constant::Tuple(self.repeat(items, &integer(times)?)?)
            }
            (Some(operator), ..) if stays_small(operator, a, b) => {
                (self.evaluate)(Folding::Binary(operator, plain(a)?, plain(b)?))?
            }
            _ => return None,
        };
        self.operands.extend([left, right]);
        Some(self.pool.add(result))
    }

    fn repeat(&self, items: &[ConstantId], times: &BigInt) -> Option<Vec<ConstantId>> {
        if items.is_empty() {
            return i64::try_from(times).ok().map(|_| Vec::new());
        }
        let times = usize::try_from(times).ok()?;
        let fits = times <= MAX_ITEMS / items.len()
            && (times == 0
                || self.room_left(items, MAX_NESTED_ITEMS / times).is_some());
        fits.then(|| items.repeat(times))
    }

    fn room_left(&self, items: &[ConstantId], room: usize) -> Option<usize> {
        items.iter().try_fold(room.checked_sub(items.len())?, |room, &item| match &self
            .pool[item]
        {
            Constant::Tuple(inner) => self.room_left(inner, room),
            _ => Some(room),
        })
    }
}

/// The constant, unless it is made of others.
fn plain(constant: &Constant) -> Option<&Constant> {
    use Constant::{FrozenSet, Slice, Tuple};
    (!matches!(constant, Tuple(_) | FrozenSet(_) | Slice(_))).then_some(constant)
}

pub fn integer(constant: &Constant) -> Option<BigInt> {
    match constant {
        Constant::Int(number) => Some(number.clone()),
        Constant::Bool(value) => Some(u8::from(*value).into()),
        _ => None,
    }
}

/// The bounds of a constant slice are literals, so none is negative.
fn slice(items: &[ConstantId], bounds: [&Constant; 3]) -> Option<Vec<ConstantId>> {
    let bound = |index: usize, default| match bounds[index] {
        Constant::None => Some(default),
        other => Some(usize::try_from(integer(other)?).unwrap_or(usize::MAX)),
    };
    let (start, stop, step) = (bound(0, 0)?, bound(1, usize::MAX)?, bound(2, 1)?);
    (step > 0)
        .then(|| items.iter().copied().take(stop).skip(start).step_by(step).collect())
}

fn stays_small(operator: Operator, a: &Constant, b: &Constant) -> bool {
    let can_repeat = |sequence: &Constant, times: BigInt| {
        let length = match sequence {
            Constant::Str(text) => text.chars().count(),
            Constant::Bytes(bytes) => bytes.len(),
            _ => 0,
        };
        length == 0
            || usize::try_from(times).is_ok_and(|n| n <= MAX_CHARACTERS / length)
    };
    match (operator, integer(a), integer(b)) {
        (_, Some(x), Some(y)) if x.bits() == 0 || y.bits() == 0 => true,
        (Operator::Multiply, Some(x), Some(y)) => x.bits() + y.bits() <= MAX_BITS,
        (Operator::Multiply, Some(times), None) => can_repeat(b, times),
        (Operator::Multiply, None, Some(times)) => can_repeat(a, times),
        (Operator::Power, Some(x), Some(y)) => y * x.bits() <= MAX_BITS.into(),
        (Operator::Lshift, Some(x), Some(y)) => y + x.bits() <= MAX_BITS.into(),
        (Operator::Remainder, ..) => {
            !matches!(a, Constant::Str(_) | Constant::Bytes(_))
        }
        _ => true,
    }
}
