//! The built-in cases for one problem, in the forms that the later stages want. Each is made when it is
//! first needed, and then serves a whole class.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::cases::random::Random;
use super::cases::test_set::{TestFile, assorted_cases};
use super::coverage::{distinguishing_cases, test_set};
use crate::judge::format::Case;
use crate::problem::{Problem, Subtask};

/// `by_size` takes only this many cases from a file. The rest of a long file are more of the same.
const SORTED_FROM_A_FILE: usize = 10_000;

#[derive(Debug)]
pub struct TestSuite {
    pub problem: Problem,
    files: OnceLock<Vec<TestFile>>,
    by_size: OnceLock<Vec<Case>>,
    assorted: OnceLock<Vec<Case>>,
    distinguishing: OnceLock<Vec<Case>>,
}

impl TestSuite {
    pub fn new(problem: &Problem) -> Self {
        let (files, by_size, assorted, distinguishing) = Default::default();
        Self { problem: problem.clone(), files, by_size, assorted, distinguishing }
    }

    /// Makes every form now, for a front end that has time to spare before the first program comes.
    #[cfg(feature = "web")]
    pub fn fill(&self) {
        self.by_size();
        self.assorted();
        self.distinguishing();
    }

    /// The test set of each subtask, the smallest limit first. No file stands twice.
    pub fn files(&self) -> &[TestFile] {
        self.files.get_or_init(|| {
            let mut subtasks = self.problem.subtasks.clone();
            let limits =
                |subtask: &Subtask| (subtask.max_number, subtask.max_games.unwrap_or(usize::MAX));
            subtasks.sort_by_key(limits);
            subtasks.dedup_by_key(|subtask| limits(subtask));
            let set = |&subtask| test_set(&self.problem.format_of(subtask), self.problem.seed);
            distinct(subtasks.iter().flat_map(set))
        })
    }

    pub fn contains(&self, case: &Case) -> bool {
        self.files().iter().any(|file| file.cases.contains(case))
    }

    pub fn inputs(&self) -> Vec<&[Case]> {
        self.files().iter().map(|file| &file.cases[..]).collect()
    }

    /// The cases of the files, smallest first.
    pub fn by_size(&self) -> &[Case] {
        self.by_size.get_or_init(|| {
            let starts =
                self.files().iter().flat_map(|file| file.cases.iter().take(SORTED_FROM_A_FILE));
            let mut cases: Vec<Case> = starts.cloned().collect();
            cases.sort_by_cached_key(|case| (case.size(), case.0.clone()));
            cases.dedup();
            cases
        })
    }

    /// Cases of every family in turn, from another seed than that of the files.
    pub fn assorted(&self) -> &[Case] {
        self.assorted.get_or_init(|| {
            assorted_cases(&self.problem.format, &mut Random::new(!self.problem.seed))
        })
    }

    /// A few dozen cases on which every known mistake shows, smallest first.
    pub fn distinguishing(&self) -> &[Case] {
        self.distinguishing.get_or_init(|| distinguishing_cases(&self.problem.format))
    }
}

/// The files, without any that an earlier one repeats.
pub fn distinct(files: impl IntoIterator<Item = TestFile>) -> Vec<TestFile> {
    let mut seen = HashSet::new();
    files.into_iter().filter(|file| seen.insert(file.fingerprint())).collect()
}
