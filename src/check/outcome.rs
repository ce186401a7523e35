//! All that a check has found.

use strum::IntoStaticStr;

use super::diagnose::Diagnosis;
use super::facts::Facts;
use super::mistakes::solver::MistakeKind;
use super::repair::Repairs;
use super::run::program::Ending;
use super::run::subtask_result::{Share, SubtaskResult};
use super::run::trace::Trace;
use super::run::trial::{Attempt, Usage};
use super::shrink::Shrunk;
use crate::language::{Lang, Message};
use crate::problem::Problem;
use crate::problem::points::Points;
use crate::problem::values::SourceLanguage;
use crate::source::location::Location;
use crate::source::warning::{Warning, WarningKind};

#[derive(Debug)]
pub struct Outcome {
    pub finding: Finding,
    /// How many files it passed.
    pub passed: usize,
    /// The result of each subtask.
    pub subtask_results: Vec<SubtaskResult>,
    /// Whether the program gave some game an answer that could be read, right or wrong.
    pub has_answered: bool,
    pub language: Option<SourceLanguage>,
    pub usage: Option<Usage>,
    pub warnings: Vec<Warning>,
}

#[derive(Debug)]
pub enum Finding {
    Accepted {
        cases: usize,
    },
    CompileError {
        error: Box<CompileError>,
        /// How the program fails once Visual Studio's own functions are supplied, if it then builds.
        portable: Option<Box<Failed>>,
    },
    Failed(Box<Failed>),
}

#[derive(Clone, Debug)]
pub struct CompileError {
    /// All that the compiler said.
    pub message: Message,
    /// The most informative line of the compiler's message.
    pub summary: Message,
    pub location: Option<Location>,
}

#[derive(Debug)]
pub struct Failed {
    pub smallest: Shrunk,
    pub diagnosis: Diagnosis,
    pub facts: Option<Facts>,
    /// How many games below 100 the program answered, if it answered them all correctly.
    pub correct_small_games: Option<usize>,
    /// The line that is shown to cause the failure: that of a crash, an endless loop, undefined
    /// behaviour or a compiler's warning.
    pub location: Option<Location>,
    /// The lines that print what is no answer.
    pub stray_lines: Vec<usize>,
    /// The lines that the compiler warns of, whether or not one of them is the cause.
    pub warned_lines: Vec<Location>,
    pub trace: Option<Trace>,
    pub repairs: Repairs,
    /// Whether the program passed the judge's sample, so that a judge with weak tests might accept
    /// it.
    pub has_passed_the_sample: bool,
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

impl Failed {
    /// How the run on the input shown ended. A crash after a wrong answer is not that game's doing,
    /// so such a run counts as one that ended well, and the crash is reported apart.
    pub fn ending_for_verdict(&self) -> Ending {
        let attempt = &self.smallest.attempt;
        let is_misjudged = attempt.has_every_answer() && attempt.results.are_right.contains(&false);
        if self.diagnosis.fails_after_the_games && is_misjudged {
            Ending::Success
        } else {
            attempt.run.ending
        }
    }

    /// The failure that costs the points, which is that of a wrong winner if there is one.
    pub fn scoring_failure(&self) -> &Attempt {
        self.diagnosis.failure_behind_format.as_ref().unwrap_or(&self.smallest.attempt)
    }

    /// The facts, unless the program's answers depend on something other than their games.
    pub fn meaningful_facts(&self) -> Option<&Facts> {
        self.facts.as_ref().filter(|_| self.diagnosis.answers_game_by_game())
    }

    /// The line that says most: that of the cause, of a repair, or else of stray output if that
    /// is the fault which the input shows.
    fn main_location(&self) -> Option<Location> {
        let at = |line, cause: fn(Lang) -> String| Location::new(line, Message::new(cause));
        let repair =
            self.repairs.found.first().map(|repair| at(repair.line, Lang::one_change_fixes_it));
        let is_the_cause = self.diagnosis.likely_kind() == Some(MistakeKind::OutputFormat);
        let stray = self.stray_lines.first().filter(|_| is_the_cause);
        let stray = stray.map(|&line| at(line, Lang::prints_no_answer));
        self.location.clone().or(repair).or(stray)
    }
}

impl Outcome {
    pub fn compile_error(error: CompileError, problem: &Problem) -> Self {
        Self {
            finding: Finding::CompileError { error: error.into(), portable: None },
            passed: 0,
            subtask_results: vec![SubtaskResult::LOST; problem.subtasks.len()],
            has_answered: false,
            language: None,
            usage: None,
            warnings: Vec::new(),
        }
    }

    /// Turns the outcome of a build that had Visual Studio's functions supplied into that of the source
    /// as submitted. The source keeps its compile error, which counts as an output format error.
    pub fn with_compile_error(self, error: CompileError) -> Self {
        let portable = match self.finding {
            Finding::Failed(failed) => Some(failed),
            Finding::Accepted { .. } | Finding::CompileError { .. } => None,
        };
        let mut subtask_results = self.subtask_results;
        for result in subtask_results.iter_mut().filter(|result| result.share == Share::Earned) {
            result.share = Share::OnlyForm;
        }
        let finding = Finding::CompileError { error: error.into(), portable };
        Self { finding, subtask_results, passed: 0, usage: None, warnings: Vec::new(), ..self }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Accepted { .. } => Verdict::Accepted,
            Finding::CompileError { .. } => Verdict::CompileError,
            Finding::Failed(failed) => match failed.ending_for_verdict() {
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
            Finding::CompileError { portable, .. } => portable.as_deref(),
            Finding::Accepted { .. } => None,
        }
    }

    /// The points earned in each subtask.
    pub fn points(&self, problem: &Problem) -> Vec<Points> {
        let subtask_results = self.subtask_results.iter().zip(&problem.subtasks);
        subtask_results.map(|(result, subtask)| result.points(subtask, problem)).collect()
    }

    pub fn score(&self, problem: &Problem) -> Points {
        self.points(problem).into_iter().sum()
    }

    /// What the program would score if no output format error counted.
    pub fn winners_score(&self, problem: &Problem) -> Points {
        let subtask_results = self.subtask_results.iter().zip(&problem.subtasks);
        subtask_results
            .filter(|(result, _)| result.share != Share::Lost)
            .map(|(_, subtask)| subtask.points)
            .sum()
    }

    /// The line that says most: that of the error or the failure, or else of a warning.
    pub fn location(&self) -> Option<Location> {
        let warned =
            |kind| self.warnings.iter().find(|warning| warning.kind == kind)?.location.clone();
        let own = match &self.finding {
            Finding::Accepted { .. } => None,
            // An odd space says more than the error that it causes.
            Finding::CompileError { error, .. } => {
                warned(WarningKind::OddSpaces).or(error.location.clone())
            }
            Finding::Failed(failed) => failed.main_location(),
        };
        own.or_else(|| self.warnings.iter().find_map(|warning| warning.location.clone()))
    }
}
