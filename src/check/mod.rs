//! A local judge: run a program on cases aimed at this game, shrink a failure, and say why.

pub mod cases;
pub mod coverage;
pub mod mistakes;
#[cfg(any(feature = "web", test))]
pub mod pasted;
pub mod program;
pub mod report;
pub mod search;

#[cfg(all(test, feature = "cli"))]
mod tests;

use std::time::Duration;

use crate::game::names::named;
use crate::judge::format::{Case, Format};
use cases::test_set::TestFile;
use mistakes::{Diagnosis, Mistake};
use program::{Ending, Program, Stage};
use search::shrink::{Search, shrink};
use search::trial::{Attempt, Trial, Usage};

#[derive(Clone, Copy)]
pub struct Settings {
    pub format: Format,
    pub seed: u64,
    pub time_limit: Duration,
}

impl Settings {
    pub const DEFAULT_SEED: u64 = 4342;
    pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
}

/// Whether the files after a failing one are run too.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    FirstFailure,
    EveryFile,
}

pub struct Outcome {
    pub finding: Finding,
    /// How many files it passed.
    pub passed: usize,
    pub usage: Option<Usage>,
    pub warnings: Vec<Warning>,
}

pub enum Finding {
    Accepted { cases: usize },
    CompileError { message: String },
    Failed { failure: Attempt, search: Search, diagnosis: Option<Diagnosis> },
}

#[derive(Clone, PartialEq)]
pub enum Warning {
    JavaMain,
    /// With the word that gave it away.
    WindowsOnly(String),
    Python2,
    /// With what the compiler said.
    Compiler(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    NotRun,
}

named!(Verdict {
    Accepted: "accepted",
    WrongAnswer: "wrong-answer",
    RuntimeError: "runtime-error",
    TimeLimit: "time-limit",
    MemoryLimit: "memory-limit",
    OutputLimit: "output-limit",
    CompileError: "compile-error",
    NotRun: "not-run",
});

impl Outcome {
    pub fn compile_error(message: String) -> Self {
        let finding = Finding::CompileError { message };
        Self { finding, passed: 0, usage: None, warnings: Vec::new() }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Accepted { .. } => Verdict::Accepted,
            Finding::CompileError { .. } => Verdict::CompileError,
            Finding::Failed { failure, .. } => match failure.run.ending {
                Ending::Success => Verdict::WrongAnswer,
                Ending::Exit(_) | Ending::Signal(_) => Verdict::RuntimeError,
                Ending::TimeLimit | Ending::Idle => Verdict::TimeLimit,
                Ending::MemoryLimit => Verdict::MemoryLimit,
                Ending::OutputLimit => Verdict::OutputLimit,
            },
        }
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        match &self.finding {
            Finding::Failed { diagnosis, .. } => diagnosis.as_ref(),
            Finding::Accepted { .. } | Finding::CompileError { .. } => None,
        }
    }
}

/// Judges `program` on `files`. A failure is then studied with `ours`, the test set of `settings`.
pub async fn judge<P: Program>(
    program: &P,
    settings: &Settings,
    files: &[TestFile],
    ours: &[TestFile],
    extent: Extent,
) -> Result<Outcome, P::Error> {
    let mut trial = Trial::new(program, settings);
    let (passed, failure) = trial.run_files(&inputs(files), extent).await?;
    let finding = match failure {
        None => Finding::Accepted { cases: files.iter().map(|file| file.cases.len()).sum() },
        Some(failure) if failure.cases.is_empty() => {
            Finding::Failed { failure, search: Search::Complete, diagnosis: None }
        }
        Some(first) => {
            program.tell(Stage::Shrinking);
            let ours = inputs(ours);
            let (failure, search) = shrink(&mut trial, first.clone(), &ours).await?;
            program.tell(Stage::Diagnosing);
            let mut diagnosis = mistakes::diagnose(&mut trial, &first, &failure, &ours).await?;
            // A search slows by degrees. One game that never ends, beside quick ones, is a hang.
            let is_hang = search == Search::Complete && failure.run.ending.is_costly();
            diagnosis.take_if(|found| is_hang && found.mistake == Mistake::ExhaustiveSearch);
            Finding::Failed { failure, search, diagnosis }
        }
    };
    Ok(Outcome { finding, passed, usage: Some(trial.usage), warnings: Vec::new() })
}

fn inputs(files: &[TestFile]) -> Vec<&[Case]> {
    files.iter().map(|file| &file.cases[..]).collect()
}
