//! The cases on which one fault can be studied, because no other acts on them.

use super::contrast::Suspect;
use super::profile::CaseProfile;
use crate::judge::format::{Case, Format};

/// The default holds every case.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    /// No number reaches this.
    bound: Option<u64>,
    /// A case is in the scope only if none of these suspects touches it.
    clear_of: Vec<Suspect>,
}

impl Scope {
    pub fn below(&self, bound: u64) -> Self {
        Self { bound: Some(bound), ..self.clone() }
    }

    pub fn clear_of(&self, suspect: &Suspect) -> Self {
        let mut scope = self.clone();
        scope.clear_of.push(suspect.clone());
        scope
    }

    pub fn bound(&self) -> Option<u64> {
        self.bound
    }

    pub fn is_everything(&self) -> bool {
        self.bound.is_none() && self.clear_of.is_empty()
    }

    /// Whether the scope leaves out any games besides the large ones.
    pub fn has_holes(&self) -> bool {
        !self.clear_of.is_empty()
    }

    pub fn max_number(&self, format: &Format) -> u64 {
        self.bound.map_or(u64::MAX, |bound| bound - 1).min(format.judge.max_number)
    }

    pub fn holds(&self, profile: &CaseProfile) -> bool {
        let is_too_large =
            profile.game().zip(self.bound).is_some_and(|(game, bound)| game.large >= bound);
        !is_too_large && !self.clear_of.iter().any(|suspect| suspect.touches(profile))
    }

    /// Whether the case is valid, and within the scope.
    pub fn allows(&self, case: &Case, format: &Format) -> bool {
        format.allows(&case.0)
            && (self.is_everything() || self.holds(&CaseProfile::new(&case.0, format)))
    }
}
