//! The input to show for a program that needs ever more time or memory as its games grow.
//!
//! The smallest game that is too slow depends on the machine and the minute. So this climbs a
//! fixed ladder, whose rungs lie far enough apart that each run stops on the same one.

use crate::check::cases::numbers::longest_run_of;
use crate::check::cases::test_set::ladder;
use crate::check::mistakes::scope::Scope;
use crate::check::run::program::Program;
use crate::check::run::trial::{Attempt, Trial, Wait};
use crate::judge::format::Case;

/// Each step multiplies the copies of a game by this.
const COPIES_STEP: usize = 4;

/// Gives the first step of the ladder that fails. If none does, the slowest step is repeated until
/// it fails.
pub async fn climb<P: Program>(
    trial: &mut Trial<'_, P>,
    suspect: &Case,
    scope: &Scope,
) -> Result<Option<Attempt>, P::Error> {
    let format = trial.format;
    let rungs: Vec<Case> =
        ladder(format).into_iter().filter(|case| scope.allows(case, format)).collect();
    let passes = run_rungs(trial, &rungs).await?;
    if let Some(failure) = passes.last().filter(|last| !last.results.passed()) {
        return Ok(Some(failure.clone()));
    }
    // Take the simplest game among those that are at least half as slow as the slowest, since
    // times are noisy.
    let most = passes.iter().map(|pass| pass.run.time).max().unwrap_or_default();
    let heaviest = passes.iter().find(|pass| 2 * pass.run.time >= most).map(|pass| &pass.cases[0]);
    let twos = Case::game(longest_run_of(2, format.judge.max_number));
    let twos = Some(&twos).filter(|case| scope.allows(case, format));
    for case in [heaviest, twos, Some(suspect)].into_iter().flatten() {
        let (mut copies, mut inputs) = (1, Vec::new());
        while copies < trial.capacity {
            copies = trial.capacity.min(COPIES_STEP * copies);
            inputs.push(vec![case.clone(); copies]);
        }
        let inputs: Vec<&[Case]> = inputs.iter().map(Vec::as_slice).collect();
        if let Some(failure) = trial.first_failure(&inputs, Wait::Full).await? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

/// The runs up to the first that fails.
pub async fn run_rungs<P: Program>(
    trial: &mut Trial<'_, P>,
    rungs: &[Case],
) -> Result<Vec<Attempt>, P::Error> {
    let inputs: Vec<&[Case]> = rungs.chunks(1).collect();
    trial.run_until(&inputs, Wait::Full, |results, _| !results.passed()).await
}
