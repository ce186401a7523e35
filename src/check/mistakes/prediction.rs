//! Finds the wrong solver that a program is: it must fit every answer seen, and then foretell more.

use std::collections::HashSet;
use std::time::Duration;

use super::evidence::{Evidence, Failure};
use super::overflow::Edge;
use super::ratio::{self, Threshold};
use super::solver::{Forecast, Misread, WrongSolver};
use super::subject::{Game, Subject};
use super::{Diagnosis, Figure, Mistake, cost};
use crate::Player;
use crate::check::cases::families::Dice;
use crate::check::cases::numbers::{larger_first, longest_run_of, scaled};
use crate::check::cases::test_set::assorted_cases;
use crate::check::program::{Ending, Program};
use crate::check::search::trial::{Attempt, Patience, QUICK_CASES, Trial};
use crate::judge::format::{Case, Format, Pair};
use crate::judge::table::Shape;

const SURVEY_BUDGET: Duration = Duration::from_secs(1);
const TIME_BUDGET: Duration = Duration::from_secs(20);
/// Files are taken this far apart, so that a slow program still meets every family.
const STRIDE: usize = 16;
const MAX_SUSPECTS: usize = 12;
/// For the games that a solver is to pass, and again for those that it is to fail.
const RUNS_EACH_WAY: usize = 16;

/// `failure` is of one case, and as small as could be found.
pub async fn identify<P: Program>(
    trial: &mut Trial<'_, P>,
    failure: &Attempt,
    files: &[&[Case]],
) -> Result<Option<Diagnosis>, P::Error> {
    let (format, start) = (trial.format, trial.spent);
    // A file says nothing about each game unless the program gets to its end.
    if failure.run.ending == Ending::Success {
        for cases in (0..STRIDE).flat_map(|start| files.iter().skip(start).step_by(STRIDE)) {
            let is_new = cases.iter().any(|case| !trial.evidence.has_seen(case));
            if is_new && trial.spent < start + SURVEY_BUDGET {
                trial.run(cases, Patience::Full).await?;
            }
        }
    }
    narrow_threshold(trial).await?;
    let mut dice = Dice::new(!trial.settings.seed);
    let assorted = assorted_cases(format, &mut dice);
    let mut test = Test { trial, failure, assorted, dice };
    let mut refuted = Vec::new();
    while refuted.len() < MAX_SUSPECTS && test.trial.spent < start + TIME_BUDGET {
        let mut suspects = suspects(&test.trial.evidence, format);
        suspects.retain(|suspect| !refuted.contains(suspect));
        let Some((&suspect, rivals)) = suspects.split_first() else { break };
        if test.is_foretold_by(suspect, rivals).await? {
            let rivals = rivals.iter().filter(|&&rival| fits(rival, &test.trial.evidence, format));
            return Ok(Some(diagnosis(suspect, rivals.copied(), format)));
        }
        refuted.push(suspect);
    }
    Ok(None)
}

async fn narrow_threshold<P: Program>(trial: &mut Trial<'_, P>) -> Result<(), P::Error> {
    let format = trial.format;
    for _ in 0..8 {
        let Some(threshold) = fitted_threshold(&trial.evidence, format) else { break };
        let count = trial.capacity.clamp(4, 64);
        let games = threshold.games_between(format.judge.max_number, count);
        let cases: Vec<Case> = games.into_iter().map(|game| Case(vec![game])).collect();
        for cases in cases.chunks(trial.capacity) {
            trial.run(cases, Patience::Full).await?;
        }
    }
    Ok(())
}

fn fitted_threshold(evidence: &Evidence, format: &Format) -> Option<Threshold> {
    let applies = format.shape() == Shape::Game && format.judge.rules.ratio_test().is_some();
    applies.then(|| Threshold::fit(evidence, format))?
}

/// The solvers that fit all the evidence, the likeliest first.
pub fn suspects(evidence: &Evidence, format: &Format) -> Vec<WrongSolver> {
    let mut solvers = WrongSolver::roster(format);
    // These are fitted instead, since their figure is told.
    solvers.retain(|solver| {
        use WrongSolver::{Searches, StepLimit, Table, Threshold};
        !matches!(solver, StepLimit(..) | Threshold(_) | Table(_) | Searches(_))
    });
    match format.shape() {
        Shape::Game => solvers.extend(fitted(evidence, format)),
        Shape::Sum => {}
        // A wrong count does not show how it is wrong.
        Shape::Rectangle => solvers.clear(),
    }
    solvers.retain(|&solver| !evidence.failed.is_empty() && fits(solver, evidence, format));
    solvers
}

/// Solvers with the parameters that the failures suggest.
fn fitted(evidence: &Evidence, format: &Format) -> Vec<WrongSolver> {
    let failed: Vec<Pair> = evidence.failed.keys().map(|case| case.0[0]).collect();
    let runs: HashSet<usize> = failed.iter().map(|&game| Game::new(game, format).forced).collect();
    let mut solvers = Vec::new();
    solvers.extend(fitted_threshold(evidence, format).and_then(
        |threshold| match threshold.blur() {
            None => Some(WrongSolver::Threshold(threshold)),
            Some(near) => (runs.len() >= 3).then_some(WrongSolver::Blurred(near)),
        },
    ));
    if let Some(&steps) = runs.iter().min().filter(|&&steps| steps >= 2) {
        let answers = [Some(Player::First), Some(Player::Second), None];
        solvers.extend(answers.map(|says| WrongSolver::StepLimit(steps, says)));
    }
    let least = failed.iter().map(|&game| larger_first(game)[0]).min().unwrap_or(0);
    // An index may run some way past its array before the system notices.
    let slack = if evidence.fails_only_as(&[Failure::Wrong]) { 0 } else { least / 10 };
    let rounds = (1..=7).flat_map(|digits| [1, 2, 3, 4, 5].map(|lead| lead * 10u64.pow(digits)));
    let bound =
        rounds.chain((7..=14).map(|bits| 1 << bits)).filter(|bound| (50..=least).contains(bound));
    let bound = bound.filter(|bound| least - bound <= slack + 10).min();
    let is_costly = evidence.failed.values().any(|&failure| failure == Failure::TooCostly);
    // A stack holds hundreds of calls, so a crash on less is something else.
    let least_weight = if is_costly { 8 } else { 200 };
    if evidence.fails_only_as(&[Failure::Crashed, Failure::TooCostly])
        && failed.iter().all(|&game| cost::weight(game) >= least_weight)
    {
        // Whatever a search can manage, some edge lies loosely below it.
        solvers.extend(Edge::below(&failed, Edge::TIGHT).map(WrongSolver::PastEdge));
        solvers.push(WrongSolver::Searches(cost::Searcher::EveryMultiple));
    } else {
        solvers.extend(Edge::below(&failed, Edge::LOOSE).take(4).map(WrongSolver::PastEdge));
    }
    solvers.extend(bound.filter(|_| !is_costly).map(WrongSolver::Table));
    let orders = [std::cmp::Ordering::Less, std::cmp::Ordering::Greater].map(Misread::Order);
    let misreadings = orders.into_iter().chain([Misread::AsText, Misread::AsTextAtEachStep]);
    solvers.extend(misreadings.map(|misread| WrongSolver::Unsorted(misread, None)));
    solvers
}

fn fits(solver: WrongSolver, evidence: &Evidence, format: &Format) -> bool {
    let forecast = |case: &Case| solver.forecast(&Subject::new(&case.0, format));
    let explains = |(case, failure): (&Case, &Failure)| match forecast(case) {
        Forecast::Right => false,
        Forecast::Wrong => *failure == Failure::Wrong,
        Forecast::Fails | Forecast::Erratic => true,
    };
    evidence.failed.iter().all(explains)
        && evidence
            .right
            .iter()
            .all(|case| matches!(forecast(case), Forecast::Right | Forecast::Erratic))
}

/// The name of `solver`, or of a rival that is the same solver in other terms.
pub fn diagnosis(
    solver: WrongSolver,
    mut rivals: impl Iterator<Item = WrongSolver>,
    format: &Format,
) -> Diagnosis {
    let mut mistake = solver.mistake();
    let figure = match solver {
        WrongSolver::Threshold(threshold) => {
            let phi = threshold.figure();
            match rivals.find(|rival| matches!(rival, WrongSolver::StepLimit(_, Some(_)))) {
                Some(WrongSolver::StepLimit(steps, _)) => {
                    // Near the longest run, the numbers leave no room to show that it is no rounding.
                    let longest = Game::new(longest_run_of(1, format.judge.max_number), format);
                    if phi.len() > "1.6180".len() && steps + 8 <= longest.forced {
                        mistake = Mistake::StepLimit;
                    }
                    Some(Figure::PhiOrSteps(phi, steps))
                }
                _ => Some(Figure::Phi(phi)),
            }
        }
        WrongSolver::StepLimit(steps, _) => Some(Figure::Steps(steps)),
        WrongSolver::PastEdge(edge) => Some(Figure::Bits(edge.bits)),
        WrongSolver::Table(bound) => Some(Figure::Bound(bound)),
        WrongSolver::ChoiceThreshold(choice, ..) => Some(Figure::Choice(choice)),
        _ => None,
    };
    Diagnosis { mistake, figure, shown_by: None }
}

struct Test<'t, 'a, P> {
    trial: &'t mut Trial<'a, P>,
    failure: &'t Attempt,
    assorted: Vec<Case>,
    dice: Dice,
}

impl<P: Program> Test<'_, '_, P> {
    async fn is_foretold_by(
        &mut self,
        solver: WrongSolver,
        rivals: &[WrongSolver],
    ) -> Result<bool, P::Error> {
        let (safe, mut risky) = self.fresh_cases(solver, rivals);
        let is_search = matches!(solver, WrongSolver::Searches(_));
        let (copies, is_costly) = (self.failure.cases.len(), self.failure.run.ending.is_costly());
        let size =
            if self.failure.marks.is_whole { self.trial.capacity.min(QUICK_CASES) } else { 1 };
        risky.truncate(
            size * if size == QUICK_CASES {
                2
            } else if is_search {
                4
            } else {
                RUNS_EACH_WAY
            },
        );
        for cases in risky.chunks(size) {
            let cases: Vec<Case> =
                cases.iter().cycle().take(copies * cases.len()).cloned().collect();
            let patience = if is_costly { Patience::Short } else { Patience::Full };
            self.trial.run(&cases, patience).await?;
        }
        let evidence = &self.trial.evidence;
        risky.retain(|case| evidence.has_seen(case));
        let failures = risky.iter().filter(|case| evidence.failed.contains_key(case)).count();
        // Where the forecast is only that anything may happen, enough must go wrong.
        let needed = match solver {
            WrongSolver::Unsorted(_, None) => risky.len().div_ceil(8).max(2),
            WrongSolver::Table(_) => risky.len().div_ceil(4),
            WrongSolver::Searches(_) => risky.len().div_ceil(2),
            _ => 1,
        };
        if failures < needed.max(1) || !fits(solver, evidence, self.trial.format) {
            return Ok(false);
        }
        let size = self.trial.capacity.min(if is_search { QUICK_CASES / 2 } else { 5000 });
        for cases in safe.chunks(size).take(if size >= QUICK_CASES / 2 { 4 } else { RUNS_EACH_WAY })
        {
            if !self.trial.run(cases, Patience::Full).await?.marks.passed() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Cases that `solver` passes, and cases that it should fail, the most telling first.
    fn fresh_cases(
        &mut self,
        solver: WrongSolver,
        rivals: &[WrongSolver],
    ) -> (Vec<Case>, Vec<Case>) {
        let format = self.trial.format;
        let aimed = self.aimed_games(solver).into_iter().map(|game| Case(vec![game]));
        let aimed: Vec<Case> = aimed.filter(|case| format.allows(&case.0)).collect();
        // A game seen before serves only where there are too few others.
        self.assorted.sort_by_cached_key(|case| self.trial.evidence.has_seen(case));
        let forecast =
            |solver: WrongSolver, case: &Case| solver.forecast(&Subject::new(&case.0, format));
        let decisive = rivals
            .iter()
            .filter(|rival| rival.mistake() != solver.mistake())
            .filter_map(|&rival| {
                self.assorted.iter().find(|case| {
                    let [ours, theirs] = [solver, rival].map(|solver| forecast(solver, case));
                    ours != theirs && ours != Forecast::Erratic && theirs != Forecast::Erratic
                })
            });
        let (mut safe, mut risky, mut listed) = (Vec::new(), Vec::new(), HashSet::new());
        for (index, case) in aimed.iter().chain(decisive).chain(&self.assorted).enumerate() {
            match forecast(solver, case) {
                _ if !listed.insert(case) => {}
                Forecast::Right => safe.push(case.clone()),
                Forecast::Wrong | Forecast::Fails => risky.push(case.clone()),
                Forecast::Erratic if index < aimed.len() => risky.push(case.clone()),
                Forecast::Erratic => {}
            }
        }
        (safe, risky)
    }

    /// Games on both sides of the line that a solver draws, where the families may have too few.
    fn aimed_games(&mut self, solver: WrongSolver) -> Vec<Pair> {
        let (max, dice) = (self.trial.format.judge.max_number, &mut self.dice);
        let failing = self.failure.cases[0].0[0];
        let mut with_a_forced_move = |low: u64, high: u64| {
            let b = low + dice.roll(high.min(max).saturating_sub(low));
            let a = scaled(b, [500 + dice.roll(250), 1000]);
            if dice.roll(2) == 1 { [a, b] } else { [b, a] }
        };
        match solver {
            WrongSolver::PastEdge(edge) => edge.neighbours(failing, max, dice),
            WrongSolver::Searches(_) => cost::relatives(failing),
            WrongSolver::Blurred(near) => {
                let closest = longest_run_of(1, max);
                let runs = crate::check::cases::numbers::positions(closest).take(8);
                runs.chain(ratio::games_near(near, max, |most| dice.roll(most))).collect()
            }
            WrongSolver::Table(bound) => {
                let ranges = [(4 * bound, max), (bound / 2, bound - 1), (2 * bound, 20 * bound)];
                ranges
                    .repeat(40)
                    .into_iter()
                    .map(|(low, high)| with_a_forced_move(low, high))
                    .collect()
            }
            WrongSolver::Unsorted(_, None) => {
                // Numbers just past a power of ten have partners with fewer digits.
                let ranges = [(10, 19), (100, 190), (1000, 1900), (100, 999)];
                ranges
                    .repeat(100)
                    .into_iter()
                    .map(|(low, high)| with_a_forced_move(low, high))
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}
