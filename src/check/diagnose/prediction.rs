//! Proof by prediction: a wrong solver must fit every answer seen, and then predict more.

use super::asking::{Asker, SURE_FAILURES};
use crate::check::mistakes::scope::Scope;
use crate::check::mistakes::solver::{Forecast, Solver};
use crate::check::run::program::Program;
use crate::judge::format::Case;

/// The fewest and the most games of one round of sharpening.
const LEAST_TO_SHARPEN: usize = 4;
const MOST_TO_SHARPEN: usize = 64;

/// Asks games that fit the solver's parameter more closely, and gives whether there were any.
pub async fn sharpen<P: Program>(
    asker: &mut Asker<'_, '_, P>,
    solver: &Solver,
    scope: &Scope,
) -> Result<bool, P::Error> {
    let format = asker.trial.format;
    let count = asker.trial.capacity.clamp(LEAST_TO_SHARPEN, MOST_TO_SHARPEN);
    let games =
        solver.sharpening_games(scope.max_number(format), count).into_iter().map(Case::game);
    let cases: Vec<Case> = games
        .filter(|case| scope.allows(case, format) && !asker.trial.record.has_seen(case))
        .collect();
    if cases.is_empty() {
        return Ok(false);
    }
    asker.ask(cases).await?;
    Ok(true)
}

/// Whether the solver predicts the program's answers to new games. It first asks the games on which
/// a rival solver of another mistake would answer differently.
pub async fn predicts<P: Program>(
    asker: &mut Asker<'_, '_, P>,
    solver: &Solver,
    rivals: &[Solver],
    scope: &Scope,
) -> Result<bool, P::Error> {
    let assorted = asker.assorted(scope);
    let mut decisive = Vec::new();
    for rival in rivals.iter().filter(|rival| rival.mistake() != solver.mistake()) {
        decisive.extend(
            assorted
                .iter()
                .find(|(_, profile)| solver.forecast(profile) != rival.forecast(profile)),
        );
    }
    let (mut safe, mut risky) = (Vec::new(), Vec::new());
    for (case, profile) in decisive.into_iter().chain(&assorted) {
        let list = if solver.forecast(profile) == Forecast::Right { &mut safe } else { &mut risky };
        list.push(case.clone());
    }
    let (risky, safe) = (asker.risky(risky, scope, SURE_FAILURES), asker.safe(safe));
    let asked = asker.ask_risky(risky, &safe).await?;
    if asked.is_empty() || !solver.fits(&asker.evidence(scope)) {
        return Ok(false);
    }
    Ok(asker.ask(safe).await? && solver.fits(&asker.evidence(scope)))
}
