//! What a program has been seen to do with each case.

use std::collections::{HashMap, HashSet};

use crate::check::program::Ending;
use crate::check::search::trial::Attempt;
use crate::judge::format::Case;

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    /// It named the other player.
    Wrong,
    /// The rest are seen only when it is given no other case.
    Crashed,
    TooCostly,
    Garbled,
}

/// A program that is not consistent may have a case in both.
#[derive(Default)]
pub struct Evidence {
    pub right: HashSet<Case>,
    pub failed: HashMap<Case, Failure>,
}

impl Evidence {
    pub fn observe(&mut self, attempt: &Attempt) {
        if attempt.marks.is_whole {
            for (case, &is_right) in attempt.cases.iter().zip(&attempt.marks.are_right) {
                if is_right {
                    self.right.insert(case.clone());
                } else {
                    self.failed.insert(case.clone(), Failure::Wrong);
                }
            }
        } else if let Some(case) = attempt.cases.first().filter(|_| attempt.is_of_one_case()) {
            let failure = match attempt.run.ending {
                Ending::Exit(_) | Ending::Signal(_) => Failure::Crashed,
                Ending::TimeLimit | Ending::Idle | Ending::MemoryLimit => Failure::TooCostly,
                Ending::Success | Ending::OutputLimit => Failure::Garbled,
            };
            self.failed.insert(case.clone(), failure);
        }
    }

    pub fn has_seen(&self, case: &Case) -> bool {
        self.right.contains(case) || self.failed.contains_key(case)
    }

    pub fn fails_only_as(&self, kinds: &[Failure]) -> bool {
        self.failed.values().all(|failure| kinds.contains(failure))
    }
}
