//! Two numbers on a board, the moves between boards, and Euclid's algorithm.

use std::{fmt, iter, mem};

use dashu_int::UBig;
use dashu_int::ops::DivRemAssign;

use crate::Natural;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player about to move; A in Baekjoon 4342.
    First,
    /// The other player; B in Baekjoon 4342.
    Second,
}

impl Player {
    /// The other player.
    ///
    /// ```
    /// # use euclid_game::Player;
    /// assert_eq!(Player::First.opponent(), Player::Second);
    /// ```
    #[must_use]
    pub fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub(crate) fn first_if(mover_wins: bool) -> Self {
        if mover_wins { Self::First } else { Self::Second }
    }
}

/// `first` or `second`.
impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::First => "first",
            Self::Second => "second",
        })
    }
}

/// The two numbers of a game, in the order given.
///
/// Every pair is a position. One with a zero is a finished game under all rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position([Natural; 2]);

impl Position {
    /// A position from any two numbers. Takes constant time.
    ///
    /// ```
    /// # use euclid_game::{Natural, Position};
    /// let long: Natural = "9".repeat(50).parse()?;
    /// assert_eq!(Position::new(long.clone(), 12).larger(), &long);
    /// # Ok::<(), euclid_game::ParseNaturalError>(())
    /// ```
    pub fn new(a: impl Into<Natural>, b: impl Into<Natural>) -> Self {
        Self([a.into(), b.into()])
    }

    /// Both numbers, in the order given. Takes constant time.
    ///
    /// ```
    /// # use euclid_game::Position;
    /// assert_eq!(Position::new(34, 12).numbers(), &[34.into(), 12.into()]);
    /// ```
    pub fn numbers(&self) -> &[Natural; 2] {
        &self.0
    }

    /// The smaller number. Costs a comparison.
    ///
    /// ```
    /// # use euclid_game::Position;
    /// assert_eq!(Position::new(34, 12).smaller().to_u64(), Some(12));
    /// ```
    pub fn smaller(&self) -> &Natural {
        (&self.0[0]).min(&self.0[1])
    }

    /// The larger number. Costs a comparison.
    ///
    /// ```
    /// # use euclid_game::Position;
    /// assert_eq!(Position::new(34, 12).larger().to_u64(), Some(34));
    /// ```
    pub fn larger(&self) -> &Natural {
        (&self.0[0]).max(&self.0[1])
    }

    /// The quotients of Euclid's algorithm, first to last; none if a number is zero.
    ///
    /// There are at most five for each digit of the smaller number, and all of them cost O(n²).
    ///
    /// ```
    /// # use euclid_game::Position;
    /// let quotients: Vec<_> = Position::new(34, 12).quotients().collect();
    /// assert_eq!(quotients, [2.into(), 1.into(), 5.into()]);
    /// ```
    pub fn quotients(&self) -> impl Iterator<Item = Natural> + use<> {
        self.divisions().map(|division| Natural(division.quotient))
    }

    /// The smaller number, then the larger: the a and b of docs/theory.md.
    pub(crate) fn ordered(&self) -> (&UBig, &UBig) {
        (&self.smaller().0, &self.larger().0)
    }

    pub(crate) fn divisions(&self) -> impl Iterator<Item = Division> + use<> {
        let (a, b) = self.ordered();
        let (mut a, mut b) = (a.clone(), b.clone());
        iter::from_fn(move || {
            if a.is_zero() {
                return None;
            }
            // The longest games are all quotient 1, which a subtraction in place settles.
            b -= &a;
            let quotient = if b < a {
                UBig::ONE
            } else {
                let remainder = b.div_rem_assign(&a);
                mem::replace(&mut b, remainder) + 1u8
            };
            mem::swap(&mut a, &mut b);
            Some(Division { quotient, is_last: a.is_zero() })
        })
    }

    /// The move that takes `multiple` times the smaller number, which must fit, from the larger.
    pub(crate) fn take(&self, multiple: UBig) -> Move {
        let (a, b) = self.ordered();
        let (rest, kept) = (Natural(b - a * &multiple), Natural(a.clone()));
        let leaves = if self.0[0] >= self.0[1] { [rest, kept] } else { [kept, rest] };
        Move { multiple: Natural(multiple), leaves: Self(leaves) }
    }
}

/// Such as `(34, 12)`.
impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("({}, {})", self.0[0], self.0[1]);
        formatter.pad(&text)
    }
}

/// One step of Euclid's algorithm.
#[derive(Debug)]
pub(crate) struct Division {
    pub quotient: UBig,
    /// Whether the division leaves no remainder.
    pub is_last: bool,
}

/// A legal move and its result.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// How many times the smaller number is taken from the larger.
    pub multiple: Natural,
    /// The position afterwards. Each number keeps its place; of equal numbers, the first shrinks.
    pub leaves: Position,
}
