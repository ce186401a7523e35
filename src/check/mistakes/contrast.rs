//! Mistakes whose answers no solver can foretell, and which are proved by twins.
//!
//! Twins are two games that differ only in the one respect that the mistake is about, such as the
//! order of their numbers. The program must fail on one and pass the other, and do so again when each
//! is run alone. It must also pass every game that the mistake cannot touch.

use super::evidence::Evidence;
use super::solver::{Mistake, Named, Solver};
use super::subject::{Game, Subject};
use super::{order, overflow, ratio, search, table};
use crate::Rules;
use crate::check::cases::random::Random;
use crate::judge::format::Pair;

#[derive(Clone, Copy, Debug)]
pub struct Twins {
    pub failing: Pair,
    pub passing: Pair,
}

pub trait Difference {
    fn mistake(&self) -> &'static Mistake;

    fn touches(&self, game: &Game) -> bool;

    /// The most telling first. `failed` holds games that the program has failed, the surest first.
    fn twins(&self, failed: &[Pair], max: u64, random: &mut Random) -> Vec<Twins>;

    /// At least one in so many of the twins must fail, or else one of them.
    fn fails_one_in(&self) -> Option<usize> {
        None
    }

    fn named(&self, rules: Rules) -> Named {
        self.mistake().named(rules)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contrast {
    Order(order::Misread),
    Blur(ratio::Blur),
    Edge(overflow::Edge),
    Table(table::Table),
    Weight,
}

impl Contrast {
    pub fn difference(&self) -> &dyn Difference {
        match self {
            Self::Order(misread) => misread,
            Self::Blur(blur) => blur,
            Self::Edge(edge) => edge,
            Self::Table(table) => table,
            Self::Weight => &search::Weight,
        }
    }

    pub fn touches(self, subject: &Subject) -> bool {
        subject.game().is_some_and(|game| self.difference().touches(game))
    }

    pub fn fits(self, evidence: &Evidence) -> bool {
        evidence.failed.iter().all(|seen| self.touches(&seen.subject))
    }

    /// Those that touch every failure.
    pub fn all_that_fit(evidence: &Evidence) -> Vec<Self> {
        if evidence.failed.is_empty() || !evidence.is_of_single_games() {
            return Vec::new();
        }
        let mut all = order::MISREADINGS.map(Self::Order).to_vec();
        all.extend(search::Weight::may_explain(evidence).then_some(Self::Weight));
        all.extend(table::Table::fit(evidence).map(Self::Table));
        all.extend(ratio::Blur::fit(evidence).map(Self::Blur));
        all.extend(overflow::Edge::fit(evidence).into_iter().map(Self::Edge));
        all.retain(|contrast| contrast.fits(evidence));
        all
    }
}

/// A mistake in one of the two forms in which it can be proved.
#[derive(Clone, Debug)]
pub enum Suspect {
    Solver(Solver),
    Contrast(Contrast),
}

impl Suspect {
    pub fn mistake(&self) -> &'static Mistake {
        match self {
            Self::Solver(solver) => solver.mistake(),
            Self::Contrast(contrast) => contrast.difference().mistake(),
        }
    }

    /// Whether the mistake may act on the case. Another fault can be studied only where it does not.
    pub fn touches(&self, subject: &Subject) -> bool {
        match self {
            Self::Solver(solver) => solver.touches(subject),
            Self::Contrast(contrast) => contrast.touches(subject),
        }
    }
}

/// The same game with both numbers so many times as large, if they then keep within `max`.
pub fn magnified(game: Pair, times: u64, max: u64) -> Option<Pair> {
    let [a, b] = game.map(|number| number.checked_mul(times).filter(|&product| product <= max));
    Some([a?, b?])
}
