//! Faults that need more than one case: stopping after the first, and carrying something over.

use std::collections::HashSet;

use super::Fault;
use super::form::Samples;
use crate::check::mistakes::solver::Mistake;
use crate::check::mistakes::state::{FIRST_CASE_ONLY, LEFTOVER_STATE};
use crate::check::run::program::{Ending, Program};
use crate::check::run::reading::Marks;
use crate::check::run::trial::{Attempt, Patience, Trial};
use crate::check::shrink::FEW_CASES;
use crate::judge::format::Case;

pub async fn study<P: Program>(
    mut trial: Trial<'_, P>,
    samples: &Samples,
    failure: &Attempt,
) -> Result<Option<Fault>, P::Error> {
    let rules = trial.format.judge.rules;
    let fault = |mistake: &'static Mistake, cases: &[Case]| {
        Some(Fault { named: mistake.named(rules), shown_by: cases.to_vec() })
    };
    let marks = |attempt: &Attempt| trial.reading.marks(trial.format, &attempt.cases, &attempt.run);
    let long: Vec<(&Attempt, Marks)> = samples
        .easy
        .iter()
        .filter(|sample| sample.cases.len() > 1)
        .map(|sample| (sample, marks(sample)))
        .collect();
    let answers_one = |attempt: &Attempt| {
        marks(&Attempt { cases: attempt.cases[..1].to_vec(), ..attempt.clone() }).is_whole
    };
    let is_of_many = failure.cases.len() > 1 && failure.run.ending == Ending::Success;
    if !long.is_empty() && long.iter().all(|(sample, _)| answers_one(sample)) {
        return Ok(fault(
            &FIRST_CASE_ONLY,
            if is_of_many { &failure.cases } else { &long[0].0.cases[..2] },
        ));
    }
    if is_of_many
        && failure.cases.len() <= FEW_CASES
        && failure.marks.are_right.len() == failure.cases.len()
    {
        let alone: Vec<&[Case]> = failure.cases.chunks(1).collect();
        if failure.marks.are_right[0]
            && trial.first_failure(&alone, Patience::Full).await?.is_none()
        {
            return Ok(fault(&LEFTOVER_STATE, &failure.cases));
        }
    }
    Ok(answered_both_ways(&long).and_then(|cases| fault(&LEFTOVER_STATE, cases)))
}

/// The start of a sample, up to a wrong answer to a case that another sample gets right.
fn answered_both_ways<'a>(samples: &[(&'a Attempt, Marks)]) -> Option<&'a [Case]> {
    let (mut right, mut wrong) = (HashSet::new(), Vec::new());
    for (sample, marks) in samples.iter().filter(|(_, marks)| marks.is_whole) {
        for (index, &is_right) in marks.are_right.iter().enumerate() {
            if is_right {
                right.insert(&sample.cases[index]);
            } else {
                wrong.push(&sample.cases[..=index]);
            }
        }
    }
    wrong
        .into_iter()
        .filter(|start| right.contains(&start[start.len() - 1]))
        .min_by_key(|start| start.len())
}
