//! How many games of a rectangle each player wins.

use std::ops::RangeInclusive;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use crate::number::golden::floor_over_phi;
use crate::{Error, Natural, Play, Player, Rules};

/// The games of a rectangle, by winner.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Count {
    /// All the games.
    pub games: Natural,
    /// The games that the first player wins.
    pub first: Natural,
    /// The games that the second player wins.
    pub second: Natural,
}

impl Count {
    /// Like [`Rules::max_digits`], for the bounds of [`Rules::count`].
    pub const MAX_DIGITS: usize = 1_000;
}

impl Rules {
    /// Counts the winners of all games (x, y) with x in `xs` and y in `ys`.
    ///
    /// Takes O(n) steps for bounds of n digits, each a square root and two multiplications.
    ///
    /// # Errors
    /// [`Error::ReversedRange`], [`Error::ZeroInRange`], or [`Error::Uncountable`] unless the
    /// rules are [`Rules::CLASSIC`] or [`Rules::GROSSMAN`].
    ///
    /// ```
    /// # use euclid_game::Rules;
    /// let count = Rules::CLASSIC.count(1..=100, 1..=100)?;
    /// assert_eq!((count.first, count.second), (6242.into(), 3758.into()));
    /// # Ok::<(), euclid_game::Error>(())
    /// ```
    pub fn count<N: Into<Natural>>(
        self,
        xs: RangeInclusive<N>,
        ys: RangeInclusive<N>,
    ) -> Result<Count, Error> {
        let on_diagonal = self.diagonal_winner()?;
        let ((x0, x1), (y0, y1)) = (half_open(xs)?, half_open(ys)?);
        let corner = |x: &UBig, y: &UBig| {
            let off_diagonal = above_ray(x, y) + above_ray(y, x);
            match on_diagonal {
                Player::First => off_diagonal + x.min(y),
                Player::Second => off_diagonal,
            }
        };
        let first = corner(&x1, &y1) + corner(&x0, &y0) - corner(&x0, &y1) - corner(&x1, &y0);
        let games = (x1 - x0) * (y1 - y0);
        Ok(Count { second: Natural(&games - &first), first: Natural(first), games: Natural(games) })
    }

    /// Who wins equal numbers, under the rules that can be counted.
    pub(crate) fn diagonal_winner(self) -> Result<Player, Error> {
        let test = self.ratio_test().filter(|_| self.play == Play::Normal);
        test.map(|test| test.on_equal_numbers).ok_or(Error::Uncountable)
    }
}

/// The number before the range, and its last.
fn half_open(range: RangeInclusive<impl Into<Natural>>) -> Result<(UBig, UBig), Error> {
    let (low, high) = range.into_inner();
    let (low, high) = (low.into().0, high.into().0);
    if low > high {
        Err(Error::ReversedRange)
    } else if low.is_zero() {
        Err(Error::ZeroInRange)
    } else {
        Ok((low - 1u8, high))
    }
}

/// H(x, y): the points (i, j) of [1, x] × [1, y] with j > φi.
fn above_ray(x: &UBig, y: &UBig) -> UBig {
    let k = floor_over_phi(y).min(x.clone());
    y * &k - triangle(&k) - floor_sum(k)
}

/// A(n): the sum of ⌊i/φ⌋ for i from 1 to n, by A(n) = nm − T(m) − A(m) with m = ⌊n/φ⌋.
fn floor_sum(mut n: UBig) -> UBig {
    // The terms alternate in sign, so this is ±A(n) at the end.
    let mut total = IBig::ZERO;
    while !n.is_zero() {
        let m = floor_over_phi(&n);
        total = IBig::from(n * &m - triangle(&m)) - total;
        n = m;
    }
    total.unsigned_abs()
}

fn triangle(n: &UBig) -> UBig {
    (n.sqr() + n) >> 1
}
