//! All that a check has found.

use strum::IntoStaticStr;

use super::diagnose::Diagnosis;
use super::repair::Repair;
use super::run::program::{Ending, Location};
use super::run::subtask_result::{Share, SubtaskResult};
use super::run::trace::Trace;
use super::run::trial::Usage;
use super::shrink::Shrunk;
use crate::language::{Lang, Message};
use crate::problem::Problem;
use crate::problem::points::Points;
use crate::problem::values::SourceLanguage;

#[derive(Debug)]
pub struct Outcome {
    pub finding: Finding,
    /// How many files it passed.
    pub passed: usize,
    /// One for each subtask.
    pub subtask_results: Vec<SubtaskResult>,
    /// Whether it gave some game an answer that could be read, right or wrong.
    pub has_answered: bool,
    pub language: Option<SourceLanguage>,
    pub usage: Option<Usage>,
    pub warnings: Vec<Warning>,
}

#[derive(Debug)]
pub enum Finding {
    Accepted { cases: usize },
    CompileError(CompileError),
    Failed(Box<Failed>),
}

#[derive(Clone, Debug)]
pub struct CompileError {
    /// All that the compiler said.
    pub message: Message,
    /// The one line of it that says most.
    pub summary: Message,
    pub location: Option<Location>,
}

#[derive(Debug)]
pub struct Failed {
    pub smallest: Shrunk,
    pub diagnosis: Diagnosis,
    /// Of a crash on the input shown, or of a loop that never ends on it.
    pub location: Option<Location>,
    pub trace: Option<Trace>,
    /// Each is of another line.
    pub repairs: Vec<Repair>,
    /// Whether it passed the judge's sample, so that a judge with weak tests might accept it.
    pub has_passed_the_sample: bool,
}

/// Something to know of a program, whatever its verdict.
#[derive(Clone, Debug)]
pub struct Warning {
    pub kind: WarningKind,
    pub advice: Message,
    pub location: Option<Location>,
    /// A tool's own lines, which follow the advice.
    pub quoted: Option<String>,
    /// Those of a compiler's warnings that tell of a line which does not do what it seems to. They are
    /// unknown for a language whose warnings we cannot tell apart.
    pub telling: Option<Vec<Location>>,
}

impl Warning {
    pub fn new(kind: WarningKind, advice: impl Fn(Lang) -> String) -> Self {
        Self { kind, advice: Message::new(advice), location: None, quoted: None, telling: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum WarningKind {
    JavaMain,
    WindowsOnly,
    #[strum(serialize = "python-2")]
    Python2,
    CompilerWarning,
    UndefinedBehaviour,
    OddSpaces,
    OldCompiler,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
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

impl Outcome {
    pub fn compile_error(error: CompileError, problem: &Problem) -> Self {
        Self {
            finding: Finding::CompileError(error),
            passed: 0,
            subtask_results: vec![SubtaskResult::LOST; problem.subtasks.len()],
            has_answered: false,
            language: None,
            usage: None,
            warnings: Vec::new(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Accepted { .. } => Verdict::Accepted,
            Finding::CompileError(_) => Verdict::CompileError,
            Finding::Failed(failed) => match failed.smallest.attempt.run.ending {
                Ending::Success => Verdict::WrongAnswer,
                Ending::Exit(_) | Ending::Signal(_) | Ending::ThreadLimit => Verdict::RuntimeError,
                Ending::TimeLimit | Ending::Idle => Verdict::TimeLimit,
                Ending::MemoryLimit => Verdict::MemoryLimit,
                Ending::OutputLimit | Ending::DiskLimit => Verdict::OutputLimit,
            },
        }
    }

    pub fn failed(&self) -> Option<&Failed> {
        match &self.finding {
            Finding::Failed(failed) => Some(failed),
            Finding::Accepted { .. } | Finding::CompileError(_) => None,
        }
    }

    /// For each subtask.
    pub fn points(&self, problem: &Problem) -> Vec<Points> {
        let subtask_results = self.subtask_results.iter().zip(&problem.subtasks);
        subtask_results.map(|(result, subtask)| result.points(subtask, problem)).collect()
    }

    pub fn score(&self, problem: &Problem) -> Points {
        self.points(problem).into_iter().sum()
    }

    /// What it would score if no fault of form counted.
    pub fn winners_score(&self, problem: &Problem) -> Points {
        let subtask_results = self.subtask_results.iter().zip(&problem.subtasks);
        subtask_results
            .filter(|(result, _)| result.share != Share::Lost)
            .map(|(_, subtask)| subtask.points)
            .sum()
    }

    /// The line that says most: that of a crash, of a repair, or else of a warning.
    pub fn location(&self) -> Option<Location> {
        if let Some(Failed { location: None, repairs, .. }) = self.failed()
            && let Some(repair) = repairs.first()
        {
            return Some(Location::new(repair.line, Message::new(Lang::one_change_mends_it)));
        }
        let warned =
            |kind| self.warnings.iter().find(|warning| warning.kind == kind)?.location.as_ref();
        let own = match &self.finding {
            Finding::Accepted { .. } => None,
            // An odd space says more than the error that it causes.
            Finding::CompileError(error) => {
                warned(WarningKind::OddSpaces).or(error.location.as_ref())
            }
            Finding::Failed(failed) => failed.location.as_ref(),
        };
        own.or_else(|| self.warnings.iter().find_map(|warning| warning.location.as_ref())).cloned()
    }
}
