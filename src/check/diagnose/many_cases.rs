//! Faults that need more than one case: stopping after the first, and carrying something over.

use std::collections::HashSet;

use super::diagnosis::Fault;
use super::form::Samples;
use crate::check::mistakes::state::{FIRST_CASE_ONLY, LEFTOVER_STATE};
use crate::check::run::program::{Ending, Program};
use crate::check::run::reading::CaseResults;
use crate::check::run::trial::{Attempt, Trial, Wait};
use crate::check::shrink::FEW_CASES;
use crate::excerpt::clipped;
use crate::judge::format::{Case, position};
use crate::language::messages;

pub async fn study<P: Program>(
    mut trial: Trial<'_, P>,
    samples: &Samples,
    failure: &Attempt,
) -> Result<Option<Fault>, P::Error> {
    let long: Vec<&Attempt> = samples.easy.iter().filter(|sample| sample.cases.len() > 1).collect();
    let is_of_many = failure.cases.len() > 1 && failure.run.ending == Ending::Success;
    if answers_only_the_first(&mut trial, &long).await? {
        let shown_by = if is_of_many { &failure.cases } else { &long[0].cases[..2] };
        return Ok(Some(Fault {
            named: FIRST_CASE_ONLY.named(trial.format.judge.rules),
            shown_by: shown_by.to_vec(),
        }));
    }
    let marked: Vec<(&Attempt, CaseResults)> = long
        .iter()
        .map(|&sample| (sample, trial.reading.results(trial.format, &sample.cases, &sample.run)))
        .collect();
    // If some game gets two answers or none, the later answers are shifted, and only seem to
    // change.
    if marked
        .iter()
        .any(|(sample, results)| sample.run.ending == Ending::Success && !results.is_whole)
    {
        return Ok(None);
    }
    let own = (is_of_many && failure.cases.len() <= FEW_CASES).then_some(&failure.cases[..]);
    for cases in own.into_iter().chain(answered_both_ways(&marked)) {
        if let Some(case) = changed_by_those_before(&mut trial, cases).await? {
            let boards: Vec<String> =
                case.0.iter().map(|&pair| position(pair).to_string()).collect();
            let named = LEFTOVER_STATE
                .named(trial.format.judge.rules)
                .proved_by(|lang| lang.differs_alone(clipped(&boards.join(" "), 60)));
            return Ok(Some(Fault { named, shown_by: cases.to_vec() }));
        }
    }
    Ok(None)
}

/// A program that prints only its last answer also prints one, so it must be the first case's.
async fn answers_only_the_first<P: Program>(
    trial: &mut Trial<'_, P>,
    long: &[&Attempt],
) -> Result<bool, P::Error> {
    let firsts: Vec<&[Case]> = long.iter().map(|sample| &sample.cases[..1]).collect();
    let results: Vec<CaseResults> = long
        .iter()
        .zip(&firsts)
        .map(|(sample, first)| trial.reading.results(trial.format, first, &sample.run))
        .collect();
    if long.is_empty() || results.iter().any(|results| !results.is_whole) {
        return Ok(false);
    }
    let alone = trial.run_all(&firsts, Wait::Full).await?;
    Ok(alone.iter().zip(&results).all(|(alone, results)| {
        alone.results.is_whole && alone.results.are_right == results.are_right
    }))
}

/// The case whose answer alone is not its answer among these, if each gets just one either way.
async fn changed_by_those_before<'c, P: Program>(
    trial: &mut Trial<'_, P>,
    cases: &'c [Case],
) -> Result<Option<&'c Case>, P::Error> {
    let inputs: Vec<&[Case]> = [cases].into_iter().chain(cases.chunks(1)).collect();
    let runs = trial.run_until(&inputs, Wait::Full, |results, _| !results.is_whole).await?;
    if runs.iter().any(|run| !run.results.is_whole) {
        return Ok(None);
    }
    let changed = (0..cases.len())
        .find(|&index| runs[0].results.are_right[index] != runs[1 + index].results.are_right[0]);
    // Nothing comes before the first, so a change in its answer has another cause.
    Ok(changed.filter(|&index| index > 0).map(|index| &cases[index]))
}

/// The start of a sample, up to a wrong answer to a case that another sample gets right.
fn answered_both_ways<'a>(samples: &[(&'a Attempt, CaseResults)]) -> Option<&'a [Case]> {
    let (mut right, mut wrong) = (HashSet::new(), Vec::new());
    for (sample, results) in samples.iter().filter(|(_, results)| results.is_whole) {
        for (index, &is_right) in results.are_right.iter().enumerate() {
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

messages! {
    differs_alone(game) { en: "The program gives one answer for {game} alone, and a different answer after other games.", ko: "{game}만 입력했을 때와 다른 게임 뒤에 입력했을 때의 답이 다릅니다." }
}
