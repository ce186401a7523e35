//! Whether a program answers the same input differently from run to run.

use super::diagnosis::Diagnosis;
use crate::check::mistakes::order::ASSUMES_ORDER;
use crate::check::mistakes::solver::Named;
use crate::check::mistakes::state::LEFTOVER_STATE;
use crate::check::run::program::{Program, Run};
use crate::check::run::reading::CaseResults;
use crate::check::run::small_games::{Answer, SmallGames};
use crate::check::run::trial::{Attempt, RUNS_AT_ONCE, Trial, Wait};
use crate::judge::format::Case;

/// A coin that falls one way seven times in ten does so this often in a row once in 5,000 tries.
const THROWS: usize = 24;

/// A quick check, which every wrong program gets. The smallest failure is run twice more, since one
/// game can repeat by chance. The first failure is repeated too, unless the runs so far have already
/// repeated small games like the smallest.
pub async fn is_plainly_flaky<P: Program>(
    mut trial: Trial<'_, P>,
    first: &Attempt,
    smallest: &Attempt,
) -> Result<bool, P::Error> {
    let mut failures = vec![smallest, smallest];
    if !is_a_steady_small_game(smallest, &trial.small_games()) {
        failures.insert(0, first);
    }
    failures.retain(|failure| !hit_a_limit(&failure.run));
    let inputs: Vec<_> = failures.iter().map(|failure| &failure.cases[..]).collect();
    let repeats = trial.repeat(&inputs, Wait::Full, |_, _| false).await?;
    for (failure, again) in failures.into_iter().zip(repeats) {
        let before = trial.reading.results(trial.format, &failure.cases, &failure.run);
        if differ(&before, &again.results) && !hit_a_limit(&again.run) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_a_steady_small_game(failure: &Attempt, small_games: &SmallGames) -> bool {
    let [Case(pairs)] = &failure.cases[..] else { return false };
    let [game] = pairs[..] else { return false };
    small_games.answer(game) == Some(Answer::Wrong) && !small_games.has(Answer::Varying)
}

/// A thorough check. Random answers that the quick check missed are diagnosed as `leftover-state`
/// or `assumes-order`, or get no name, so only those diagnoses need it.
pub async fn explains<P: Program>(
    trial: &Trial<'_, P>,
    diagnosis: &Diagnosis,
    shown: &Attempt,
) -> Result<bool, P::Error> {
    // A false name is worse than none, so each throw gets a run of its own here. That also finds
    // a coin that is thrown once a run.
    if diagnosis.mistakes().any(|mistake| mistake == &LEFTOVER_STATE) {
        let fault = diagnosis.others.iter().find(|fault| fault.named.mistake == &LEFTOVER_STATE);
        let cases = fault.map_or(&shown.cases, |fault| &fault.shown_by);
        if varies(trial.fresh_copy(), cases, THROWS).await? {
            return Ok(true);
        }
    }
    // The proof of `assumes-order` needs only some games to fail, so random answers can pass it.
    let may_be_a_coin = |named: &Named| named.mistake == &ASSUMES_ORDER && shown.results.is_whole;
    if !diagnosis.likely.as_ref().is_none_or(may_be_a_coin) {
        return Ok(false);
    }
    // Starting a program costs more than a game, so the throws share runs where all are answered.
    let room = if shown.results.is_whole { trial.capacity / shown.cases.len() } else { 1 };
    let copies = room.clamp(1, THROWS);
    let cases = vec![&shown.cases[..]; copies].concat();
    varies(trial.fresh_copy(), &cases, 1 + THROWS.div_ceil(copies)).await
}

/// A slow program gets fewer runs: no more are begun once they have taken the time limit in all.
async fn varies<P: Program>(
    mut trial: Trial<'_, P>,
    cases: &[Case],
    runs: usize,
) -> Result<bool, P::Error> {
    let mut seen: Vec<CaseResults> = Vec::new();
    while seen.len() < runs && trial.spent < trial.problem.time_limit {
        let inputs = vec![cases; RUNS_AT_ONCE.min(runs - seen.len())];
        let repeats = trial.repeat(&inputs, Wait::Full, |_, run| hit_a_limit(run)).await?;
        for Attempt { run, results, .. } in repeats {
            if hit_a_limit(&run) {
                return Ok(false);
            }
            if seen.iter().any(|earlier| differ(earlier, &results)) {
                return Ok(true);
            }
            seen.push(results);
        }
    }
    Ok(false)
}

/// Such a run tells of the machine as much as of the program. Time varies with the load, and the calls
/// that a stack holds vary with how far a runtime has got in compiling them.
fn hit_a_limit(run: &Run) -> bool {
    run.ending.is_costly() || run.has_filled_its_stack()
}

/// Only the answers count: a line that tells the time differs harmlessly.
fn differ(before: &CaseResults, after: &CaseResults) -> bool {
    let answers_differ = before.is_whole && after.is_whole && before.are_right != after.are_right;
    answers_differ || before.passed() != after.passed()
}
