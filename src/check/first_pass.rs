//! Runs the test files, to find which subtasks a program passes.
//!
//! A program that is too slow would cost the whole time limit on a test, and again on the input
//! that its report shows. So a test first gets only part of the limit. If that is not enough, euclid
//! looks for one game that is too slow by itself, and runs the test in full only if there is none.

use super::cases::test_set::TestFile;
use super::run::program::Program;
use super::run::subtask_result::{Share, SubtaskResult, Timing};
use super::run::trial::{Attempt, Trial, Wait, with_margin};
use super::shrink::{self, Shrunk};
use super::suite::TestSuite;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Verdict,
    /// A test that is too slow is repeated alone before it costs points.
    Score,
}

#[derive(Debug)]
pub struct FirstPass {
    /// How many files the program passed.
    pub passed: usize,
    pub subtask_results: Vec<SubtaskResult>,
    pub failure: Option<FirstFailure>,
}

#[derive(Debug)]
pub struct FirstFailure {
    /// The index of the test file.
    pub file: usize,
    pub attempt: Attempt,
    /// The input to show, if it has been found already.
    pub smallest: Option<Shrunk>,
}

/// A file belongs to each subtask whose limits it keeps, and is skipped once all of those are lost.
/// `suite` is given if the files are its own, and may be cut short.
pub async fn run<P: Program>(
    trial: &mut Trial<'_, P>,
    files: &[&TestFile],
    purpose: Purpose,
    mut suite: Option<&TestSuite>,
) -> Result<FirstPass, P::Error> {
    let subtasks = &trial.problem.subtasks;
    let subtasks_of = |file: &&TestFile| -> Vec<usize> {
        (0..subtasks.len()).filter(|&index| subtasks[index].holds(&file.cases)).collect()
    };
    let owners: Vec<Vec<usize>> = files.iter().map(subtasks_of).collect();
    let subtask_results = vec![SubtaskResult::EARNED; subtasks.len()];
    let mut pass = FirstPass { passed: 0, subtask_results, failure: None };
    let (mut pending, mut seen) = (Vec::from_iter(0..files.len()), Vec::new());
    while !pending.is_empty() {
        let mut inputs: Vec<_> = pending.iter().map(|&index| &files[index].cases[..]).collect();
        let mut wait = if suite.is_some() { Wait::Hopeful } else { Wait::Full };
        // The sample runs first and by itself, to show how long the program takes to start.
        if suite.is_some() && pending[0] == 0 {
            (inputs, wait) = (vec![inputs[0]], Wait::Fair);
        }
        for (run, results) in trial.run_unrecorded(&inputs, wait, |it, _| !it.passed()).await? {
            let file = pending[0];
            let mut attempt = Attempt { cases: files[file].cases.clone(), run, results };
            let (mut smallest, mut timing) = (None, Timing::Clear);
            if let Some(suite) = suite.take_if(|_| attempt.run.ending.is_late()) {
                smallest = shrink::slow_game(trial, attempt, suite).await?;
                // A program that never finishes may only have a fixed cost near the limit.
                let needs_a_repeat = purpose == Purpose::Score && !trial.has_ever_ended_well();
                let Some(found) = smallest.as_ref().filter(|_| !needs_a_repeat) else { break };
                attempt = found.attempt.clone();
            } else if purpose == Purpose::Score && pass.is_any_open(&owners[file]) {
                timing = confirm_timing(trial, &mut attempt).await?;
            }
            pending.remove(0);
            for &subtask in &owners[file] {
                pass.subtask_results[subtask].add(&attempt, timing);
            }
            if smallest.is_none() {
                seen.push((file, attempt.results.clone(), attempt.run.ending));
            }
            if attempt.results.passed() {
                pass.passed += 1;
            } else if pass.failure.is_none() {
                pass.failure = Some(FirstFailure { file, attempt, smallest });
            }
        }
        // A file outside every subtask's limits earns nothing, but may still be the first failure.
        pending.retain(|&file| pass.failure.is_none() || pass.is_any_open(&owners[file]));
    }
    if pass.failure.is_some() {
        for (file, results, ending) in seen {
            trial.record.observe(&files[file].cases, &results, ending, trial.format);
        }
    }
    Ok(pass)
}

impl FirstPass {
    fn is_any_open(&self, subtasks: &[usize]) -> bool {
        subtasks.iter().any(|&index| self.subtask_results[index].share == Share::Earned)
    }
}

/// A late run is repeated alone, with a margin. If the repeat keeps the limit, it replaces the run.
async fn confirm_timing<P: Program>(
    trial: &mut Trial<'_, P>,
    attempt: &mut Attempt,
) -> Result<Timing, P::Error> {
    let limit = trial.problem.time_limit;
    if !attempt.run.ending.is_late() {
        let is_close = attempt.results.passed() && with_margin(attempt.run.time) > limit;
        return Ok(if is_close { Timing::Close } else { Timing::Clear });
    }
    if !trial.program.is_timed_as_at_a_judge() {
        return Ok(Timing::Clear);
    }
    let repeat =
        trial.fresh_copy().repeat(&[&attempt.cases], Wait::Generous, |_, _| true).await?.remove(0);
    if !repeat.results.passed() {
        return Ok(Timing::Clear);
    }
    if repeat.run.time > limit {
        return Ok(Timing::Close);
    }
    *attempt = repeat;
    Ok(Timing::Unsteady)
}

impl SubtaskResult {
    fn add(&mut self, attempt: &Attempt, timing: Timing) {
        if self.share != Share::Earned {
            return;
        }
        if attempt.results.passed() {
            self.timing = self.timing.max(timing);
        } else {
            *self = Self { share: Share::Lost, timing, failure: Some(attempt.clone()) };
        }
    }
}
