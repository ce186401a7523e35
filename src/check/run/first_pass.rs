//! The test files themselves: which a program passes, and so which subtasks.

use super::program::{Ending, Program};
use super::reading::CaseResults;
use super::subtask_result::{Share, SubtaskResult, Timing};
use super::trial::{Attempt, Trial, Wait, with_margin};
use crate::check::cases::test_set::TestFile;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// After a failure, only the files of a subtask that can still be won are run.
    Verdict,
    /// Every file is run, but for those of a subtask that ran out of time. A late run is repeated
    /// alone before it costs points.
    Marks,
}

#[derive(Debug)]
pub struct FirstPass {
    /// How many files it passed.
    pub passed: usize,
    /// The result of each subtask.
    pub subtask_results: Vec<SubtaskResult>,
    /// The first run that failed, with the index of its file.
    pub failure: Option<(usize, Attempt)>,
}

impl FirstPass {
    /// The result of a program that fails before it passes any file.
    pub fn lost(subtasks: usize) -> Self {
        Self { passed: 0, subtask_results: vec![SubtaskResult::LOST; subtasks], failure: None }
    }
}

/// A file belongs to each subtask whose limits it keeps. `first` is the run of the first file, if it
/// has been made.
pub async fn run<P: Program>(
    trial: &mut Trial<'_, P>,
    files: &[&TestFile],
    purpose: Purpose,
    mut first: Option<Attempt>,
) -> Result<FirstPass, P::Error> {
    let subtasks = &trial.problem.subtasks;
    let subtasks_of = |file: &&TestFile| -> Vec<usize> {
        (0..subtasks.len()).filter(|&index| subtasks[index].holds(&file.cases)).collect()
    };
    let owners: Vec<Vec<usize>> = files.iter().map(subtasks_of).collect();
    let subtask_results = vec![SubtaskResult::EARNED; subtasks.len()];
    let mut pass = FirstPass { passed: 0, subtask_results, failure: None };
    let mut out_of_time = vec![false; subtasks.len()];
    let mut pending: Vec<usize> = (0..files.len()).collect();
    let mut seen: Vec<(usize, CaseResults, Ending)> = Vec::new();
    while !pending.is_empty() {
        let inputs: Vec<_> = pending.iter().map(|&index| &files[index].cases[..]).collect();
        let runs = match first.take() {
            Some(attempt) => vec![(attempt.run, attempt.results)],
            None => {
                trial.run_unrecorded(&inputs, Wait::Full, |results, _| !results.passed()).await?
            }
        };
        for (index, (run, results)) in pending.drain(..runs.len()).zip(runs) {
            let mut attempt = Attempt { cases: files[index].cases.clone(), run, results };
            let is_at_stake =
                |&subtask: &usize| pass.subtask_results[subtask].share == Share::Earned;
            let mut timing = Timing::Clear;
            if purpose == Purpose::Marks && owners[index].iter().any(is_at_stake) {
                timing = weigh_the_time(trial, &mut attempt).await?;
            }
            for &subtask in &owners[index] {
                pass.subtask_results[subtask].take_in(&attempt, timing);
                out_of_time[subtask] |= attempt.run.ending.is_late();
            }
            seen.push((index, attempt.results.clone(), attempt.run.ending));
            if attempt.results.passed() {
                pass.passed += 1;
            } else if pass.failure.is_none() {
                pass.failure = Some((index, attempt));
            }
        }
        let is_open = |&subtask: &usize| {
            pass.subtask_results[subtask].share == Share::Earned
                || (purpose == Purpose::Marks && !out_of_time[subtask])
        };
        // A file past every subtask's limits earns nothing, but may still be the first failure.
        pending.retain(|&index| pass.failure.is_none() || owners[index].iter().any(is_open));
    }
    if pass.failure.is_some() {
        for (index, results, ending) in seen {
            trial.record.observe(&files[index].cases, &results, ending, trial.format);
        }
    }
    Ok(pass)
}

/// A late run is repeated alone, with a margin. If that keeps the limit, it takes the run's place.
async fn weigh_the_time<P: Program>(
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
    let repeat = trial.afresh().run(&attempt.cases, Wait::Generous).await?;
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
    fn take_in(&mut self, attempt: &Attempt, timing: Timing) {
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
