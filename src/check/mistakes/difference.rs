//! What a mistake supplies if no solver can predict its answers, so that it must be proved by twins.
//!
//! Twins are two games that differ only in the one respect that the mistake is about, such as the
//! order of their numbers. The program must fail on one and pass the other, and do so again when each
//! is run alone. It must also pass every game that the mistake cannot touch.

use super::profile::Game;
use super::solver::{Mistake, Named};
use crate::Rules;
use crate::check::cases::random::Random;
use crate::judge::format::Pair;
use crate::source::code::Code;

#[derive(Clone, Copy, Debug)]
pub struct Twins {
    pub failing: Pair,
    pub passing: Pair,
}

/// How a program failed on a twin.
#[derive(Clone, Copy, Debug)]
pub enum Symptom<'a> {
    /// The program exited with a code that is not 0, and wrote this to stderr.
    Error(&'a str),
    Signal,
    Other,
}

pub trait Difference {
    fn mistake(&self) -> &'static Mistake;

    fn touches(&self, game: &Game) -> bool;

    /// The twins that are likeliest to prove the mistake come first. `failed` holds games that the
    /// program has failed, the surest first.
    fn twins(&self, failed: &[Pair], max: u64, random: &mut Random) -> Vec<Twins>;

    /// At least one in this many of the twins must fail. With `None`, one failure is enough.
    fn fails_one_in(&self) -> Option<usize> {
        None
    }

    /// Whether this mistake can make a program of this code fail in this way.
    fn can_cause(&self, _symptom: Symptom, _code: Option<&Code>) -> bool {
        true
    }

    fn named(&self, rules: Rules) -> Named {
        self.mistake().named(rules)
    }
}

/// The same game with both numbers this many times as large, if they then keep within `max`.
pub fn magnified(game: Pair, times: u64, max: u64) -> Option<Pair> {
    let [a, b] = game.map(|number| number.checked_mul(times).filter(|&product| product <= max));
    Some([a?, b?])
}
