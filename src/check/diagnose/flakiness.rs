//! Whether a program answers the same input differently from run to run.

use super::Diagnosis;
use crate::check::mistakes::state::LEFTOVER_STATE;
use crate::check::run::program::Program;
use crate::check::run::reading::Marks;
use crate::check::run::trial::{Attempt, Patience, Trial};
use crate::judge::format::Case;

/// A coin that falls one way seven times in ten does so this often in a row once in 5,000 tries.
const THOROUGH_RUNS: usize = 24;
/// So many of them are offered to the cores at once, between two looks at the time spent.
const RUNS_AT_ONCE: usize = 8;

/// A quick look, which every wrong program gets. The smallest failure is run twice more, since one
/// game can repeat by chance.
pub async fn is_plainly_flaky<P: Program>(
    mut trial: Trial<'_, P>,
    first: &Attempt,
    smallest: &Attempt,
) -> Result<bool, P::Error> {
    let failures: Vec<&Attempt> =
        [first, smallest, smallest].into_iter().filter(|failure| !failure.is_costly()).collect();
    let inputs: Vec<_> = failures.iter().map(|failure| &failure.cases[..]).collect();
    let repeats = trial.run_unrecorded(&inputs, Patience::Full, |_, _| false).await?;
    for (failure, (again, after)) in failures.into_iter().zip(repeats) {
        let before = trial.reading.marks(trial.format, &failure.cases, &failure.run);
        if differ(&before, &after) && !again.ending.is_costly() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A thorough look. A coin that got past the quick one either fits no name or passes for leftover
/// state, so only those two findings pay for it.
pub async fn explains<P: Program>(
    trial: &Trial<'_, P>,
    diagnosis: &Diagnosis,
    shown: &Attempt,
) -> Result<bool, P::Error> {
    let is_in_doubt =
        diagnosis.likely.as_ref().is_none_or(|named| named.mistake == &LEFTOVER_STATE);
    if is_in_doubt && varies(trial.afresh(), &shown.cases).await? {
        return Ok(true);
    }
    match diagnosis.others.iter().find(|fault| fault.named.mistake == &LEFTOVER_STATE) {
        Some(fault) => varies(trial.afresh(), &fault.shown_by).await,
        None => Ok(false),
    }
}

/// A slow program gets fewer runs: no more are begun once they have taken the time limit in all.
async fn varies<P: Program>(mut trial: Trial<'_, P>, cases: &[Case]) -> Result<bool, P::Error> {
    let mut seen: Vec<Marks> = Vec::new();
    while seen.len() < THOROUGH_RUNS && trial.spent < trial.problem.time_limit {
        let inputs = [cases; RUNS_AT_ONCE];
        let repeats =
            trial.run_unrecorded(&inputs, Patience::Full, |_, run| run.ending.is_costly()).await?;
        for (run, marks) in repeats {
            // A run that was stopped tells of a busy machine as much as of the program.
            if run.ending.is_costly() {
                return Ok(false);
            }
            if seen.iter().any(|earlier| differ(earlier, &marks)) {
                return Ok(true);
            }
            seen.push(marks);
        }
    }
    Ok(false)
}

/// Only the answers count: a line that tells the time differs harmlessly.
fn differ(before: &Marks, after: &Marks) -> bool {
    let answers_differ = before.is_whole && after.is_whole && before.are_right != after.are_right;
    answers_differ || before.passed() != after.passed()
}
