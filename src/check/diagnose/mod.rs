//! Names what is wrong with a program, but only when an experiment proves the name.
//!
//! The stages come in order: the terminator, the count, form, flakiness, many cases, winners. Each has a trial of its own,
//! and one that finds a fault sets the terms on which the later ones can look past it. A finding
//! that chance could explain is then tested for flakiness again, with more runs.

mod asking;
mod count;
mod diagnosis;
mod flakiness;
pub mod form;
mod many_cases;
mod naming;
mod prediction;
mod terminator;
mod twins;
mod winners;

use super::mistakes::scope::Scope;
use super::mistakes::solver::{MistakeKind, Named};
use super::mistakes::{self, state};
use super::run::program::{Ending, Program};
use super::run::reading::{Reading, Terminator};
use super::run::trial::{Attempt, Trial, Wait};
use super::shrink::{Shrunk, shrink};
use super::suite::TestSuite;
use crate::judge::format::Case;

use count::UseOfTheCount;
pub use diagnosis::{Diagnosis, Fault};
use form::Samples;

/// `trial` has met `first` and shrunk it to `smallest`. The result has the input to show, which is
/// `smallest` unless a wrong winner was found behind an output format error.
pub async fn diagnose<P: Program>(
    trial: &Trial<'_, P>,
    first: &Attempt,
    smallest: Shrunk,
    suite: &TestSuite,
) -> Result<(Shrunk, Diagnosis), P::Error> {
    let (failure, rules) = (&smallest.attempt, trial.format.judge.rules);
    if let Some((samples, reading)) = terminator::study(trial, failure).await? {
        return repeatable_mistakes(trial, smallest, &samples, reading, suite).await;
    }
    // A program that hangs on everything, silently or not, is not worth more waiting.
    if failure.run.ending.is_endless() && !trial.has_ever_ended_well() {
        return Ok((smallest, Diagnosis::default()));
    }
    if failure.is_costly() {
        let study = winners::study(trial.copy_with_record(), &smallest, suite).await?;
        let diagnosis = study.diagnosis(Vec::new(), failure);
        return Ok((smallest, diagnosis));
    }
    let samples = Samples::take(trial.fresh_copy(), suite).await?;
    let reading = samples.reading(failure, trial.format);
    let use_of_the_count = count::study(trial.with_reading(reading.clone()), &samples).await?;
    if use_of_the_count == UseOfTheCount::AsANumber {
        return Ok((smallest, Diagnosis::of(mistakes::count::COUNT_AS_NUMBER.named(rules))));
    }
    if let Some(mistake) = samples.ignoring_input(failure, trial.format)
        && use_of_the_count == UseOfTheCount::Harmless
    {
        return Ok((smallest, Diagnosis::of(mistake.named(rules))));
    }
    if flakiness::is_plainly_flaky(trial.with_reading(reading.clone()), first, failure).await? {
        let named = cause_of_flakiness(trial, &smallest, suite).await?;
        return Ok((smallest, Diagnosis::of(named)));
    }
    let (shown, diagnosis) = if use_of_the_count == UseOfTheCount::ChangesTheAnswer {
        (smallest.clone(), Diagnosis { depends_on_the_count: true, ..Diagnosis::default() })
    } else {
        repeatable_mistakes(trial, smallest.clone(), &samples, reading.clone(), suite).await?
    };
    if flakiness::explains(&trial.with_reading(reading), &diagnosis, failure).await? {
        return Ok((smallest, Diagnosis::of(state::FLAKY.named(rules))));
    }
    Ok((shown, diagnosis))
}

/// Reading past an array or an integer makes a program flaky too, and those names say more.
async fn cause_of_flakiness<P: Program>(
    trial: &Trial<'_, P>,
    smallest: &Shrunk,
    suite: &TestSuite,
) -> Result<Named, P::Error> {
    let study = winners::study(trial.copy_with_record(), smallest, suite).await?;
    let likely = study.diagnosis(Vec::new(), &smallest.attempt).likely;
    let cause = likely.filter(|named| named.mistake.kind == MistakeKind::LargeNumbers);
    Ok(cause.unwrap_or_else(|| state::FLAKY.named(trial.format.judge.rules)))
}

/// The faults of a program that is taken to give one input the same answers every time.
async fn repeatable_mistakes<P: Program>(
    trial: &Trial<'_, P>,
    smallest: Shrunk,
    samples: &Samples,
    reading: Reading,
    suite: &TestSuite,
) -> Result<(Shrunk, Diagnosis), P::Error> {
    let (format, format_errors) =
        (trial.format, samples.format_errors(&reading, &smallest.attempt, trial.format));
    let has_format_errors = reading != Reading::default();
    let (trial, failure) = if has_format_errors {
        let mut lenient = trial.with_reading(reading.clone());
        let failure = smallest_failure(&mut lenient, &suite.inputs(), suite).await?;
        (lenient, failure)
    } else {
        (trial.copy_with_record(), Some(smallest.clone()))
    };
    let failure_behind_format =
        failure.as_ref().filter(|_| has_format_errors).map(|failure| failure.attempt.clone());
    let (shown, names) = match failure {
        Some(failure) => {
            answer_mistakes(trial, smallest, failure, format_errors, samples, suite).await?
        }
        None => {
            let names = Diagnosis::sorted(format_errors, &smallest.attempt.cases);
            (smallest, Diagnosis { has_right_winners: true, ..names })
        }
    };
    let Attempt { cases, run, .. } = &shown.attempt;
    let gets_through_the_games = match reading.terminator {
        Terminator::Given => reading.results(format, cases, run).is_whole,
        Terminator::LeftOut => failure_behind_format
            .as_ref()
            .is_none_or(|other| other.cases != *cases || other.results.is_whole),
    };
    let fails_after_the_games = run.ending != Ending::Success && gets_through_the_games;
    Ok((shown, Diagnosis { reading, failure_behind_format, fails_after_the_games, ..names }))
}

/// `trial` forgives the `format_errors`, and `failure` is the smallest that it still sees.
async fn answer_mistakes<P: Program>(
    mut trial: Trial<'_, P>,
    smallest: Shrunk,
    mut failure: Shrunk,
    format_errors: Vec<Fault>,
    samples: &Samples,
    suite: &TestSuite,
) -> Result<(Shrunk, Diagnosis), P::Error> {
    // Only a run on a valid input can be shown in place of the smallest.
    let may_show_another =
        !format_errors.is_empty() && trial.reading.terminator == Terminator::Given;
    let mut faults = format_errors;
    let many = many_cases::study(trial.fresh_copy(), samples, &failure.attempt).await?;
    if !failure.attempt.is_costly() && (many.is_some() || failure.attempt.cases.len() > 1) {
        faults.extend(many);
        trial = trial.with_single_cases();
        let singles: Vec<&[Case]> = suite.distinguishing().chunks(1).collect();
        let Some(single) = smallest_failure(&mut trial, &singles, suite).await? else {
            let diagnosis = Diagnosis::sorted(faults, &smallest.attempt.cases);
            return Ok((smallest, diagnosis));
        };
        failure = single;
    }
    let study = winners::study(trial, &failure, suite).await?;
    // A wrong winner matters more than a format error, so its game is shown if the verdict is the same.
    let is_weightier = may_show_another
        && study.explains(&failure.attempt)
        && failure.attempt.run.ending == smallest.attempt.run.ending;
    let shown = if is_weightier { failure } else { smallest };
    let diagnosis = study.diagnosis(faults, &shown.attempt);
    Ok((shown, diagnosis))
}

/// The smallest failure that is left under the trial's terms.
async fn smallest_failure<P: Program>(
    trial: &mut Trial<'_, P>,
    inputs: &[&[Case]],
    suite: &TestSuite,
) -> Result<Option<Shrunk>, P::Error> {
    match trial.first_failure(inputs, Wait::Full).await? {
        Some(failure) => {
            Ok(Some(shrink(trial, failure, suite.by_size(), &Scope::default()).await?))
        }
        None => Ok(None),
    }
}

impl winners::WinnerFaults {
    /// Adds the faults of earlier stages. They explain the input shown only if no wrong winner
    /// does.
    fn diagnosis(self, earlier: Vec<Fault>, shown: &Attempt) -> Diagnosis {
        let mut diagnosis = Diagnosis::sorted([self.faults, earlier].concat(), &shown.cases);
        diagnosis.unexplained = self.unexplained.filter(|cases| *cases != shown.cases);
        diagnosis.alike = self.alike;
        diagnosis
    }
}
