//! Games as two machine words, taken apart into quotients and put together from them.

use crate::{Natural, Position};

pub type Pair = [u64; 2];

pub fn position([a, b]: Pair) -> Position {
    Position::new(a, b)
}

pub fn larger_first([a, b]: Pair) -> Pair {
    [a.max(b), a.min(b)]
}

pub fn quotients(game: Pair) -> Vec<u64> {
    position(game).quotients().filter_map(|quotient| Natural::to_u64(&quotient)).collect()
}

/// The smallest game with these quotients, larger number first, if it fits 64 bits.
pub fn from_quotients(quotients: &[u64]) -> Option<Pair> {
    let step = |[b, a]: Pair, &quotient: &u64| Some([b.checked_mul(quotient)?.checked_add(a)?, b]);
    quotients.iter().try_rfold([1, 0], step)
}

/// The game with its largest quotient as large as keeps both numbers within `bound`.
pub fn with_largest_quotient_raised(game: Pair, bound: u64) -> Option<Pair> {
    let quotients = quotients(game);
    let index = (0..quotients.len()).max_by_key(|&index| quotients[index])?;
    let raised_by = |more: u64| {
        let mut raised = quotients.clone();
        raised[index] += more;
        from_quotients(&raised)
    };
    // Each number grows by the same amount with each step of a quotient.
    let (now, next) = (raised_by(0)?[0], raised_by(1)?[0]);
    raised_by(bound.checked_sub(now)? / (next - now))
}

/// The game that has `run` forced moves and then the quotients of `tail`.
pub fn after_forced_moves(run: usize, tail: &[u64]) -> Option<Pair> {
    from_quotients(&[&vec![1; run], tail].concat())
}

/// How many quotients of 1 the game starts with.
pub fn forced_moves(game: Pair) -> usize {
    quotients(game).iter().take_while(|&&quotient| quotient == 1).count()
}

/// ⌊n/φ⌋, for n up to 2⁶².
pub fn floor_over_phi(n: u64) -> u64 {
    ((5 * u128::from(n).pow(2)).isqrt() as u64 - n) / 2
}
