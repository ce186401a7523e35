//! What C and C++ leave undefined: where a program does it, and whether that is why it fails.

use super::locate::run;
use super::mistakes::{overflow, table};
use super::outcome::{Failed, Finding, Warning, WarningKind};
use super::report::evidence::in_brief;
use super::run::program::{Ending, Location, Mode, Program};
use super::run::trial::{Patience, Trial};
use super::suite::TestSuite;
use crate::judge::format::Case;
use crate::judge::table::Shape;
use crate::language::messages;

/// Besides the telling games, the sanitizer is given this many of every family.
const ASSORTED_GAMES: usize = 2000;
/// Under a judge that takes few cases, the sanitizer's runs.
const SANITIZED_RUNS: usize = 40;

/// If it is the cause of the failure that is shown, its line becomes that of the failure too.
pub async fn warning<P: Program>(
    trial: &Trial<'_, P>,
    finding: &mut Finding,
    suite: &TestSuite,
) -> Result<Option<Warning>, P::Error> {
    if !trial.program.offers(Mode::Sanitized) {
        return Ok(None);
    }
    let mut games: Vec<Case> = suite
        .distinguishing()
        .iter()
        .chain(suite.assorted().iter().take(ASSORTED_GAMES))
        .cloned()
        .collect();
    games.truncate(SANITIZED_RUNS * trial.capacity);
    games.sort_by_cached_key(Case::size);
    let Finding::Failed(failed) = finding else {
        let found = anywhere(trial, &games).await?;
        return Ok(found.map(|(location, cases)| Warning {
            location: Some(location.clone()),
            ..of(&location, &cases)
        }));
    };
    let mut idle = None;
    for (cases, suspicion) in failures(failed) {
        let Sanitized::Found(lines, _) = sanitized(trial, &[&cases]).await? else { continue };
        idle.get_or_insert_with(|| (lines[0].clone(), cases.clone()));
        if let Some(location) = cause_among(trial, lines, &cases, suspicion, &games).await? {
            if cases == failed.smallest.attempt.cases {
                failed.location = Some(location.clone());
            }
            return Ok(Some(Warning { location: Some(location.clone()), ..of(&location, &cases) }));
        }
    }
    if idle.is_none() && !failed.smallest.attempt.is_costly() {
        idle = anywhere(trial, &games).await?;
    }
    Ok(idle.map(|(location, cases)| of(&location, &cases)))
}

fn of(location: &Location, cases: &[Case]) -> Warning {
    let input = in_brief(cases);
    Warning::new(WarningKind::UndefinedBehaviour, |lang| {
        lang.does_the_undefined(input.say(lang), location.line)
    })
}

/// Whether something apart from the sanitizer says that a failure comes of undefined behaviour.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Suspicion {
    /// A signal ended the run, or its mistake is an overflow or an overrun.
    Founded,
    Unfounded,
}

fn failures(failed: &Failed) -> Vec<(Vec<Case>, Suspicion)> {
    let attempt = &failed.smallest.attempt;
    let others = failed.diagnosis.others.iter().map(|fault| (&fault.shown_by, Some(&fault.named)));
    let mut failures = Vec::new();
    for (cases, named) in
        [(&attempt.cases, failed.diagnosis.likely.as_ref())].into_iter().chain(others)
    {
        let is_named_so = named.is_some_and(|named| {
            [&overflow::OVERFLOW, &table::TABLE_TOO_SMALL].contains(&named.mistake)
        });
        let was_killed = *cases == attempt.cases && matches!(attempt.run.ending, Ending::Signal(_));
        failures.push((
            cases.clone(),
            if is_named_so || was_killed { Suspicion::Founded } else { Suspicion::Unfounded },
        ));
    }
    failures
}

/// A line is cleared if it does the same in games that have the same winner and are answered
/// rightly. The cause is the one line that is left.
async fn cause_among<P: Program>(
    trial: &Trial<'_, P>,
    mut lines: Vec<Location>,
    failure: &[Case],
    suspicion: Suspicion,
    games: &[Case],
) -> Result<Option<Location>, P::Error> {
    if lines.len() == 1 && suspicion == Suspicion::Founded {
        return Ok(lines.pop());
    }
    let format = trial.format;
    let winner = |case: &Case| (format.shape() != Shape::Rectangle).then(|| format.winner(&case.0));
    let alike: Vec<Case> = games
        .iter()
        .filter(|game| failure.last().is_none_or(|last| winner(game) == winner(last)))
        .cloned()
        .collect();
    let inputs: Vec<&[Case]> = alike.chunks(trial.capacity).collect();
    let mut right = Vec::new();
    for attempt in
        trial.afresh().run_until(&inputs, Patience::Fair, |_, run| run.ending.is_costly()).await?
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
) -> Result<Option<(Location, Vec<Case>)>, P::Error> {
    let (mut inputs, mut found) = (games.chunks(trial.capacity).collect::<Vec<_>>(), None);
    while let Sanitized::Found(mut lines, index) = sanitized(trial, &inputs).await? {
        let cases = inputs[index];
        found = Some((lines.remove(0), cases.to_vec()));
        if cases.len() == 1 {
            break;
        }
        inputs = <[_; 2]>::from(cases.split_at(cases.len() / 2)).to_vec();
    }
    Ok(found)
}

#[derive(Debug)]
enum Sanitized {
    /// With the index of the input.
    Found(Vec<Location>, usize),
    Nothing,
}

/// Of the first input on which the sanitizer sees anything.
async fn sanitized<P: Program>(
    trial: &Trial<'_, P>,
    inputs: &[&[Case]],
) -> Result<Sanitized, P::Error> {
    let mut runs = run(trial, Mode::Sanitized, inputs, trial.limits(Patience::Fair, 0)).await?;
    Ok(match runs.pop() {
        Some(last) if !last.undefined.is_empty() => Sanitized::Found(last.undefined, runs.len()),
        _ => Sanitized::Nothing,
    })
}

messages! {
    does_the_undefined(input, line) {
        en: "On {input}, line {line} does something that C and C++ leave undefined, such as an overflow, a division by zero or an index past the end of an array. Anything may then happen, so mend it even if the answers look right.",
        ko: "{input}에서 {line}번째 줄이 오버플로, 0으로 나누기, 배열 범위 초과처럼 C/C++에서 결과가 정해져 있지 않은 동작을 합니다. 어떤 결과든 나올 수 있으니 답이 맞아 보여도 고치세요."
    }
}
