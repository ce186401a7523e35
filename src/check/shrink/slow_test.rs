//! Decides a test that was stopped before the full limit, without waiting for the test itself.

use super::{Search, Shrinker, Shrunk, confirmed, gradual, hang_on_the_easiest, slow};
use crate::check::cases::test_set::ladder;
use crate::check::mistakes::scope::Scope;
use crate::check::run::program::{Ending, Program};
use crate::check::run::trial::{Attempt, QUICK_CASES, Trial, Wait};
use crate::check::suite::TestSuite;
use crate::judge::format::Case;

/// If a quarter of a test exceeds the limit, the whole test is too slow by a wide margin.
const PART_OF_A_SLOW_TEST: usize = 4;

#[derive(Debug)]
pub struct SlowTest {
    /// A run that exceeded the full limit on an input smaller than the test.
    pub evidence: Attempt,
    /// The input to show.
    pub smallest: Shrunk,
}

/// Looks for a smaller input that exceeds the full limit: a hang, one game of the tests, or a part
/// of this test.
pub async fn find<P: Program>(
    trial: &mut Trial<'_, P>,
    late: Attempt,
    suite: &TestSuite,
) -> Result<Option<SlowTest>, P::Error> {
    let (record, usage) = (trial.record.clone(), trial.usage);
    let largest = late.cases.iter().map(Case::largest_number).max().unwrap_or_default();
    let found = find_slow_input(trial, late, largest, suite).await?.filter(|found| {
        let is_within = found.evidence.cases.iter().all(|case| case.largest_number() <= largest);
        is_within && found.evidence.is_costly()
    });
    if found.is_none() {
        // The short waits prove nothing about a program that may yet pass.
        (trial.record, trial.usage) = (record, usage);
    }
    Ok(found)
}

async fn find_slow_input<P: Program>(
    trial: &mut Trial<'_, P>,
    late: Attempt,
    largest: u64,
    suite: &TestSuite,
) -> Result<Option<SlowTest>, P::Error> {
    let shown = |smallest: Shrunk| SlowTest { evidence: smallest.attempt.clone(), smallest };
    if let Some(hang) = hang_on_the_easiest(trial, suite.by_size()).await? {
        return Ok(Some(shown(hang)));
    }
    let may_be_slow_to_start =
        trial.limits(Wait::Short, 1).time >= late.run.time && late.run.ending != Ending::Idle;
    if may_be_slow_to_start || was_on_pace(trial, &late).await? {
        return Ok(None);
    }
    let (test, everything) = (late.cases.clone(), Scope::default());
    let smallest = Shrinker::shrink(trial, late, suite.by_size(), &everything).await?;
    if let Some(hang) = confirmed(trial, &smallest).await? {
        return Ok(Some(shown(hang)));
    }
    if !smallest.attempt.is_costly() || test.len() <= QUICK_CASES {
        return Ok(None);
    }
    let mut rungs = ladder(trial.format);
    rungs.retain(|rung| rung.largest_number() <= largest && suite.contains(rung));
    if let Some(attempt) = slow::run_rungs(trial, &rungs).await?.pop_if(|it| !it.results.passed()) {
        return Ok(Some(shown(Shrunk { attempt, search: Search::Gradual })));
    }
    let evidence = trial.run(&part_of(&test), Wait::Full).await?;
    if !evidence.run.ending.is_late() {
        return Ok(None);
    }
    let smallest = gradual(trial, &smallest, evidence.clone(), &everything).await?;
    Ok(Some(SlowTest { evidence, smallest }))
}

/// Whether the program was answering fast enough to finish within the limit. A program that hangs
/// may have printed as many answers, so some of the answered cases are run again and timed.
async fn was_on_pace<P: Program>(
    trial: &mut Trial<'_, P>,
    late: &Attempt,
) -> Result<bool, P::Error> {
    let answered = &late.cases[..late.results.right_from_the_start()];
    let is_fast_enough =
        late.run.time * late.cases.len() as u32 <= trial.problem.time_limit * answered.len() as u32;
    if answered.len() <= QUICK_CASES || !is_fast_enough {
        return Ok(false);
    }
    let part = trial.run(&part_of(answered), Wait::Hopeful).await?;
    let work = part.run.time.saturating_sub(trial.start_up());
    Ok(2 * PART_OF_A_SLOW_TEST as u32 * work >= late.run.time)
}

fn part_of(cases: &[Case]) -> Vec<Case> {
    cases.iter().step_by(PART_OF_A_SLOW_TEST).cloned().collect()
}
