//! The checks of this chapter's stages.

mod answered;
mod binary_iop1;
mod binary_op1;
mod float_add;
mod floor_divmod;
mod long_add;
mod long_compact;
mod number_index;
mod order_of_asking;
