//! `bytes` and `bytearray`. A method that both have is written once.

mod array;
mod buffer;
mod case;
mod construct;
mod editing;
mod hex;
mod integers;
mod object;
mod pieces;
mod search;
mod sequence;
mod view;

pub use array::BYTEARRAY_TYPE;
pub use buffer::{Buffer, buffer, buffer_argument, from_latin_1, latin_1, like};
pub use construct::own_bytes;
pub use object::{BYTES_TYPE, as_bytes, bytes};
pub use view::MEMORYVIEW_TYPE;

pub(crate) fn install() {
    for ty in [&BYTES_TYPE, &BYTEARRAY_TYPE] {
        buffer::install(ty);
        case::install(ty);
        hex::install(ty);
        pieces::install(ty);
        search::install(ty);
        sequence::install(ty);
    }
    construct::install();
    editing::install();
    integers::install();
    object::install();
    sequence::install_iterators();
    view::install();
}
