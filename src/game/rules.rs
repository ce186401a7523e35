//! Which moves are legal, and who wins when none is left.

use dashu_int::UBig;
use dashu_int::ops::DivRem;

use super::names::named;
use crate::number::natural::{MAX_DIGITS, MAX_DIGITS_BY_DIVISION};
use crate::{Error, Move, Natural, Position};

/// When the game ends. A move always takes a positive multiple of the smaller number from the larger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// The game ends when a number is zero.
    #[default]
    Classic,
    /// The game ends when the numbers are equal; nobody may make a zero.
    Grossman,
    /// The game ends when one number divides the other.
    MEuclid,
}

named!(RuleSet { Classic: "classic", Grossman: "grossman", MEuclid: "m-euclid" });

/// Whether the last move wins or loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Play {
    /// Whoever moves last wins.
    #[default]
    Normal,
    /// Whoever moves last loses.
    Misere,
}

/// A rule set and a kind of play: all that is needed to ask about a [`Position`].
///
/// The methods take numbers of any size, and none searches a game tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// When the game ends.
    pub set: RuleSet,
    /// Whether the last move wins or loses.
    pub play: Play,
}

impl Rules {
    /// Whoever makes a zero wins: the judges' game, and the default.
    pub const CLASSIC: Self = Self::new(RuleSet::Classic, Play::Normal);
    /// Whoever makes the numbers equal wins.
    pub const GROSSMAN: Self = Self::new(RuleSet::Grossman, Play::Normal);
    /// Whoever makes one number divide the other wins.
    pub const M_EUCLID: Self = Self::new(RuleSet::MEuclid, Play::Normal);

    /// Any rule set with either kind of play.
    ///
    /// ```
    /// # use euclid_game::{Play, Player, Position, RuleSet, Rules};
    /// let misere = Rules::new(RuleSet::Classic, Play::Misere);
    /// assert_eq!(misere.winner(&Position::new(7, 7)), Player::Second);
    /// ```
    pub const fn new(set: RuleSet, play: Play) -> Self {
        Self { set, play }
    }

    /// The most digits in a number that is still answered in seconds.
    ///
    /// [`judge::Solver`](crate::judge::Solver) refuses longer ones; the methods here only take longer.
    ///
    /// ```
    /// # use euclid_game::Rules;
    /// assert_eq!(Rules::CLASSIC.max_digits(), 10_000_000);
    /// assert_eq!(Rules::M_EUCLID.max_digits(), 100_000);
    /// ```
    pub fn max_digits(self) -> usize {
        match self.set {
            RuleSet::Classic | RuleSet::Grossman => MAX_DIGITS,
            RuleSet::MEuclid => MAX_DIGITS_BY_DIVISION,
        }
    }

    /// How many moves are legal: the multiples from 1 to this. Zero means that the game is over.
    ///
    /// Costs one division.
    ///
    /// ```
    /// # use euclid_game::{Position, Rules};
    /// let position = Position::new(12, 4);
    /// assert_eq!(Rules::CLASSIC.move_count(&position), 3.into());
    /// assert_eq!(Rules::GROSSMAN.move_count(&position), 2.into());
    /// assert_eq!(Rules::M_EUCLID.move_count(&position), 0.into());
    /// ```
    pub fn move_count(self, position: &Position) -> Natural {
        let (a, b) = position.ordered();
        if a.is_zero() {
            return Natural::default();
        }
        let (q, r) = b.div_rem(a);
        Natural(if r.is_zero() { self.set.moves_on_a_multiple(q) } else { q })
    }

    /// Whether no move is left. Costs one division.
    ///
    /// ```
    /// # use euclid_game::{Position, Rules};
    /// assert!(Rules::GROSSMAN.is_over(&Position::new(7, 7)));
    /// assert!(!Rules::CLASSIC.is_over(&Position::new(7, 7)));
    /// ```
    pub fn is_over(self, position: &Position) -> bool {
        self.move_count(position).0.is_zero()
    }

    /// The legal moves, from multiple 1 up. Each is made when asked for, at the cost of a multiplication.
    ///
    /// ```
    /// # use euclid_game::{Position, Rules};
    /// let moves = Rules::CLASSIC.moves(&Position::new(34, 12));
    /// let left: Vec<_> = moves.map(|played| played.leaves.to_string()).collect();
    /// assert_eq!(left, ["(22, 12)", "(10, 12)"]);
    /// ```
    pub fn moves(self, position: &Position) -> impl Iterator<Item = Move> + use<> {
        let (most, position) = (self.move_count(position).0, position.clone());
        std::iter::successors(Some(UBig::ONE), |multiple| Some(multiple + 1u8))
            .take_while(move |multiple| *multiple <= most)
            .map(move |multiple| position.take(multiple))
    }

    /// Takes `multiple` times the smaller number from the larger.
    ///
    /// Costs a division and a multiplication.
    ///
    /// # Errors
    /// [`Error::GameOver`] or [`Error::IllegalMultiple`].
    ///
    /// ```
    /// # use euclid_game::{Position, Rules};
    /// let position = Position::new(34, 12);
    /// assert_eq!(Rules::CLASSIC.make_move(&position, 1)?.leaves, Position::new(22, 12));
    /// assert!(Rules::CLASSIC.make_move(&position, 3).is_err());
    /// # Ok::<(), euclid_game::Error>(())
    /// ```
    pub fn make_move(
        self,
        position: &Position,
        multiple: impl Into<Natural>,
    ) -> Result<Move, Error> {
        let (multiple, most) = (multiple.into(), self.move_count(position));
        if most.0.is_zero() {
            Err(Error::GameOver)
        } else if multiple.0.is_zero() || multiple > most {
            Err(Error::IllegalMultiple { most })
        } else {
            Ok(position.take(multiple.0))
        }
    }
}

impl RuleSet {
    /// The legal moves when the larger number is exactly `q` ≥ 1 times the smaller.
    pub(crate) fn moves_on_a_multiple(self, q: UBig) -> UBig {
        match self {
            Self::Classic => q,
            Self::Grossman => q - 1u8,
            Self::MEuclid => UBig::ZERO,
        }
    }
}
