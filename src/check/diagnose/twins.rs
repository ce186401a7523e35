//! Proof by twins: two games that differ in one respect, of which one fails and the other passes.

use super::asking::{Asker, SOME_FAILURES};
use crate::check::cases::random::Random;
use crate::check::mistakes::contrast::Contrast;
use crate::check::mistakes::difference::{Difference, Symptom, Twins};
use crate::check::mistakes::profile::CaseProfile;
use crate::check::mistakes::scope::Scope;
use crate::check::run::program::{Ending, Program};
use crate::check::run::trial::Wait;
use crate::judge::format::{Case, Pair};

/// A mistake must show on at least this many games, since any one game has many properties by
/// chance.
const LEAST_OF_A_KIND: usize = 2;

/// The twins that prove it, if any do.
pub async fn prove<P: Program>(
    asker: &mut Asker<'_, '_, P>,
    contrast: Contrast,
    scope: &Scope,
) -> Result<Option<Twins>, P::Error> {
    let (format, difference) = (asker.trial.format, contrast.difference());
    let failed = failed_games(asker, scope);
    let mut twins = difference.twins(
        &failed,
        scope.max_number(format),
        &mut Random::new(!asker.trial.problem.seed),
    );
    twins.retain(|&Twins { failing, passing }| {
        format.allows(&[passing])
            && scope.allows(&Case::game(failing), format)
            && contrast.touches(&CaseProfile::new(&[failing], format))
    });
    let risky = twins.iter().map(|twins| Case::game(twins.failing)).collect();
    let needed = |asked: usize| match difference.fails_one_in() {
        Some(one_in) => asked.div_ceil(one_in).max(LEAST_OF_A_KIND),
        None => 1,
    };
    if !asker.fails_enough(asker.risky(risky, scope, SOME_FAILURES), needed).await? {
        return Ok(None);
    }
    twins.retain(|twins| asker.trial.record.has_failed(&Case::game(twins.failing)));
    let untouched =
        asker.assorted(scope).into_iter().filter(|(_, profile)| !contrast.touches(profile));
    let passing = twins
        .iter()
        .map(|twins| Case::game(twins.passing))
        .filter(|case| scope.allows(case, format));
    let passing = passing.take(SOME_FAILURES * asker.trial.capacity / 2);
    let safe = asker.safe(passing.chain(untouched.map(|(case, _)| case)).collect());
    let are_answered = asker.ask(safe).await?;
    if !are_answered || !contrast.fits(&asker.evidence(scope)) {
        return Ok(None);
    }
    let has_passed = |game: Pair| {
        asker.trial.record.has_seen(&Case::game(game))
            && !asker.trial.record.has_failed(&Case::game(game))
    };
    let Some(&found) = twins.iter().find(|twins| has_passed(twins.passing)) else {
        return Ok(None);
    };
    Ok(happens_again(asker, difference, found).await?.then_some(found))
}

/// The failure that is shown comes first, since a slow one has had the full time limit.
fn failed_games<P: Program>(asker: &Asker<'_, '_, P>, scope: &Scope) -> Vec<Pair> {
    let mut failed: Vec<Pair> =
        asker.evidence(scope).failed_games().map(|game| game.pair).collect();
    let shown = asker.failure.attempt.cases[0].0[0];
    failed.sort_by_key(|&game| (game != shown, game[0].max(game[1]), game));
    failed
}

async fn happens_again<P: Program>(
    asker: &mut Asker<'_, '_, P>,
    difference: &dyn Difference,
    twins: Twins,
) -> Result<bool, P::Error> {
    let failure = &asker.failure.attempt;
    let wait = if failure.is_costly() { Wait::Short } else { Wait::Fair };
    let [failing, passing] =
        [twins.failing, twins.passing].map(|game| vec![Case::game(game); failure.cases.len()]);
    let runs = asker.trial.repeat(&[&failing, &passing], wait, |_, _| false).await?;
    let symptom = match runs[0].run.ending {
        Ending::Exit(_) => Symptom::Error(&runs[0].run.stderr),
        Ending::Signal(_) => Symptom::Signal,
        _ => Symptom::Other,
    };
    let code = asker.trial.program.source().map(|source| &source.code);
    Ok(!runs[0].results.passed() && runs[1].results.passed() && difference.can_cause(symptom, code))
}
