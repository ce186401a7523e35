//! How much a kernel takes at once.

/// The vector kernels look at this many bytes at once.
pub(in crate::judge) const BLOCK: usize = 64;
/// The most text in a batch.
pub(super) const TEXT_BYTES: usize = 4096;
/// The shortest line, `1 1`, takes four bytes.
pub(super) const MAX_GAMES: usize = TEXT_BYTES / 4;
