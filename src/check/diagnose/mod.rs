//! Names what is wrong with a program, but only when an experiment proves the name.
//!
//! The stages come in order: form, flakiness, many cases, winners. Each has a trial of its own,
//! and one that finds a fault sets the terms on which the later ones can look past it. A finding
//! that chance could explain is then tested for flakiness again, with more runs.

mod asking;
mod flakiness;
pub mod form;
mod many_cases;
mod naming;
mod prediction;
mod twins;
mod winners;

use super::mistakes::scope::Scope;
use super::mistakes::solver::{Mistake, Named};
use super::mistakes::{overflow, state, table};
use super::run::program::Program;
use super::run::reading::Reading;
use super::run::trial::{Attempt, Patience, Trial};
use super::shrink::{Shrunk, shrink};
use super::suite::TestSuite;
use crate::judge::format::Case;

use form::Samples;

/// A mistake, and an input on which it shows.
#[derive(Clone, Debug)]
pub struct Fault {
    pub named: Named,
    pub shown_by: Vec<Case>,
}

#[derive(Debug, Default)]
pub struct Diagnosis {
    /// The one that explains the input shown.
    pub likely: Option<Named>,
    pub others: Vec<Fault>,
    /// An input that fails by yet another fault, which has no name.
    pub unexplained: Option<Vec<Case>>,
    /// Mistakes that give the same answers, so that none of them is the name.
    pub alike: Vec<Named>,
    /// An input to show in place of the smallest, whose only fault is one of form.
    pub weightier: Option<Shrunk>,
    /// Whether only the form is wrong, in every test.
    pub has_right_winners: bool,
    /// The one that looks past its faults of form, if it has any.
    pub reading: Reading,
}

impl Diagnosis {
    fn of(likely: Named) -> Self {
        Self { likely: Some(likely), ..Self::default() }
    }

    /// For a program that one edit mends. It has one fault, so two names would tell of its effects.
    pub fn keep_to_one_fault(&mut self) {
        let has_two = !self.others.is_empty() || self.unexplained.is_some();
        if has_two && !self.has_right_winners {
            (self.likely, self.alike) = (None, Vec::new());
        }
        (self.others, self.unexplained) = (Vec::new(), None);
    }

    /// All that were named.
    pub fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> {
        let others = self.others.iter().map(|fault| &fault.named);
        self.likely.iter().chain(others).map(|named| named.mistake)
    }

    /// The first fault that shows on the input explains it.
    fn sorted(faults: Vec<Fault>, shown: &[Case]) -> Self {
        let mut diagnosis = Self::default();
        for fault in faults {
            if diagnosis.mistakes().any(|known| known == fault.named.mistake) {
                continue;
            }
            if diagnosis.likely.is_none() && fault.shown_by == shown {
                diagnosis.likely = Some(fault.named);
            } else {
                diagnosis.others.push(fault);
            }
        }
        diagnosis
    }
}

/// `trial` has met `first` and shrunk it to `smallest`.
pub async fn diagnose<P: Program>(
    trial: &Trial<'_, P>,
    first: &Attempt,
    smallest: &Shrunk,
    suite: &TestSuite,
) -> Result<Diagnosis, P::Error> {
    let (shown, rules) = (&smallest.attempt, trial.format.judge.rules);
    // A program that hangs on everything, silently or not, is not worth more waiting.
    if shown.run.ending.is_endless() && !trial.has_ever_ended_well() {
        return Ok(Diagnosis::default());
    }
    if shown.is_costly() {
        return Ok(winners::study(trial.continued(), smallest, suite)
            .await?
            .diagnosis(Vec::new(), shown));
    }
    let samples = Samples::take(trial.afresh(), suite).await?;
    if let Some(mistake) = samples.heedless_of_input(shown, trial.format) {
        return Ok(Diagnosis::of(mistake.named(rules)));
    }
    let reading = samples.reading(shown, trial.format);
    if flakiness::is_plainly_flaky(trial.afresh_reading(reading.clone()), first, shown).await? {
        // Reading past an array or an integer is flaky too, and says more.
        let study = winners::study(trial.continued(), smallest, suite).await?;
        let mut cause = study.diagnosis(Vec::new(), shown).likely;
        cause.take_if(|named| {
            ![&table::TABLE_TOO_SMALL, &overflow::OVERFLOW].contains(&named.mistake)
        });
        return Ok(Diagnosis::of(cause.unwrap_or_else(|| state::FLAKY.named(rules))));
    }
    let diagnosis = steady_faults(trial, smallest, &samples, reading.clone(), suite).await?;
    if flakiness::explains(&trial.afresh_reading(reading.clone()), &diagnosis, shown).await? {
        return Ok(Diagnosis::of(state::FLAKY.named(rules)));
    }
    Ok(Diagnosis { reading, ..diagnosis })
}

/// The faults of a program that is taken to give one input the same answers every time.
async fn steady_faults<P: Program>(
    trial: &Trial<'_, P>,
    smallest: &Shrunk,
    samples: &Samples,
    reading: Reading,
    suite: &TestSuite,
) -> Result<Diagnosis, P::Error> {
    let shown = &smallest.attempt;
    let mut faults = samples.slips(&reading, shown, trial.format);
    let has_slips = !faults.is_empty();
    let (mut trial, mut failure) = (trial.continued(), smallest.clone());
    if reading != Reading::default() {
        trial = trial.afresh_reading(reading);
        match smallest_failure(&mut trial, &suite.inputs(), suite).await? {
            Some(other) => failure = other,
            None => {
                return Ok(Diagnosis {
                    has_right_winners: true,
                    ..Diagnosis::sorted(faults, &shown.cases)
                });
            }
        }
    }

    let many = many_cases::study(trial.afresh(), samples, &failure.attempt).await?;
    if !failure.attempt.is_costly() && (many.is_some() || failure.attempt.cases.len() > 1) {
        faults.extend(many);
        trial = trial.afresh_one_case_a_run();
        let singles: Vec<&[Case]> = suite.distinguishing().chunks(1).collect();
        match smallest_failure(&mut trial, &singles, suite).await? {
            Some(other) => failure = other,
            None => return Ok(Diagnosis::sorted(faults, &shown.cases)),
        }
    }

    let study = winners::study(trial, &failure, suite).await?;
    // A wrong winner matters more than a slip, so its game is shown if the verdict is the same.
    if has_slips
        && study.explains(&failure.attempt)
        && failure.attempt.run.ending == shown.run.ending
    {
        let diagnosis = study.diagnosis(faults, &failure.attempt);
        return Ok(Diagnosis { weightier: Some(failure), ..diagnosis });
    }
    Ok(study.diagnosis(faults, shown))
}

/// The smallest failure that is left under the trial's terms.
async fn smallest_failure<P: Program>(
    trial: &mut Trial<'_, P>,
    inputs: &[&[Case]],
    suite: &TestSuite,
) -> Result<Option<Shrunk>, P::Error> {
    match trial.first_failure(inputs, Patience::Full).await? {
        Some(failure) => {
            Ok(Some(shrink(trial, failure, suite.by_size(), &Scope::default()).await?))
        }
        None => Ok(None),
    }
}

impl winners::Study {
    /// With the faults of earlier stages, which explain the input shown only if no wrong winner does.
    fn diagnosis(self, earlier: Vec<Fault>, shown: &Attempt) -> Diagnosis {
        let mut diagnosis = Diagnosis::sorted([self.faults, earlier].concat(), &shown.cases);
        diagnosis.unexplained = self.unexplained.filter(|cases| *cases != shown.cases);
        diagnosis.alike = self.alike;
        diagnosis
    }
}
