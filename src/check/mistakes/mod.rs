//! Names what is wrong with a program, but only when the name can be put to the test and holds.

mod advice;
pub mod cost;
pub mod evidence;
mod overflow;
pub mod prediction;
mod ratio;
pub mod slips;
pub mod solver;
pub mod subject;

use super::Extent;
use super::cases::test_set::plain_case;
use super::coverage::telling_cases;
use super::program::{Ending, Program};
use super::search::reading::{Reading, lines};
use super::search::shrink::{FEW_CASES, shrink};
use super::search::trial::{Attempt, Patience, Trial};
use crate::game::names::named;
use crate::judge::format::{Case, Format};
use evidence::Evidence;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    SwappedWinners,
    ConstantAnswer,
    StepParity,
    FirstQuotientOnly,
    EqualNumbers,
    ChoiceThreshold,
    AssumesOrder,
    TextOrder,
    StepLimit,
    FloatRatio,
    Overflow,
    TableTooSmall,
    ExhaustiveSearch,
    FirstCaseOnly,
    LeftoverState,
    Flaky,
    /// This and the rest are slips of form.
    NoOutput,
    LetterCase,
    Spacing,
    Prompt,
    OtherJudge,
    Misspelling,
    AnswersTerminator,
    ExitCode,
}

named!(Mistake {
    SwappedWinners: "swapped-winners",
    ConstantAnswer: "constant-answer",
    StepParity: "step-parity",
    FirstQuotientOnly: "first-quotient-only",
    EqualNumbers: "equal-numbers",
    ChoiceThreshold: "choice-threshold",
    AssumesOrder: "assumes-order",
    TextOrder: "text-order",
    StepLimit: "step-limit",
    FloatRatio: "float-ratio",
    Overflow: "overflow",
    TableTooSmall: "table-too-small",
    ExhaustiveSearch: "exhaustive-search",
    FirstCaseOnly: "first-case-only",
    LeftoverState: "leftover-state",
    Flaky: "flaky",
    NoOutput: "no-output",
    LetterCase: "letter-case",
    Spacing: "spacing",
    Prompt: "prompt",
    OtherJudge: "other-judge",
    Misspelling: "misspelling",
    AnswersTerminator: "answers-terminator",
    ExitCode: "exit-code",
});

pub struct Diagnosis {
    pub mistake: Mistake,
    pub figure: Option<Figure>,
    /// The case that shows it, where another fault fails a smaller input first.
    pub shown_by: Option<Case>,
}

/// What was fitted.
pub enum Figure {
    Phi(String),
    Steps(usize),
    /// A threshold at a Fibonacci ratio is also a step limit.
    PhiOrSteps(String, usize),
    Bits(u32),
    Bound(u64),
    Choice(solver::Choice),
    Judge(&'static str),
    /// Each line printed, with the one meant.
    Words(Vec<(String, &'static str)>),
}

impl From<Mistake> for Diagnosis {
    fn from(mistake: Mistake) -> Self {
        Self { mistake, figure: None, shown_by: None }
    }
}

/// `first` is the first failure that was met, and `smallest` what it shrank to.
pub async fn diagnose<P: Program>(
    trial: &mut Trial<'_, P>,
    first: &Attempt,
    smallest: &Attempt,
    files: &[&[Case]],
) -> Result<Option<Diagnosis>, P::Error> {
    if smallest.run.ending.is_costly() {
        // A program that hangs on everything is not worth more waiting.
        if !trial.knows_start_up()
            && let Some(easy) = easy_inputs(trial.format).first()
            && trial.run(&easy[..1], Patience::Full).await?.run.ending.is_costly()
        {
            return Ok(None);
        }
        return of_winners(trial, smallest, files).await;
    }
    let mut samples = Vec::new();
    for cases in easy_inputs(trial.format) {
        samples.push(trial.run(&cases, Patience::Full).await?);
    }
    let is_silent = |attempt: &Attempt| {
        attempt.run.ending == Ending::Success && lines(&attempt.run.stdout).next().is_none()
    };
    if is_silent(smallest) && samples.iter().all(is_silent) {
        return Ok(Some(Mistake::NoOutput.into()));
    }
    // A crash halfway says nothing about form, though a run that printed it all does.
    let is_finished = |attempt: &&Attempt| match attempt.run.ending {
        Ending::Exit(_) => lines(&attempt.run.stdout).count() >= attempt.cases.len(),
        ending => ending == Ending::Success,
    };
    let mut finished: Vec<&Attempt> = samples.iter().filter(is_finished).collect();
    let on_samples = slips::reading_for(&finished, trial.format);
    finished.push(smallest);
    let reading = slips::reading_for(&finished, trial.format).or(on_samples).unwrap_or_default();

    if is_flaky(trial, &[first, smallest, smallest], &reading).await? {
        // Reading past an array is flaky too, and says more.
        let cause = of_winners(trial, smallest, files).await?;
        let is_cause =
            |cause: &Diagnosis| matches!(cause.mistake, Mistake::TableTooSmall | Mistake::Overflow);
        return Ok(Some(cause.filter(is_cause).unwrap_or(Mistake::Flaky.into())));
    }
    let mut failure = smallest.clone();
    if reading != Reading::default() {
        trial.reading = reading;
        match another_failure(trial, files).await? {
            None => return Ok(slips::name(&trial.reading, trial.format)),
            Some(other) => failure = other,
        }
    }
    let telling = telling_cases(trial.format);
    let singles: Vec<&[Case]> = telling.chunks(1).collect();
    let mut files = files;
    if failure.cases.len() > 1 && !failure.run.ending.is_costly() {
        (trial.capacity, files) = (1, &singles);
        match another_failure(trial, files).await? {
            None if trial.reading == Reading::default() => {
                return Ok(of_many_cases(&failure, &samples));
            }
            None => return Ok(None),
            Some(other) => failure = other,
        }
    }
    if failure.run.ending.is_costly() {
        // Of several faults, only one that changes winners is named.
        return Ok(None);
    }
    let shown_by = (failure.cases != smallest.cases).then(|| failure.cases[0].clone());
    let diagnosis = of_winners(trial, &failure, files).await?;
    let diagnosis =
        diagnosis.filter(|found| shown_by.is_none() || found.mistake != Mistake::ExhaustiveSearch);
    Ok(diagnosis.map(|diagnosis| Diagnosis { shown_by, ..diagnosis }))
}

/// A few small inputs with both answers, which between them start with each.
fn easy_inputs(format: &Format) -> Vec<Vec<Case>> {
    let games = [
        [2, 1],
        [3, 2],
        [4, 3],
        [5, 3],
        [7, 2],
        [8, 5],
        [6, 3],
        [7, 5],
        [9, 5],
        [9, 7],
        [7, 3],
        [6, 5],
    ];
    let mut cases = games.map(|game| plain_case(game, format)).to_vec();
    cases.retain(|case| format.allows(&case.0));
    let later = cases.get(1..).unwrap_or_default().chunks(format.capacity()).take(1);
    let mut inputs: Vec<Vec<Case>> =
        cases.chunks(format.capacity()).chain(later).map(Vec::from).collect();
    inputs.dedup();
    inputs
}

async fn is_flaky<P: Program>(
    trial: &mut Trial<'_, P>,
    failures: &[&Attempt],
    reading: &Reading,
) -> Result<bool, P::Error> {
    for &failure in failures.iter().filter(|failure| !failure.run.ending.is_costly()) {
        let again = trial.run(&failure.cases, Patience::Full).await?;
        // Only the answers count: a line that tells the time differs harmlessly.
        let [before, after] =
            [failure, &again].map(|it| reading.marks(trial.format, &it.cases, &it.run));
        let differs = before.passed() != after.passed()
            || (before.is_whole && after.is_whole && before.are_right != after.are_right);
        if differs && !again.run.ending.is_costly() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Starts afresh under the trial's new terms, and gives the smallest failure that is left.
async fn another_failure<P: Program>(
    trial: &mut Trial<'_, P>,
    files: &[&[Case]],
) -> Result<Option<Attempt>, P::Error> {
    trial.evidence = Evidence::default();
    match trial.run_files(files, Extent::FirstFailure).await?.1 {
        Some(failure) if !failure.run.ending.is_costly() => {
            Ok(Some(shrink(trial, failure, files).await?.0))
        }
        other => Ok(other),
    }
}

async fn of_winners<P: Program>(
    trial: &mut Trial<'_, P>,
    failure: &Attempt,
    files: &[&[Case]],
) -> Result<Option<Diagnosis>, P::Error> {
    let is_one_case =
        failure.cases.len() == 1 || (failure.is_of_one_case() && failure.run.ending.is_costly());
    if is_one_case { prediction::identify(trial, failure, files).await } else { Ok(None) }
}

/// For a program that is right about every game that it is given alone.
fn of_many_cases(failure: &Attempt, samples: &[Attempt]) -> Option<Diagnosis> {
    let printed = |attempt: &Attempt| lines(&attempt.run.stdout).count();
    let stops_after_one =
        |attempt: &Attempt| printed(attempt) == 1 && attempt.marks.are_right == [true];
    if failure.run.ending != Ending::Success {
        None
    } else if stops_after_one(failure) && samples.iter().all(stops_after_one) {
        Some(Mistake::FirstCaseOnly.into())
    } else {
        let answers_all = failure.marks.are_right.len() == failure.cases.len();
        let is_left_over =
            failure.cases.len() <= FEW_CASES && answers_all && failure.marks.are_right[0];
        is_left_over.then(|| Mistake::LeftoverState.into())
    }
}
