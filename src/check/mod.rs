//! A local judge: run a program on cases aimed at this game, shrink a failure, and say why.
//!
//! It flows one way. Each module imports only those that stand before it here.

pub mod cases;

pub mod mistakes;

pub mod coverage;
pub mod suite;

pub mod run;

pub mod shrink;

pub mod first_pass;

pub mod diagnose;
pub mod facts;

mod locate;
pub mod repair;
mod undefined;

mod subtasks;

pub mod outcome;

pub mod report;

mod investigation;

#[cfg(any(feature = "web", all(test, not(wine))))]
pub mod pasted;

// These tests are too slow under Wine, and touch nothing of the system.
#[cfg(all(test, feature = "cli", not(wine)))]
mod tests;

use crate::problem::Problem;
use crate::problem::points::Points;
use cases::test_set::TestFile;
use diagnose::form::easy_inputs;
use first_pass::Purpose;
use investigation::Investigation;
use outcome::{Failed, Finding, Outcome};
use run::program::{Program, Progress};
use run::reading::Reading;
use run::subtask_result::SubtaskResult;
use run::trial::{Trial, Wait};
use suite::TestSuite;

/// Judges programs on one problem.
#[derive(Debug)]
pub struct Checker<'a> {
    pub problem: &'a Problem,
    pub suite: &'a TestSuite,
    /// A teacher's files, to be run instead of the built-in tests. Those are still used to study a failure.
    pub own_tests: Option<&'a [TestFile]>,
    pub purpose: Purpose,
}

impl Checker<'_> {
    pub fn files(&self) -> &[TestFile] {
        self.own_tests.unwrap_or_else(|| self.suite.files())
    }

    pub async fn judge<P: Program>(&self, program: &P) -> Result<Outcome, P::Error> {
        let mut trial = Trial::new(program, self.problem);
        program.tell(Progress::Running);
        let (files, suite) =
            (Vec::from_iter(self.files()), self.own_tests.is_none().then_some(self.suite));
        let mut pass = first_pass::run(&mut trial, &files, self.purpose, suite).await?;
        let investigation = Investigation { files: self.files(), suite: self.suite };
        let (finding, warnings) = match pass.failure {
            None => {
                let cases = self.files().iter().map(|file| file.cases.len()).sum();
                (Finding::Accepted { cases }, investigation.warnings_for_accepted(&trial).await?)
            }
            Some(failure) => {
                let (failed, warnings) = investigation.explain_failure(&mut trial, failure).await?;
                self.look_for_an_answer(&trial, &failed).await?;
                self.settle_subtasks(&trial, &failed, &mut pass.subtask_results).await?;
                (Finding::Failed(Box::new(failed)), warnings)
            }
        };
        Ok(Outcome {
            finding,
            passed: pass.passed,
            subtask_results: pass.subtask_results,
            has_answered: trial.has_answered(),
            language: program.source().map(|source| source.language),
            usage: Some(trial.usage),
            warnings,
        })
    }

    /// Whether anyone will ask what a program would score without its output format errors.
    pub fn needs_format_score(&self) -> bool {
        self.purpose == Purpose::Score || self.problem.form_deduction() < Points::HUNDRED
    }

    /// A program gets a score only if it answers some game. If it never flushes its output, it
    /// needs a long input to show an answer. If it loses its output in a crash, it needs a short one.
    async fn look_for_an_answer<P: Program>(
        &self,
        trial: &Trial<'_, P>,
        failed: &Failed,
    ) -> Result<(), P::Error> {
        if self.purpose != Purpose::Score || failed.smallest.attempt.is_costly() {
            return Ok(());
        }
        let longest = self.files().iter().rev().max_by_key(|file| file.cases.len());
        let single_games = easy_inputs(trial.format, 1);
        let mut trial = trial.fresh_copy();
        for cases in longest.map(|file| &file.cases).into_iter().chain(&single_games) {
            if trial.has_answered() || trial.run(cases, Wait::Full).await?.is_costly() {
                break;
            }
        }
        Ok(())
    }

    async fn settle_subtasks<P: Program>(
        &self,
        trial: &Trial<'_, P>,
        failed: &Failed,
        subtask_results: &mut [SubtaskResult],
    ) -> Result<(), P::Error> {
        let (mut trial, reading) = (trial.copy_with_record(), &failed.diagnosis.reading);
        // Each lost subtask is given its cause, which an output format error would hide.
        if (self.needs_format_score() || self.problem.has_subtasks())
            && *reading != Reading::default()
        {
            trial = trial.with_reading(reading.clone());
            subtasks::rescore_format_errors(
                &mut trial,
                self.files(),
                self.purpose,
                subtask_results,
            )
            .await?;
        }
        if self.problem.has_subtasks() {
            subtasks::shrink_failures(
                &mut trial,
                failed.scoring_failure(),
                self.suite,
                subtask_results,
            )
            .await?;
        }
        Ok(())
    }
}
