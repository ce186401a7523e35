//! What each lost subtask was lost to: an output format error, or a game of its own.

use super::cases::test_set::TestFile;
use super::first_pass::{self, Purpose};
use super::mistakes::scope::Scope;
use super::run::program::Program;
use super::run::reading::Terminator;
use super::run::subtask_result::{Share, SubtaskResult};
use super::run::trial::{Attempt, Trial};
use super::shrink::shrink;
use super::suite::TestSuite;

/// Runs the lost subtasks again. The trial's reading looks past the program's output format errors.
pub async fn rescore_format_errors<P: Program>(
    trial: &mut Trial<'_, P>,
    files: &[TestFile],
    purpose: Purpose,
    subtask_results: &mut [SubtaskResult],
) -> Result<(), P::Error> {
    let subtasks = &trial.problem.subtasks;
    let may_be_forgiven = |&index: &usize| {
        let result = &subtask_results[index];
        // A program that hangs on the terminator is in time once that line is left out.
        let may_be_in_time =
            !result.is_out_of_time() || trial.reading.terminator == Terminator::LeftOut;
        result.share == Share::Lost && may_be_in_time
    };
    let open: Vec<usize> = (0..subtasks.len()).filter(may_be_forgiven).collect();
    let is_wanted = |file: &&TestFile| open.iter().any(|&index| subtasks[index].holds(&file.cases));
    let files: Vec<&TestFile> = files.iter().filter(is_wanted).collect();
    let pass = first_pass::run(trial, &files, purpose, None).await?;
    for index in open {
        let (result, lenient) = (&mut subtask_results[index], &pass.subtask_results[index]);
        if lenient.share == Share::Earned {
            (result.share, result.timing) = (Share::OnlyForm, lenient.timing);
        } else {
            *result = lenient.clone();
        }
    }
    Ok(())
}

/// Makes the failure of each lost subtask small. `smallest` serves wherever it keeps the limits.
pub async fn shrink_failures<P: Program>(
    trial: &mut Trial<'_, P>,
    smallest: &Attempt,
    suite: &TestSuite,
    subtask_results: &mut [SubtaskResult],
) -> Result<(), P::Error> {
    let results = trial.reading.results(trial.format, &smallest.cases, &smallest.run);
    let mut found = Vec::from_iter((!results.passed()).then(|| smallest.clone()));
    for (subtask, result) in trial.problem.subtasks.iter().zip(subtask_results) {
        let Some(failure) = result.failure.as_mut().filter(|_| result.share == Share::Lost) else {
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
        let shrunk = shrink(trial, failure.clone(), suite.by_size(), &Scope::default()).await?;
        if subtask.holds(&shrunk.attempt.cases) {
            *failure = shrunk.attempt;
            found.push(failure.clone());
        }
    }
    Ok(())
}
