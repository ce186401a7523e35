//! Runs the test files, to find which subtasks a program passes.
//!
//! A program that is too slow would cost the whole time limit on a test, and again on the input
//! that its report shows. So a test first gets only part of the limit. If that is not enough, euclid
//! looks for a smaller input that is too slow, and runs the test in full only if there is none.

use std::collections::VecDeque;

use super::cases::test_set::TestFile;
use super::run::program::{Ending, Program};
use super::run::reading::CaseResults;
use super::run::subtask_result::{Share, SubtaskResult, Timing};
use super::run::trial::{Attempt, Trial, Wait, with_margin};
use super::shrink::Shrunk;
use super::shrink::slow_test::{self, SlowTest};
use super::suite::TestSuite;
use crate::judge::format::Case;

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
    suite: Option<&TestSuite>,
) -> Result<FirstPass, P::Error> {
    let subtasks = &trial.problem.subtasks;
    let mut pending = VecDeque::new();
    for (index, file) in files.iter().enumerate() {
        let owners = (0..subtasks.len()).filter(|&it| subtasks[it].holds(&file.cases)).collect();
        pending.push_back(Test { index, cases: &file.cases, owners });
    }
    let subtask_results = vec![SubtaskResult::EARNED; subtasks.len()];
    let pass = FirstPass { passed: 0, subtask_results, failure: None };
    let mut tester = Tester { trial, purpose, suite, pending, unrecorded: Vec::new(), pass };
    while !tester.pending.is_empty() {
        tester.run_to_a_failure().await?;
        // A file outside every subtask's limits earns nothing, but may still be the first failure.
        let pass = &tester.pass;
        tester.pending.retain(|test| pass.failure.is_none() || pass.is_any_open(&test.owners));
    }
    if tester.pass.failure.is_some() {
        tester.record();
    }
    Ok(tester.pass)
}

#[derive(Debug)]
struct Test<'f> {
    index: usize,
    cases: &'f [Case],
    /// The subtasks whose limits it keeps.
    owners: Vec<usize>,
}

#[derive(Debug)]
struct Tester<'t, 'a, 'f, P> {
    trial: &'t mut Trial<'a, P>,
    purpose: Purpose,
    /// While this is set, tests get only part of the limit.
    suite: Option<&'f TestSuite>,
    pending: VecDeque<Test<'f>>,
    /// The runs so far. They are recorded only after a failure, which saves a correct program's time.
    unrecorded: Vec<(&'f [Case], CaseResults, Ending)>,
    pass: FirstPass,
}

impl<P: Program> Tester<'_, '_, '_, P> {
    async fn run_to_a_failure(&mut self) -> Result<(), P::Error> {
        let mut inputs: Vec<&[Case]> = self.pending.iter().map(|test| test.cases).collect();
        let mut wait = if self.suite.is_some() { Wait::Hopeful } else { Wait::Full };
        // The sample runs first and by itself, to show how long the program takes to start.
        if self.suite.is_some() && self.pending[0].index == 0 {
            (inputs, wait) = (vec![inputs[0]], Wait::Fair);
        }
        let runs = self.trial.run_unrecorded(&inputs, wait, |it, _| !it.passed()).await?;
        for (cases, (run, results)) in inputs.into_iter().zip(runs) {
            let mut attempt = Attempt { cases: cases.to_vec(), run, results };
            if let Some(suite) = self.suite.take_if(|_| attempt.run.ending.is_late()) {
                return self.look_into_a_late_test(attempt, suite).await;
            }
            let mut timing = Timing::Clear;
            if self.purpose == Purpose::Score && self.pass.is_any_open(&self.pending[0].owners) {
                timing = confirm_timing(self.trial, &mut attempt).await?;
            }
            self.unrecorded.push((cases, attempt.results.clone(), attempt.run.ending));
            self.finish_the_test(attempt, timing, None);
        }
        Ok(())
    }

    /// The test stays pending unless it is shown to be too slow.
    async fn look_into_a_late_test(
        &mut self,
        late: Attempt,
        suite: &TestSuite,
    ) -> Result<(), P::Error> {
        self.record();
        let found = slow_test::find(self.trial, late, suite).await?;
        // A program that never finishes may only have a fixed cost near the limit.
        let needs_a_repeat = self.purpose == Purpose::Score && !self.trial.has_ever_ended_well();
        if let Some(SlowTest { evidence, smallest }) = found
            && !needs_a_repeat
        {
            self.finish_the_test(evidence, Timing::Clear, Some(smallest));
        }
        Ok(())
    }

    fn finish_the_test(&mut self, attempt: Attempt, timing: Timing, smallest: Option<Shrunk>) {
        let Some(test) = self.pending.pop_front() else { return };
        for subtask in test.owners {
            self.pass.subtask_results[subtask].add(&attempt, timing);
        }
        if attempt.results.passed() {
            self.pass.passed += 1;
        } else if self.pass.failure.is_none() {
            self.pass.failure = Some(FirstFailure { file: test.index, attempt, smallest });
        }
    }

    fn record(&mut self) {
        for (cases, results, ending) in self.unrecorded.drain(..) {
            self.trial.record.observe(cases, &results, ending, self.trial.format);
        }
    }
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
