//! Random numbers that are the same on every platform.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::numbers::scaled;
use crate::judge::format::Pair;

#[derive(Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number from 1 to `max`.
    pub fn roll(&mut self, max: u64) -> u64 {
        1 + self.0.next_u64() % max.max(1)
    }

    /// A number from 1 to `max`, with every count of bits about as likely.
    pub fn any_length(&mut self, max: u64) -> u64 {
        let shift = self.roll(u64::from(max.max(1).ilog2()) + 1) - 1;
        self.roll(max >> shift)
    }

    pub fn either_order(&mut self, [a, b]: Pair) -> Pair {
        if self.roll(2) == 1 { [a, b] } else { [b, a] }
    }

    /// A game whose larger number is above `low` and at most `high`, and whose first move is forced.
    pub fn forced_game(&mut self, low: u64, high: u64) -> Pair {
        let larger = low + self.roll(high.saturating_sub(low));
        // The smaller number is a half to three quarters of the larger, where either player may
        // win.
        let smaller = scaled(larger, [500 + self.roll(250), 1000]);
        self.either_order([smaller, larger])
    }
}
