//! The checks of this chapter's stages.
