//! Which class a slot came from. CPython keeps no record, so we work it out.

use crate::{LiveType, SlotPlace};

/// The address of a class, and a name that is in its own dictionary.
pub type Definition<'a> = (usize, &'a str);

/// The class that `ty` has this slot from, or `None` if the slot is empty.
///
/// Of the ancestors that hold the same function, it is the nearest that defines one of
/// the slot's special methods, or failing that the most distant.
pub fn origin<'a>(
    ty: LiveType<'a>,
    slot: &SlotPlace,
    definitions: &[Definition],
) -> Option<LiveType<'a>> {
    let function = slot.read(ty)?;
    let mut holders = ty.mro();
    holders.retain(|&class| slot.read(class) == Some(function));
    let definer = holders.iter().find(|class| {
        let mut own = definitions.iter().filter(|(owner, _)| *owner == class.address());
        own.any(|(_, name)| slot.is_filled_by(name))
    });
    Some(*definer.or(holders.last()).unwrap_or(&ty))
}
