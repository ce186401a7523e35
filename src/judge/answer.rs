//! A solved case, for callers who write their own output.

use crate::{Count, Player, Position};

/// One case of the input and its result. See [`Solver::render`](super::Solver::render).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// One game.
    #[non_exhaustive]
    Game {
        /// The game's two numbers.
        position: Position,
        /// Who wins it.
        winner: Player,
    },
    /// Several boards played at once.
    #[non_exhaustive]
    Sum {
        /// The boards, in order.
        boards: Vec<Position>,
        /// Who wins the sum.
        winner: Player,
    },
    /// A rectangle of games.
    Count(Count),
}

pub(super) type Render<'a> = dyn Fn(&Answer, &mut Vec<u8>) + Send + Sync + 'a;

/// Writes what the [`Render`] would for these games, whose numbers are positive and fit a word.
pub(crate) type RenderWords = fn(&[[u64; 2]], &mut Vec<u8>);
