//! Finds the wrong solver that a program is: it must fit every answer seen, and then foretell more.

use std::collections::HashSet;
use std::time::Duration;

use crate::check::cases::dice::Dice;
use crate::check::mistakes::blanket::{CONSTANT_ANSWER, SWAPPED_WINNERS};
use crate::check::mistakes::evidence::{Evidence, Failure};
use crate::check::mistakes::scope::Scope;
use crate::check::mistakes::solver::{Forecast, Precision, Solver};
use crate::check::mistakes::subject::Subject;
use crate::check::mistakes::suspects;
use crate::check::run::program::Program;
use crate::check::run::trial::{Attempt, Patience, QUICK_CASES, Trial};
use crate::check::shrink::Shrunk;
use crate::check::stock::Stock;
use crate::judge::format::{Case, Format};

/// The CPU time and the number of solvers after which one fault is left without a name.
const TIME_BUDGET: Duration = Duration::from_secs(20);
const MOST_TESTS: usize = 16;
/// The most cases that are asked at once, to learn from or to test a solver's passes.
const MANY_CASES: usize = 10_000;
/// The most cases that a solver is to get wrong in one test.
const MOST_RISKY: usize = 2 * QUICK_CASES;
/// Under a judge that takes few cases, the runs of the survey.
const SURVEY_RUNS: usize = 40;
/// The runs for the games that a solver is to pass, and again for those that it is to fail.
const RUNS_EACH_WAY: usize = 16;
/// A crash or a hang needs a run for each game. This many will do where every one must fail.
const SURE_FAILURES: usize = 6;
/// Each round of sharpening gains a few digits of a threshold, which has at most twenty.
const MOST_SHARPENINGS: usize = 8;
const GAMES_TO_SHARPEN: (usize, usize) = (4, 64);
/// Where games are left out, one in so many of the rest must lie beyond a solver's reach.
const UNTOUCHED_ONE_IN: usize = 20;

pub struct Examiner<'e, 'a, P> {
    trial: &'e mut Trial<'a, P>,
    failure: &'e Shrunk,
    stock: &'e Stock<'e>,
    dice: Dice,
    deadline: Duration,
    /// The `Debug` text of each solver that foretold too little.
    refuted: HashSet<String>,
    tests: usize,
    sharpenings: usize,
    /// Whether a run of many cases was too slow, though no one of them is.
    has_stalled: bool,
}

impl<'e, 'a, P: Program> Examiner<'e, 'a, P> {
    pub fn new(trial: &'e mut Trial<'a, P>, failure: &'e Shrunk, stock: &'e Stock<'e>) -> Self {
        let (dice, deadline) = (Dice::new(!trial.problem.seed), trial.spent + TIME_BUDGET);
        Self {
            trial,
            failure,
            stock,
            dice,
            deadline,
            refuted: HashSet::new(),
            tests: 0,
            sharpenings: 0,
            has_stalled: false,
        }
    }

    pub fn evidence(&self, scope: &Scope) -> Evidence<'_> {
        self.trial
            .record
            .evidence(self.trial.format, self.failure.onset(), |subject| scope.holds(subject))
    }

    /// Whether the program has failed on a game of `whole` that `scope` leaves out.
    pub fn has_met_trouble_outside(&self, scope: &Scope, whole: &Scope) -> bool {
        self.has_stalled
            || self.evidence(whole).failed.iter().any(|seen| !scope.holds(&seen.subject))
    }

    /// Asks some games of every family, if the program is one that gets to the end of its input.
    pub async fn survey(&mut self, scope: &Scope) -> Result<(), P::Error> {
        if self.failure.attempt.marks.is_whole {
            let (format, most) =
                (self.trial.format, MANY_CASES.min(SURVEY_RUNS * self.trial.capacity));
            let cases = self.stock.assorted().iter().take(most);
            let fresh = cases
                .filter(|case| !self.trial.record.has_seen(case) && scope.allows(case, format));
            self.ask(fresh.cloned().collect()).await?;
        }
        Ok(())
    }

    /// The first solver that fits the evidence within `scope`, and then foretells the program there.
    pub async fn identify(&mut self, scope: &Scope) -> Result<Option<Solver>, P::Error> {
        let mut tried = HashSet::new();
        while self.tests < MOST_TESTS && self.trial.spent < self.deadline {
            let mut suspects = suspects(&self.evidence(scope));
            suspects.retain(|suspect| {
                let text = format!("{suspect:?}");
                !self.refuted.contains(&text)
                    && !tried.contains(&text)
                    && !self.is_an_empty_claim(suspect, scope)
            });
            let Some((suspect, rivals)) = suspects.split_first() else { break };
            if self.sharpen(suspect, scope).await? {
                continue;
            }
            self.tests += 1;
            if self.is_foretold_by(suspect, rivals, scope).await? {
                return Ok(Some(suspect.clone()));
            }
            tried.insert(format!("{suspect:?}"));
        }
        Ok(None)
    }

    /// With enough games left out, any program gives one answer, or fails in one order only. A
    /// solver means something only if it also says of many games that they are right.
    fn is_an_empty_claim(&self, solver: &Solver, scope: &Scope) -> bool {
        if !scope.has_holes() || solver.mistake() == &SWAPPED_WINNERS {
            return false;
        }
        let cases = subjects(
            self.stock.assorted().iter().take(MANY_CASES).cloned(),
            scope,
            self.trial.format,
        );
        let untouched = cases.iter().filter(|(_, subject)| !solver.touches(subject)).count();
        solver.mistake() == &CONSTANT_ANSWER || untouched * UNTOUCHED_ONE_IN < cases.len()
    }

    /// Whether it asked games that may fit the solver's parameter more closely.
    async fn sharpen(&mut self, solver: &Solver, scope: &Scope) -> Result<bool, P::Error> {
        let format = self.trial.format;
        let count = self.trial.capacity.clamp(GAMES_TO_SHARPEN.0, GAMES_TO_SHARPEN.1);
        let games =
            solver.sharpening_games(scope.max_number(format), count).into_iter().map(Case::game);
        let cases: Vec<Case> = games
            .filter(|case| scope.allows(case, format) && !self.trial.record.has_seen(case))
            .collect();
        if cases.is_empty() || self.sharpenings == MOST_SHARPENINGS {
            return Ok(false);
        }
        self.sharpenings += 1;
        self.ask(cases).await?;
        Ok(true)
    }

    async fn is_foretold_by(
        &mut self,
        solver: &Solver,
        rivals: &[Solver],
        scope: &Scope,
    ) -> Result<bool, P::Error> {
        let Some(example) = self.evidence(scope).smallest_failure().cloned() else {
            return Ok(false);
        };
        // The failure shown is the surest, since a slow one has had the full time limit.
        let shown = &self.failure.attempt.cases[0];
        let failing = if scope.allows(shown, self.trial.format) { shown } else { &example.case };
        let (mut safe, mut risky) = self.fresh_cases(solver, rivals, failing, scope);
        let capacity = self.trial.capacity;
        if example.failure == Some(Failure::Wrong) {
            risky.truncate(MOST_RISKY.min(RUNS_EACH_WAY * capacity));
            self.ask(risky.clone()).await?;
        } else {
            let is_vague = matches!(solver.precision(), Precision::Vague { .. });
            let is_costly = example.failure == Some(Failure::TooCostly);
            risky.truncate(if is_vague && !is_costly { RUNS_EACH_WAY } else { SURE_FAILURES });
            self.ask_one_by_one(&risky, if is_costly { Patience::Short } else { Patience::Fair })
                .await?;
        }
        if !solver.fits(&self.evidence(scope)) {
            return Ok(false);
        }
        risky.retain(|case| self.trial.record.has_seen(case));
        let failures = risky.iter().filter(|case| self.trial.record.has_failed(case)).count();
        let needed = match solver.precision() {
            Precision::Exact | Precision::Fitted => 1,
            Precision::Vague { one_in } => risky.len().div_ceil(one_in).max(1),
        };
        if failures < needed {
            self.refuted.insert(format!("{solver:?}"));
            return Ok(false);
        }
        // Even light games add up, in a program that is slow.
        let most = if self.failure.attempt.is_costly() { QUICK_CASES } else { MANY_CASES };
        safe.truncate(most.min(RUNS_EACH_WAY * capacity));
        Ok(self.ask(safe).await? && solver.fits(&self.evidence(scope)))
    }

    /// Runs the cases, many at a time, and gives whether every one was answered. If a run stops
    /// short, the smallest case that stops it goes into the record.
    async fn ask(&mut self, mut cases: Vec<Case>) -> Result<bool, P::Error> {
        cases.sort_by_cached_key(Case::size);
        let inputs: Vec<&[Case]> = cases.chunks(self.trial.capacity).collect();
        let mut attempts =
            self.trial.run_until(&inputs, Patience::Fair, |marks, _| !marks.is_whole).await?;
        let Some(stopped) = attempts.pop().filter(|last| !last.marks.is_whole) else {
            return Ok(true);
        };
        self.find_the_culprit(stopped).await?;
        Ok(false)
    }

    async fn find_the_culprit(&mut self, mut stopped: Attempt) -> Result<(), P::Error> {
        let is_late = stopped.run.ending.is_late();
        // Every late run costs its whole wait, and many games may be late only by their sum.
        if is_late && stopped.cases.len() > MOST_RISKY {
            self.has_stalled = true;
            return Ok(());
        }
        let patience = if is_late { Patience::Short } else { Patience::Fair };
        let mut is_first_try = true;
        while stopped.cases.len() > 1 {
            let (earlier, later) = stopped.cases.split_at(stopped.cases.len() / 2);
            let mut parts = vec![earlier, later];
            // If what it printed was not lost, the case after its last answer is the one. If it
            // was, that is the smallest case, which is as likely as any.
            let unanswered = stopped.marks.are_right.len();
            if is_first_try && unanswered < stopped.cases.len() {
                parts.insert(0, &stopped.cases[unanswered..=unanswered]);
            }
            is_first_try = false;
            let mut attempts =
                self.trial.run_until(&parts, patience, |marks, _| !marks.is_whole).await?;
            match attempts.pop().filter(|last| !last.marks.is_whole) {
                Some(part) => stopped = part,
                None => {
                    self.has_stalled = true;
                    break;
                }
            }
        }
        Ok(())
    }

    /// Each as many times as the failure has its case, since it may be slow only by their sum.
    async fn ask_one_by_one(&mut self, cases: &[Case], patience: Patience) -> Result<(), P::Error> {
        let copies = self.failure.attempt.cases.len();
        let inputs: Vec<Vec<Case>> = cases.iter().map(|case| vec![case.clone(); copies]).collect();
        self.trial
            .run_all(&inputs.iter().map(Vec::as_slice).collect::<Vec<_>>(), patience)
            .await
            .map(drop)
    }

    /// Cases that `solver` passes, and cases that it should fail, the most telling first.
    fn fresh_cases(
        &mut self,
        solver: &Solver,
        rivals: &[Solver],
        failing: &Case,
        scope: &Scope,
    ) -> (Vec<Case>, Vec<Case>) {
        let format = self.trial.format;
        let aimed = solver.aimed_games(failing.0[0], scope.max_number(format), &mut self.dice);
        let aimed = subjects(aimed.into_iter().map(Case::game), scope, format);
        // A game seen before serves only where there are too few others.
        let (seen, unseen): (Vec<&Case>, Vec<&Case>) =
            self.stock.assorted().iter().partition(|case| self.trial.record.has_seen(case));
        let assorted = subjects(unseen.into_iter().chain(seen).cloned(), scope, format);
        let mut decisive = Vec::new();
        for rival in rivals.iter().filter(|rival| rival.mistake() != solver.mistake()) {
            decisive.extend(assorted.iter().find(|(_, subject)| {
                let forecasts = [solver.forecast(subject), rival.forecast(subject)];
                forecasts[0] != forecasts[1] && !forecasts.contains(&Forecast::Erratic)
            }));
        }
        let (mut safe, mut risky, mut listed) = (Vec::new(), Vec::new(), HashSet::new());
        for (index, (case, subject)) in aimed.iter().chain(decisive).chain(&assorted).enumerate() {
            match solver.forecast(subject) {
                _ if !listed.insert(case) => {}
                Forecast::Right => safe.push(case.clone()),
                Forecast::Wrong | Forecast::Fails => risky.push(case.clone()),
                Forecast::Erratic if index < aimed.len() => risky.push(case.clone()),
                Forecast::Erratic => {}
            }
        }
        (safe, risky)
    }
}

/// Those of the cases that are valid and within the scope.
fn subjects(
    cases: impl Iterator<Item = Case>,
    scope: &Scope,
    format: &Format,
) -> Vec<(Case, Subject)> {
    let mut subjects = Vec::new();
    for case in cases.filter(|case| format.allows(&case.0)) {
        let subject = Subject::new(&case.0, format);
        if scope.holds(&subject) {
            subjects.push((case, subject));
        }
    }
    subjects
}
