//! How much a kernel takes at once.

/// The vector kernels look at this many bytes at once.
pub(in crate::judge) const BLOCK: usize = 64;
/// The most text in a batch. Half as much is a few percent slower, and twice as much would crowd
/// a first-level cache of 32 KiB.
pub(super) const TEXT_BYTES: usize = 8192;
/// The shortest line, `1 1`, takes four bytes.
pub(super) const MAX_GAMES: usize = TEXT_BYTES / 4;
