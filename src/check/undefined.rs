//! What C and C++ leave undefined: where a program does it, and whether that is why it fails.

use super::diagnose::Diagnosis;
use super::locate::run;
use super::mistakes::solver::MistakeKind;
use super::run::program::{Ending, Mode, Program};
use super::run::trial::{Attempt, Trial, Wait};
use super::shrink::{Search, Shrunk};
use super::suite::TestSuite;
use crate::judge::format::Case;
use crate::judge::table::Shape;
use crate::source::location::Location;

/// Besides the distinguishing games, the sanitizer is given this many of every family.
const ASSORTED_GAMES: usize = 2000;
/// Under a judge that takes few cases, the sanitizer gets at most this many runs.
const SANITIZED_RUNS: usize = 40;
/// No number below this overflows a type, or is past the end of a table.
const HARMLESS_NUMBERS: u64 = 50;

#[derive(Clone, Debug)]
pub struct Undefined {
    pub location: Location,
    /// An input on which the line does something undefined.
    pub cases: Vec<Case>,
    pub blame: Blame,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blame {
    /// The line is why the program fails on those cases.
    Cause,
    /// Nothing shows that the line makes the program fail.
    Unproven,
}

/// For a program that passes every test.
pub async fn in_accepted_program<P: Program>(
    trial: &Trial<'_, P>,
    suite: &TestSuite,
) -> Result<Option<Undefined>, P::Error> {
    if !trial.program.offers(Mode::Sanitized) {
        return Ok(None);
    }
    anywhere(trial, &games_to_try(trial, suite)).await
}

/// The line that causes one of the failures, or else any line that does something undefined.
pub async fn in_failing_program<P: Program>(
    trial: &Trial<'_, P>,
    Shrunk { attempt: shown, search }: &Shrunk,
    diagnosis: &Diagnosis,
    suite: &TestSuite,
) -> Result<Option<Undefined>, P::Error> {
    if !trial.program.offers(Mode::Sanitized) {
        return Ok(None);
    }
    let (games, mut unproven) = (games_to_try(trial, suite), None);
    // A run that is only slow would be slower still with the sanitizer.
    let only_slow = usize::from(*search == Search::Gradual);
    for (cases, suspicion) in failures(shown, diagnosis).into_iter().skip(only_slow) {
        let Sanitized::Found(lines, _) = sanitized(trial, &[&cases]).await? else { continue };
        let first = lines[0].clone();
        if let Some(location) = cause_among(trial, lines, &cases, suspicion, &games).await? {
            return Ok(Some(Undefined { location, cases, blame: Blame::Cause }));
        }
        unproven.get_or_insert(Undefined { location: first, cases, blame: Blame::Unproven });
    }
    if unproven.is_none() && !shown.is_costly() {
        return anywhere(trial, &games).await;
    }
    Ok(unproven)
}

fn games_to_try<P>(trial: &Trial<'_, P>, suite: &TestSuite) -> Vec<Case> {
    let assorted = suite.assorted().iter().take(ASSORTED_GAMES);
    let mut games: Vec<Case> = suite.distinguishing().iter().chain(assorted).cloned().collect();
    games.truncate(SANITIZED_RUNS * trial.capacity);
    games.sort_by_cached_key(Case::size);
    games
}

/// What, apart from the sanitizer, says that a failure comes of undefined behaviour.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Suspicion {
    /// A signal ended the run.
    Killed,
    /// The failure's mistake is an overflow or an overrun, which only large numbers can cause.
    LargeNumbers,
    Nothing,
}

fn failures(shown: &Attempt, diagnosis: &Diagnosis) -> Vec<(Vec<Case>, Suspicion)> {
    let others = diagnosis.others.iter().map(|fault| (&fault.shown_by, Some(&fault.named)));
    let mut failures = Vec::new();
    for (cases, named) in [(&shown.cases, diagnosis.likely.as_ref())].into_iter().chain(others) {
        let needs_large_numbers =
            named.is_some_and(|named| named.mistake.kind == MistakeKind::LargeNumbers);
        let suspicion = if needs_large_numbers {
            Suspicion::LargeNumbers
        } else if *cases == shown.cases && matches!(shown.run.ending, Ending::Signal(_)) {
            Suspicion::Killed
        } else {
            Suspicion::Nothing
        };
        failures.push((cases.clone(), suspicion));
    }
    failures
}

/// A line is ignored if the sanitizer also reports it on games that have the same winner and pass. If
/// exactly one line remains, it is the cause. An overflow often gives the right answer by luck, so
/// where one is suspected, only small games can clear a line.
async fn cause_among<P: Program>(
    trial: &Trial<'_, P>,
    mut lines: Vec<Location>,
    failure: &[Case],
    suspicion: Suspicion,
    games: &[Case],
) -> Result<Option<Location>, P::Error> {
    if lines.len() == 1 && suspicion == Suspicion::Killed {
        return Ok(lines.pop());
    }
    let only_small = lines.len() == 1 && suspicion == Suspicion::LargeNumbers;
    let format = trial.format;
    let winner = |case: &Case| (format.shape() != Shape::Rectangle).then(|| format.winner(&case.0));
    let alike: Vec<Case> = games
        .iter()
        .filter(|game| {
            if only_small {
                game.largest_number() < HARMLESS_NUMBERS
            } else {
                failure.last().is_none_or(|last| winner(game) == winner(last))
            }
        })
        .cloned()
        .collect();
    let inputs: Vec<&[Case]> = alike.chunks(trial.capacity).collect();
    let mut right = Vec::new();
    for attempt in
        trial.fresh_copy().run_until(&inputs, Wait::Fair, |_, run| run.ending.is_costly()).await?
    {
        right.extend(
            attempt
                .cases
                .into_iter()
                .zip(attempt.results.are_right)
                .filter(|(_, is_right)| *is_right)
                .map(|(case, _)| case),
        );
    }
    let mut inputs: &[&[Case]] = &right.chunks(trial.capacity).collect::<Vec<_>>();
    while !lines.is_empty()
        && let Sanitized::Found(harmless, index) = sanitized(trial, inputs).await?
    {
        lines.retain(|line| harmless.iter().all(|other| other.line != line.line));
        inputs = &inputs[index + 1..];
    }
    Ok(lines.pop().filter(|_| lines.is_empty()))
}

/// The first line that does it on any of the games, and a short input on which it does.
async fn anywhere<P: Program>(
    trial: &Trial<'_, P>,
    games: &[Case],
) -> Result<Option<Undefined>, P::Error> {
    let (mut inputs, mut found) = (games.chunks(trial.capacity).collect::<Vec<_>>(), None);
    while let Sanitized::Found(mut lines, index) = sanitized(trial, &inputs).await? {
        let cases = inputs[index];
        found = Some(Undefined {
            location: lines.remove(0),
            cases: cases.to_vec(),
            blame: Blame::Unproven,
        });
        if cases.len() == 1 {
            break;
        }
        inputs = <[_; 2]>::from(cases.split_at(cases.len() / 2)).to_vec();
    }
    Ok(found)
}

#[derive(Debug)]
enum Sanitized {
    /// The lines that the sanitizer reported, and the index of the input.
    Found(Vec<Location>, usize),
    Nothing,
}

/// What the sanitizer reports on the first input on which it reports anything.
async fn sanitized<P: Program>(
    trial: &Trial<'_, P>,
    inputs: &[&[Case]],
) -> Result<Sanitized, P::Error> {
    let mut runs = run(trial, Mode::Sanitized, inputs, trial.limits(Wait::Fair, 0)).await?;
    Ok(match runs.pop() {
        Some(last) if !last.undefined.is_empty() => Sanitized::Found(last.undefined, runs.len()),
        _ => Sanitized::Nothing,
    })
}
