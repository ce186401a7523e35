//! What a program has been seen to do with each case, over many runs.

use std::collections::{HashMap, HashSet};

use super::program::Ending;
use super::reading::CaseResults;
use crate::check::mistakes::evidence::{Evidence, Failure, Observation, Onset};
use crate::check::mistakes::profile::CaseProfile;
use crate::judge::format::{Case, Format};

/// More cases of one run would tell nothing new, and a run may have a million.
pub const MOST_FROM_A_RUN: usize = 10_000;

#[derive(Clone, Debug, Default)]
pub struct Record {
    observations: Vec<Observation>,
    right: HashSet<Case>,
    failed: HashMap<Case, Failure>,
}

impl Record {
    pub fn observe(
        &mut self,
        cases: &[Case],
        results: &CaseResults,
        ending: Ending,
        format: &Format,
    ) {
        if results.is_whole {
            for (case, &is_right) in cases.iter().zip(&results.are_right).take(MOST_FROM_A_RUN) {
                self.note(case, if is_right { None } else { Some(Failure::Wrong) }, format);
            }
        } else if is_one_case(cases) {
            self.note(&cases[0], Some(failure_of(ending)), format);
        }
    }

    fn note(&mut self, case: &Case, failure: Option<Failure>, format: &Format) {
        let is_new = match failure {
            Some(failure) => self.failed.insert(case.clone(), failure).is_none(),
            None => self.right.insert(case.clone()),
        };
        if is_new {
            let profile = CaseProfile::new(&case.0, format);
            self.observations.push(Observation { case: case.clone(), profile, failure });
        }
    }

    pub fn has_seen(&self, case: &Case) -> bool {
        self.right.contains(case) || self.failed.contains_key(case)
    }

    pub fn has_answered(&self, case: &Case) -> bool {
        self.right.contains(case) || self.failed.get(case) == Some(&Failure::Wrong)
    }

    pub fn has_failed(&self, case: &Case) -> bool {
        self.failed.contains_key(case)
    }

    /// What was seen of the cases that count.
    pub fn evidence<'a>(
        &'a self,
        format: &'a Format,
        onset: Onset,
        counts: impl Fn(&CaseProfile) -> bool,
    ) -> Evidence<'a> {
        let counted = self.observations.iter().filter(|seen| counts(&seen.profile));
        let (failed, right) = counted.partition(|seen| seen.failure.is_some());
        Evidence { format, right, failed, onset }
    }
}

/// Whether the input is one case, given once or many times.
pub fn is_one_case(cases: &[Case]) -> bool {
    cases.first().is_some_and(|first| cases.iter().all(|case| case == first))
}

fn failure_of(ending: Ending) -> Failure {
    match ending {
        Ending::Exit(_) | Ending::Signal(_) | Ending::ThreadLimit => Failure::Crashed,
        Ending::TimeLimit | Ending::Idle | Ending::MemoryLimit => Failure::TooCostly,
        Ending::Success | Ending::OutputLimit | Ending::DiskLimit => Failure::Garbled,
    }
}
