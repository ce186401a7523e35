//! Games as two machine words, taken apart into quotients and put together from them.

use std::cmp::Ordering;

use crate::judge::format::Pair;
use crate::number::golden;

pub fn larger_first([a, b]: Pair) -> Pair {
    [a.max(b), a.min(b)]
}

pub fn quotients(game: Pair) -> Vec<u64> {
    positions(game).map(|[b, a]| b / a).collect()
}

/// The positions at which Euclid's algorithm divides, larger number first.
pub fn positions(game: Pair) -> impl Iterator<Item = Pair> {
    let next = |&[b, a]: &Pair| Some([a, b.checked_rem(a)?]);
    std::iter::successors(Some(larger_first(game)), next).take_while(|&[_, a]| a > 0)
}

/// The smallest game with these quotients, larger number first, if it fits 64 bits.
pub fn from_quotients(quotients: &[u64]) -> Option<Pair> {
    let step = |[b, a]: Pair, &quotient: &u64| Some([b.checked_mul(quotient)?.checked_add(a)?, b]);
    quotients.iter().try_rfold([1, 0], step)
}

/// The game that has `run` forced moves and then the quotients of `tail`.
pub fn after_forced_moves(run: usize, tail: &[u64]) -> Option<Pair> {
    from_quotients(&[&vec![1; run], tail].concat())
}

/// ⌊n/φ⌋.
pub fn floor_over_phi(n: u64) -> u64 {
    golden::floor_over_phi(&n.into()).try_into().unwrap_or(n)
}

/// Compares two fractions, each a numerator and a denominator.
pub fn compare_ratios([b, a]: Pair, [d, c]: Pair) -> Ordering {
    (u128::from(b) * u128::from(c)).cmp(&(u128::from(d) * u128::from(a)))
}

/// `n` times a fraction, rounded down, or the largest number if that is less.
pub fn scaled(n: u64, [numerator, denominator]: Pair) -> u64 {
    (u128::from(n) * u128::from(numerator) / u128::from(denominator)).try_into().unwrap_or(u64::MAX)
}

/// The longest game within `max` whose quotients are all `quotient`.
pub fn longest_run_of(quotient: u64, max: u64) -> Pair {
    let runs = (1..).map_while(|length| from_quotients(&vec![quotient; length]));
    runs.take_while(|&[b, _]| b <= max).last().unwrap_or([max, 1])
}
