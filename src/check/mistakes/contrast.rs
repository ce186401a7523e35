//! The mistakes that are proved by twins, each with the parameter that was fitted to a program.

use super::difference::Difference;
use super::evidence::Evidence;
use super::profile::CaseProfile;
use super::solver::{Mistake, Solver};
use super::{order, overflow, ratio, search, table};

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

    pub fn touches(self, profile: &CaseProfile) -> bool {
        profile.game().is_some_and(|game| self.difference().touches(game))
    }

    pub fn fits(self, evidence: &Evidence) -> bool {
        evidence.failed.iter().all(|seen| self.touches(&seen.profile))
    }

    /// The contrasts that touch every failure.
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
    pub fn touches(&self, profile: &CaseProfile) -> bool {
        match self {
            Self::Solver(solver) => solver.touches(profile),
            Self::Contrast(contrast) => contrast.touches(profile),
        }
    }
}
