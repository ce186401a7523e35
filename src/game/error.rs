//! Requests that have no answer.

use crate::Natural;

/// A move or a count that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no move to make.
    #[error("the game is over")]
    GameOver,
    /// The multiple is zero or too large.
    #[error("the multiple must be from 1 to {most}")]
    #[non_exhaustive]
    IllegalMultiple {
        /// The largest legal multiple.
        most: Natural,
    },
    /// A range starts above its end.
    #[error("a range is reversed: its low end comes first")]
    ReversedRange,
    /// A range starts at zero.
    #[error("a range starts at zero, but the numbers of a game are positive")]
    ZeroInRange,
    /// No counting formula is known for these rules.
    #[error("games can be counted only under classic or grossman rules, in normal play")]
    Uncountable,
}
