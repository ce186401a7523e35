//! A class as one value, which the command and the page both drive.
//!
//! It names the programs to run and takes their results, so a front end only reads files, runs
//! programs and draws.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::decision::Automatic;
use super::digest::Digest;
use super::files::{FileRef, Files};
use super::fingerprint;
use super::ids::{RowId, SubmissionId};
use super::record::{ProblemSetting, Record, Step};
use super::results::{Results, Tools};
use super::rows::RowBuilder;
use super::rows::programs::Graded;
use super::rows::row::Row;
use super::state::State;
use super::work::{self, Runnable};
use crate::check::cases::test_set::TestFile;
use crate::error::{Error, Result};
use crate::judge::format::{Case, Pair};
use crate::language::Lang;
use crate::problem::values::SourceLanguage;
use crate::source::Source;
use crate::source::project::Project;

#[derive(Debug)]
pub struct Class {
    pub record: Record,
    pub files: Files,
    pub state: State,
    pub results: Results,
}

/// The programs of one submission that are to be run.
#[derive(Debug)]
pub struct Job {
    pub submission: SubmissionId,
    programs: Vec<Runnable>,
}

impl Job {
    #[cfg(feature = "cli")]
    pub fn language(&self) -> Option<SourceLanguage> {
        self.programs.first().map(|program| program.language)
    }
}

/// A front end runs the jobs of each round in turn.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Round {
    /// Runs what has no result, side by side.
    First,
    /// Runs what failed for a cause that may have passed, one at a time. A classmate's program may
    /// have filled the disk for a moment.
    Retry,
}

impl Class {
    /// A class with a problem and nothing else. `secret` must be random.
    pub fn new(secret: String, lang: Lang, problem: ProblemSetting, files: Files) -> Result<Self> {
        let mut record = Record::new(secret, lang);
        record.steps.push(Step { problem: Some(problem), ..Step::default() });
        Self::from_record(record, files, Results::default())
    }

    pub fn from_record(record: Record, files: Files, results: Results) -> Result<Self> {
        let state = State::new(&record.steps, &files)?;
        let mut class = Self { record, files, state, results };
        class.drop_outdated_results();
        Ok(class)
    }

    pub fn row_builder(&self) -> RowBuilder<'_> {
        RowBuilder::new(&self.record, &self.state, &self.results)
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        self.row_builder().rows()
    }

    pub fn languages(&self) -> BTreeSet<SourceLanguage> {
        runnables(&self.state).map(|program| program.language).collect()
    }

    /// A result that another version of one of these tools found is dropped.
    pub fn use_tools(&mut self, tools: Tools) {
        self.results.set_tools(tools);
        self.drop_outdated_results();
    }

    pub fn drop_outdated_results(&mut self) {
        let tests = self.state.setting.tests.as_ref().map_or("", |tests| &tests.digest);
        let problem = Digest::default().with(fingerprint::of_problem(&self.state.problem, None));
        self.results.narrow(problem.with(tests).hex(), runnables(&self.state));
    }

    /// Queues the programs of some rows to be run again.
    pub fn run_again(&mut self, is_wanted: impl Fn(&Row) -> bool) {
        let rows = self.rows();
        let programs = rows.iter().filter(|row| is_wanted(row)).flat_map(|row| &row.programs.all);
        let programs: Vec<Runnable> = programs.flat_map(|it| it.program.runnable.clone()).collect();
        for program in programs {
            self.results.repeat(&program);
        }
    }

    /// Each program comes once, however many students submitted it.
    pub fn jobs(&self, round: Round) -> Vec<Job> {
        let mut wanted = HashSet::new();
        for graded in self.rows().iter().flat_map(|row| &row.programs.all) {
            let is_due = |program: &&Runnable| match round {
                Round::First => self.results.is_due(program),
                Round::Retry => self.results.has_passing_failure(program),
            };
            wanted.extend(graded.program.runnable.iter().filter(is_due).map(|it| &it.hash));
        }
        let mut jobs = Vec::new();
        for submission in &self.state.submissions {
            let programs = submission.programs.iter().flat_map(|program| &program.runnable);
            let programs: Vec<_> = programs.filter(|it| wanted.remove(&it.hash)).cloned().collect();
            if !programs.is_empty() {
                jobs.push(Job { submission: submission.stored.id.clone(), programs });
            }
        }
        jobs
    }

    /// Reads a job's programs into memory.
    pub fn load(&self, job: &Job) -> Vec<(Runnable, Result<Project>)> {
        let Some(submission) = self.state.submission(&job.submission) else { return Vec::new() };
        let loaded = work::load(&submission.stored.entry, &self.files, &self.state.problem);
        let mut projects = Vec::new();
        for program in &job.programs {
            let same = loaded.iter().find(|it| it.program.runnable.as_ref().ok() == Some(program));
            let project = same.and_then(|loaded| loaded.project.clone());
            projects.push((program.clone(), project.ok_or(Error::new(Lang::file_has_changed))));
        }
        projects
    }

    /// A decision that was made before its row's programs had run now gets their score as its basis.
    pub fn settle_awaited_scores(&mut self) {
        let mut seen = self.record.decisions.iter().flat_map(|decision| &decision.seen);
        if seen.all(|basis| basis.automatic != Automatic::Awaited) {
            return;
        }
        let (mut by_row, mut by_work) = (HashMap::<RowId, _>::new(), HashMap::new());
        for row in self.rows() {
            by_work.insert(row.basis.work.clone(), row.basis.automatic);
            by_row.insert(row.id, row.basis);
        }
        for decision in &mut self.record.decisions {
            for seen in decision.seen.iter_mut().filter(|it| it.automatic == Automatic::Awaited) {
                let own = by_row.get(&decision.row).filter(|now| now.work == seen.work);
                let now = own.map(|now| &now.automatic).or(by_work.get(&seen.work));
                seen.automatic = now.copied().unwrap_or(Automatic::Awaited);
            }
        }
    }

    /// The text of a program, which is read again so that the class need not hold it.
    pub fn source(&self, graded: Graded) -> Option<Source> {
        let mut files = graded.submission.stored.entry.files.iter();
        let file = files.find(|file| file.path == graded.program.path)?;
        work::source_of(file, &self.files, &self.state.problem).ok()
    }

    pub fn own_tests(&self) -> Result<Option<Vec<TestFile>>> {
        self.state.setting.tests.as_ref().map(|tests| read_tests(tests, &self.files)).transpose()
    }
}

fn runnables(state: &State) -> impl Iterator<Item = &Runnable> {
    state.submissions.iter().flat_map(|it| &it.programs).flat_map(|program| &program.runnable)
}

pub fn store_tests(tests: &[TestFile], files: &mut Files) -> FileRef {
    let cases = |test: &'_ TestFile| Vec::from_iter(test.cases.iter().map(|case| case.0.to_vec()));
    let json = serde_json::to_vec(&Vec::from_iter(tests.iter().map(cases)));
    files.insert_bytes(json.expect("numbers can be written as JSON"))
}

pub fn read_tests(tests: &FileRef, files: &Files) -> Result<Vec<TestFile>> {
    let stored: Vec<Vec<Vec<Pair>>> = serde_json::from_slice(&files.read(tests)?)
        .map_err(|_| Error::new(Lang::class_file_is_damaged))?;
    let test = |cases: Vec<Vec<Pair>>| {
        TestFile::secret("given", cases.iter().map(|pairs| Case::new(pairs)).collect())
    };
    Ok(stored.into_iter().map(test).collect())
}
