//! What each lost subtask was lost to: a fault of form, or a game of its own.

use super::cases::test_set::TestFile;
use super::mistakes::scope::Scope;
use super::run::first_pass::{self, Purpose};
use super::run::program::Program;
use super::run::standing::{Share, Standing};
use super::run::trial::{Attempt, Trial};
use super::shrink::shrink;
use super::stock::Stock;

/// Runs the lost subtasks again. The trial's reading looks past the program's faults of form.
pub async fn forgive<P: Program>(
    trial: &mut Trial<'_, P>,
    files: &[TestFile],
    purpose: Purpose,
    standings: &mut [Standing],
) -> Result<(), P::Error> {
    let subtasks = &trial.problem.subtasks;
    let may_be_forgiven = |&index: &usize| {
        standings[index].share == Share::Lost && !standings[index].is_out_of_time()
    };
    let open: Vec<usize> = (0..subtasks.len()).filter(may_be_forgiven).collect();
    let is_wanted = |file: &&TestFile| open.iter().any(|&index| subtasks[index].holds(&file.cases));
    let files: Vec<&TestFile> = files.iter().filter(is_wanted).collect();
    let pass = first_pass::run(trial, &files, purpose, None).await?;
    for index in open {
        let (standing, lenient) = (&mut standings[index], &pass.standings[index]);
        if lenient.share == Share::Earned {
            (standing.share, standing.timing) = (Share::OnlyForm, lenient.timing);
        } else {
            *standing = lenient.clone();
        }
    }
    Ok(())
}

/// Makes the failure of each lost subtask small. `smallest` serves wherever it keeps the limits.
pub async fn shrink_failures<P: Program>(
    trial: &mut Trial<'_, P>,
    smallest: &Attempt,
    stock: &Stock,
    standings: &mut [Standing],
) -> Result<(), P::Error> {
    let marks = trial.reading.marks(trial.format, &smallest.cases, &smallest.run);
    let mut found = Vec::from_iter((!marks.passed()).then(|| smallest.clone()));
    for (subtask, standing) in trial.problem.subtasks.iter().zip(standings) {
        let Some(failure) = standing.failure.as_mut().filter(|_| standing.share == Share::Lost)
        else {
            continue;
        };
        if let Some(known) = found.iter().find(|known| subtask.holds(&known.cases)) {
            *failure = known.clone();
            continue;
        }
        // A slow file is itself the evidence, and each step towards a smaller one costs the limit.
        if failure.is_costly() || failure.cases.is_empty() {
            continue;
        }
        let shrunk = shrink(trial, failure.clone(), stock.by_size(), &Scope::default()).await?;
        if subtask.holds(&shrunk.attempt.cases) {
            *failure = shrunk.attempt;
            found.push(failure.clone());
        }
    }
    Ok(())
}
