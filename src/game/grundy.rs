//! Grundy values, in closed form.

use dashu_int::UBig;
use dashu_int::ops::{DivRem, UnsignedAbs};

use crate::number::golden::form;
use crate::{Move, Natural, Play, Position, RuleSet, Rules};

impl Rules {
    /// The Grundy value: zero exactly when the player to move loses.
    ///
    /// Costs a few multiplications and divisions; under [`RuleSet::MEuclid`], up to O(n²). Misère
    /// values do not add by XOR: use [`Rules::sum_winner`] for several boards.
    ///
    /// ```
    /// # use euclid_game::{Position, Rules};
    /// assert_eq!(Rules::CLASSIC.grundy(&Position::new(2, 5)), 1.into());
    /// assert_eq!(Rules::GROSSMAN.grundy(&Position::new(2, 5)), 2.into());
    /// ```
    pub fn grundy(self, position: &Position) -> Natural {
        let value = self.set.value(position);
        let is_swapped = self.play == Play::Misere && self.set.is_forced(position);
        Natural(value ^ u8::from(is_swapped))
    }

    /// The move that leaves a position of the given Grundy value. There is never more than one.
    ///
    /// Costs a few calls of [`Rules::grundy`].
    ///
    /// ```
    /// # use euclid_game::{Position, Rules};
    /// // A move can raise the value: this position has value 1.
    /// let position = Position::new(5, 11);
    /// assert_eq!(Rules::CLASSIC.move_to_value(&position, 5).unwrap().leaves, Position::new(5, 1));
    /// assert_eq!(Rules::CLASSIC.move_to_value(&position, 1), None);
    /// ```
    pub fn move_to_value(self, position: &Position, value: impl Into<Natural>) -> Option<Move> {
        let (value, most) = (value.into().0, self.move_count(position).0);
        if most.is_zero() {
            return None;
        }
        let deepest = position.take(most.clone());
        let deepest_value = self.grundy(&deepest.leaves).0;
        if value == deepest_value {
            return Some(deepest);
        }
        // The other moves, from deep to shallow, leave 0, 1, 2, … without the deepest one's value.
        let steps_back = if value < deepest_value { value + 1u8 } else { value };
        (steps_back < most).then(|| position.take(most - steps_back))
    }
}

impl RuleSet {
    /// The Grundy value in normal play.
    pub(crate) fn value(self, position: &Position) -> UBig {
        let (a, b) = position.ordered();
        if a.is_zero() {
            return UBig::ZERO;
        }
        let (q, r) = b.div_rem(a);
        if r.is_zero() {
            return self.moves_on_a_multiple(q);
        }
        let (br, aa) = (b * r, a.sqr());
        let is_exception = match self {
            Self::Classic => !q.is_one() && gap_divides_square(&br, &aa),
            Self::Grossman => false,
            Self::MEuclid => last_quotient_after_run(position, &q).is_some_and(|last| last > q),
        };
        q - u8::from((br < aa) != is_exception)
    }

    /// Whether nobody has a choice from here to the end.
    pub(crate) fn is_forced(self, position: &Position) -> bool {
        let (a, b) = position.ordered();
        if a.is_zero() || a == b {
            return true;
        }
        match self {
            Self::Classic => false,
            Self::Grossman => (a.sqr() % form(a, b).unsigned_abs()).is_zero(),
            Self::MEuclid => last_quotient_after_run(position, &UBig::ONE).is_some(),
        }
    }
}

/// Whether `product − square` divides `square`. The gap is Q, which is never zero.
fn gap_divides_square(product: &UBig, square: &UBig) -> bool {
    let gap = product.max(square) - product.min(square);
    (square % gap).is_zero()
}

/// The last quotient, if all the others equal `q`.
fn last_quotient_after_run(position: &Position, q: &UBig) -> Option<UBig> {
    let run_end =
        position.divisions().find(|division| division.is_last || division.quotient != *q)?;
    run_end.is_last.then_some(run_end.quotient)
}
