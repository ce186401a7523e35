//! Whether a program answers the same input differently from run to run.

use crate::check::run::program::Program;
use crate::check::run::trial::{Attempt, Patience, Trial};

/// The smallest failure is run twice more, since one game can repeat by chance.
pub async fn is_flaky<P: Program>(
    mut trial: Trial<'_, P>,
    first: &Attempt,
    smallest: &Attempt,
) -> Result<bool, P::Error> {
    let failures: Vec<&Attempt> =
        [first, smallest, smallest].into_iter().filter(|failure| !failure.is_costly()).collect();
    let inputs: Vec<_> = failures.iter().map(|failure| &failure.cases[..]).collect();
    let repeats = trial.run_unrecorded(&inputs, Patience::Full, |_, _| false).await?;
    for (failure, (again, after)) in failures.into_iter().zip(repeats) {
        // Only the answers count: a line that tells the time differs harmlessly.
        let before = trial.reading.marks(trial.format, &failure.cases, &failure.run);
        let answers_differ =
            before.is_whole && after.is_whole && before.are_right != after.are_right;
        if (answers_differ || before.passed() != after.passed()) && !again.ending.is_costly() {
            return Ok(true);
        }
    }
    Ok(false)
}
