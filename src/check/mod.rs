//! A local judge: run a program on cases aimed at this game, shrink a failure, and say why.
//!
//! It flows one way. Each module imports only those that stand before it here.

pub mod cases;

pub mod mistakes;

pub mod coverage;
pub mod suite;

pub mod run;

pub mod shrink;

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
use investigation::Investigation;
use outcome::{Failed, Finding, Outcome};
use run::first_pass::{self, FirstPass, Purpose};
use run::program::{Program, Progress};
use run::reading::Reading;
use run::subtask_result::SubtaskResult;
use run::trial::{Attempt, Trial, Wait};
use shrink::Shrunk;
use suite::TestSuite;

/// Judges programs on one problem.
#[derive(Debug)]
pub struct Checker<'a> {
    pub problem: &'a Problem,
    pub suite: &'a TestSuite,
    /// A teacher's files, to be run in place of ours. A failure is still studied with ours.
    pub own_tests: Option<&'a [TestFile]>,
    pub purpose: Purpose,
}

#[derive(Debug)]
enum SampleProbe {
    Hang(Shrunk),
    /// The run of the sample, if it ended in time and so need not be repeated.
    Sample(Option<Attempt>),
}

impl Checker<'_> {
    pub fn files(&self) -> &[TestFile] {
        self.own_tests.unwrap_or_else(|| self.suite.files())
    }

    pub async fn judge<P: Program>(&self, program: &P) -> Result<Outcome, P::Error> {
        let mut trial = Trial::new(program, self.problem);
        program.tell(Progress::Running);
        let (mut pass, smallest) = match self.probe_the_sample(&mut trial).await? {
            SampleProbe::Hang(hang) => {
                let failure = Some((0, hang.attempt.clone()));
                (FirstPass { failure, ..FirstPass::lost(self.problem.subtasks.len()) }, Some(hang))
            }
            SampleProbe::Sample(sample) => {
                let files = Vec::from_iter(self.files());
                (first_pass::run(&mut trial, &files, self.purpose, sample).await?, None)
            }
        };
        let investigation = Investigation { files: self.files(), suite: self.suite };
        let (finding, warnings) = match pass.failure {
            None => {
                let cases = self.files().iter().map(|file| file.cases.len()).sum();
                (Finding::Accepted { cases }, investigation.of_a_pass(&trial).await?)
            }
            Some((file, first)) => {
                let (failed, warnings) =
                    investigation.of_a_failure(&mut trial, file, first, smallest).await?;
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

    /// A hang costs the whole time limit twice: when it is met, and when its smallest game is
    /// confirmed. So the sample gets only a fair wait first, where that cannot change the result.
    /// A program that hangs on small games then gets its report in half to two thirds of the time.
    async fn probe_the_sample<P: Program>(
        &self,
        trial: &mut Trial<'_, P>,
    ) -> Result<SampleProbe, P::Error> {
        if self.own_tests.is_some()
            || self.purpose != Purpose::Verdict
            || self.problem.has_subtasks()
        {
            return Ok(SampleProbe::Sample(None));
        }
        let sample = trial.run(&self.files()[0].cases, Wait::Fair).await?;
        if !sample.run.ending.is_late() {
            return Ok(SampleProbe::Sample(Some(sample)));
        }
        if let Some(hang) = shrink::sudden_hang(trial, sample, self.suite.by_size()).await? {
            return Ok(SampleProbe::Hang(hang));
        }
        *trial = trial.afresh();
        Ok(SampleProbe::Sample(None))
    }

    /// Whether anyone will ask what a program would score without its faults of form.
    pub fn weighs_form(&self) -> bool {
        self.purpose == Purpose::Marks || self.problem.form_deduction() < Points::HUNDRED
    }

    async fn settle_subtasks<P: Program>(
        &self,
        trial: &Trial<'_, P>,
        failed: &Failed,
        subtask_results: &mut [SubtaskResult],
    ) -> Result<(), P::Error> {
        let (mut trial, reading) = (trial.continued(), &failed.diagnosis.reading);
        // Each lost subtask is given its cause, which a fault of form would hide.
        if (self.weighs_form() || self.problem.has_subtasks()) && *reading != Reading::default() {
            trial = trial.afresh_reading(reading.clone());
            subtasks::forgive(&mut trial, self.files(), self.purpose, subtask_results).await?;
        }
        if self.problem.has_subtasks() {
            subtasks::shrink_failures(&mut trial, failed.gravest(), self.suite, subtask_results)
                .await?;
        }
        Ok(())
    }
}
