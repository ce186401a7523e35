//! The winner of one board, and the move that wins.

use crate::number::golden::exceeds_phi;
use crate::{Move, Play, Player, Position, RuleSet, Rules};

impl Rules {
    /// Who wins with best play. A finished game goes to the second player, or in misère play the first.
    ///
    /// Costs O(M(n)) under classic rules and in normal Grossman play, otherwise one [`Rules::grundy`].
    ///
    /// ```
    /// # use euclid_game::{Player, Position, Rules};
    /// assert_eq!(Rules::CLASSIC.winner(&Position::new(7, 7)), Player::First);
    /// assert_eq!(Rules::GROSSMAN.winner(&Position::new(7, 7)), Player::Second);
    /// ```
    pub fn winner(self, position: &Position) -> Player {
        let (a, b) = position.ordered();
        match self.ratio_test() {
            Some(test) if !a.is_zero() && a == b => test.on_equal_numbers,
            Some(_) if !a.is_zero() => Player::first_if(exceeds_phi(a, b)),
            _ => Player::first_if(!self.grundy(position).0.is_zero()),
        }
    }

    /// The one move that wins, unless the player to move loses or the game is over.
    ///
    /// Costs a division and one [`Rules::winner`].
    ///
    /// ```
    /// # use euclid_game::{Position, Rules};
    /// let best = Rules::CLASSIC.winning_move(&Position::new(25, 7)).unwrap();
    /// assert_eq!((best.multiple, best.leaves), (2.into(), Position::new(11, 7)));
    /// assert_eq!(Rules::CLASSIC.winning_move(&Position::new(15, 24)), None);
    /// ```
    pub fn winning_move(self, position: &Position) -> Option<Move> {
        let most = self.move_count(position).0;
        if most.is_zero() {
            return None;
        }
        let deepest = position.take(most.clone());
        if self.winner(&deepest.leaves) == Player::Second {
            return Some(deepest);
        }
        // Stopping one short makes the opponent hand that won position back.
        (!most.is_one()).then(|| position.take(most - 1u8))
    }

    /// Present for the rules under which the player to move wins unequal numbers exactly when b/a > φ.
    pub(crate) fn ratio_test(self) -> Option<RatioTest> {
        let on_equal_numbers = match (self.set, self.play) {
            (RuleSet::Classic, Play::Normal) => Player::First,
            (RuleSet::Classic, Play::Misere) | (RuleSet::Grossman, Play::Normal) => Player::Second,
            (RuleSet::Grossman, Play::Misere) | (RuleSet::MEuclid, _) => return None,
        };
        Some(RatioTest { on_equal_numbers })
    }
}

/// The only thing in which the rules that the golden ratio decides differ.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RatioTest {
    pub on_equal_numbers: Player,
}
