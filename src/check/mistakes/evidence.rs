//! What a program was seen to do with each case: all that a wrong solver is fitted to.

use super::profile::{CaseProfile, Game};
use crate::judge::format::{Case, Format};
use crate::judge::table::Shape;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// The program named the other player.
    Wrong,
    /// The program crashed. This and the next two can be tied to a case only if it was run alone.
    Crashed,
    TooCostly,
    Garbled,
}

#[derive(Clone, Debug)]
pub struct Observation {
    pub case: Case,
    pub profile: CaseProfile,
    pub failure: Option<Failure>,
}

/// How a program comes to want too much time or memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Onset {
    /// One game never ends, while smaller ones cost nothing.
    Sudden,
    /// The program slows down gradually, or it is not known how it slows.
    Gradual,
}

/// A program that is not consistent may have a case in both lists.
#[derive(Debug)]
pub struct Evidence<'a> {
    pub format: &'a Format,
    pub right: Vec<&'a Observation>,
    pub failed: Vec<&'a Observation>,
    pub onset: Onset,
}

impl Evidence<'_> {
    pub fn is_of_single_games(&self) -> bool {
        self.format.shape() == Shape::Game
    }

    pub fn failed_games(&self) -> impl Iterator<Item = &Game> {
        self.failed.iter().filter_map(|seen| seen.profile.game())
    }

    pub fn smallest_failure(&self) -> Option<&Observation> {
        self.failed.iter().copied().min_by_key(|seen| seen.case.size())
    }

    pub fn fails_only_as(&self, kinds: &[Failure]) -> bool {
        self.failed.iter().all(|seen| seen.failure.is_some_and(|failure| kinds.contains(&failure)))
    }

    pub fn ever_fails_as(&self, kind: Failure) -> bool {
        self.failed.iter().any(|seen| seen.failure == Some(kind))
    }
}
