//! Three ways to the winner of the classic game. docs/theory.md has a paragraph for each.

use super::names::named;
use crate::number::natural::{MAX_DIGITS, MAX_DIGITS_BY_DIVISION};
use crate::{Player, Position, Rules};

/// A way to find who wins under classic rules in normal play. All give the same answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The exact integer test against the golden ratio. Costs O(M(n)).
    #[default]
    Ratio,
    /// The first player with a choice wins. Costs O(n) for each forced move, O(n²) at worst.
    Control,
    /// The pass over the quotients from last to first. Costs O(n²).
    Backward,
}

named!(Method { Ratio: "ratio", Control: "control", Backward: "backward" });

impl Method {
    /// Whether there is a choice of method under these rules.
    pub(crate) fn applies_to(rules: Rules) -> bool {
        rules == Rules::CLASSIC
    }

    /// Who wins, for numbers of any size, at the cost that each method states.
    ///
    /// ```
    /// # use euclid_game::{Method, Player, Position};
    /// for method in [Method::Ratio, Method::Control, Method::Backward] {
    ///     assert_eq!(method.winner(&Position::new(15, 24)), Player::Second);
    /// }
    /// ```
    pub fn winner(self, position: &Position) -> Player {
        match self {
            Self::Ratio => Rules::CLASSIC.winner(position),
            Self::Control => by_control(position),
            Self::Backward => by_backward_pass(position),
        }
    }

    /// Like [`Rules::max_digits`], for this method.
    ///
    /// ```
    /// # use euclid_game::Method;
    /// assert_eq!(Method::Backward.max_digits(), 100_000);
    /// ```
    pub fn max_digits(self) -> usize {
        match self {
            Self::Ratio => MAX_DIGITS,
            Self::Control | Self::Backward => MAX_DIGITS_BY_DIVISION,
        }
    }
}

fn by_control(position: &Position) -> Player {
    let mut mover = Player::First;
    for division in position.divisions() {
        let is_forced = division.quotient.is_one() && !division.is_last;
        if !is_forced {
            return mover;
        }
        mover = mover.opponent();
    }
    // There was no division: the game was over before it began.
    Player::Second
}

fn by_backward_pass(position: &Position) -> Player {
    let divisions: Vec<_> = position.divisions().collect();
    let mut mover_wins = false;
    for division in divisions.iter().rev() {
        mover_wins = !division.quotient.is_one() || !mover_wins;
    }
    Player::first_if(mover_wins)
}
