//! Puts games to a program that has failed, and keeps what it does with them.

use crate::check::mistakes::evidence::{Evidence, Failure};
use crate::check::mistakes::profile::CaseProfile;
use crate::check::mistakes::scope::Scope;
use crate::check::run::program::Program;
use crate::check::run::trial::{Attempt, QUICK_CASES, Trial, Wait};
use crate::check::shrink::{Search, Shrunk};
use crate::check::suite::TestSuite;
use crate::judge::format::Case;

/// The most cases that are asked at once, to learn from or to see that they pass.
const MANY_CASES: usize = 10_000;
/// One experiment asks at most this many cases that are expected to be answered wrongly.
const MOST_RISKY: usize = 2 * QUICK_CASES;
/// Under a judge that takes few cases, the survey makes at most this many runs.
const SURVEY_RUNS: usize = 40;
/// The runs for the games that are to pass, and again for those that are to fail.
const RUNS_EACH_WAY: usize = 16;
/// A crash or a hang needs a run for each game. This many will do where every one must fail.
pub const SURE_FAILURES: usize = 6;
/// Where only some of the games must crash or hang, this many are run.
pub const SOME_FAILURES: usize = RUNS_EACH_WAY;
/// Fewer runs than this would leave a core idle.
const LEAST_RUNS_AT_ONCE: usize = 2;

/// Cases on which the program is expected to fail.
#[derive(Debug)]
pub struct Risky {
    cases: Vec<Case>,
    /// The wait for each case, if each needs a run of its own because it would end that run.
    wait_alone: Option<Wait>,
}

#[derive(Debug)]
pub struct Asker<'e, 'a, P> {
    pub trial: &'e mut Trial<'a, P>,
    pub failure: &'e Shrunk,
    pub suite: &'e TestSuite,
    /// Whether a run of many cases was too slow, though no one of them is.
    has_stalled: bool,
}

impl<'e, 'a, P: Program> Asker<'e, 'a, P> {
    pub fn new(trial: &'e mut Trial<'a, P>, failure: &'e Shrunk, suite: &'e TestSuite) -> Self {
        Self { trial, failure, suite, has_stalled: false }
    }

    pub fn evidence(&self, scope: &Scope) -> Evidence<'_> {
        self.trial
            .record
            .evidence(self.trial.format, self.failure.onset(), |profile| scope.holds(profile))
    }

    /// Whether the program has failed on a game of `whole` that `scope` leaves out.
    pub fn has_failed_outside(&self, scope: &Scope, whole: &Scope) -> bool {
        self.has_stalled
            || self.evidence(whole).failed.iter().any(|seen| !scope.holds(&seen.profile))
    }

    /// Asks some games of every family, if the program is one that gets to the end of its input.
    pub async fn survey(&mut self, scope: &Scope) -> Result<(), P::Error> {
        if self.failure.attempt.results.is_whole {
            let (format, most) =
                (self.trial.format, MANY_CASES.min(SURVEY_RUNS * self.trial.capacity));
            let cases = self.suite.assorted().iter().take(most);
            let fresh = cases
                .filter(|case| !self.trial.record.has_seen(case) && scope.allows(case, format));
            self.ask(fresh.cloned().collect()).await?;
        }
        Ok(())
    }

    /// Games of every family within the scope. One that was seen before comes after the others.
    pub fn assorted(&self, scope: &Scope) -> Vec<(Case, CaseProfile)> {
        let (seen, unseen): (Vec<&Case>, Vec<&Case>) =
            self.suite.assorted().iter().partition(|case| self.trial.record.has_seen(case));
        let cases = unseen
            .into_iter()
            .chain(seen)
            .map(|case| (case.clone(), CaseProfile::new(&case.0, self.trial.format)));
        cases.filter(|(_, profile)| scope.holds(profile)).collect()
    }

    /// Limits the cases that are expected to fail to what one experiment can run. The smallest
    /// failure in the scope shows how they will fail. At most `most_crashes` are kept for a crash.
    pub fn risky(&self, mut cases: Vec<Case>, scope: &Scope, most_crashes: usize) -> Risky {
        let (most, wait_alone) =
            match self.evidence(scope).smallest_failure().and_then(|seen| seen.failure) {
                Some(Failure::Wrong) | None => {
                    (MOST_RISKY.min(RUNS_EACH_WAY * self.trial.capacity), None)
                }
                Some(Failure::TooCostly) => (SURE_FAILURES, Some(Wait::Short)),
                Some(Failure::Crashed | Failure::Garbled) => (most_crashes, Some(Wait::Fair)),
            };
        cases.truncate(most);
        Risky { cases, wait_alone }
    }

    /// Asks all the cases, and returns those that were seen. The `safe` cases, which are to be asked
    /// next, share the run if they fit in it.
    pub async fn ask_risky(&mut self, risky: Risky, safe: &[Case]) -> Result<Vec<Case>, P::Error> {
        let Risky { mut cases, wait_alone } = risky;
        if let Some(wait) = wait_alone {
            self.ask_one_by_one(&cases, wait).await?;
        } else {
            let mut all = [&cases, safe].concat();
            all.retain(|case| !self.trial.record.has_answered(case));
            self.ask(if all.len() <= self.trial.capacity { all } else { cases.clone() }).await?;
        }
        cases.retain(|case| self.trial.record.has_seen(case));
        Ok(cases)
    }

    /// Whether the program fails on `needed(count)` of the `count` cases that it is seen on. Where
    /// each case needs a run, they are asked only until that is decided.
    pub async fn fails_enough(
        &mut self,
        risky: Risky,
        needed: impl Fn(usize) -> usize,
    ) -> Result<bool, P::Error> {
        let Some(wait) = risky.wait_alone else {
            let seen = self.ask_risky(risky, &[]).await?;
            return Ok(self.failures_among(&seen) >= needed(seen.len()));
        };
        let (mut missing, mut rest) = (needed(risky.cases.len()), &risky.cases[..]);
        while (1..=rest.len()).contains(&missing) {
            let (next, later) = rest.split_at(missing.max(LEAST_RUNS_AT_ONCE).min(rest.len()));
            self.ask_one_by_one(next, wait).await?;
            (missing, rest) = (missing.saturating_sub(self.failures_among(next)), later);
        }
        Ok(missing == 0)
    }

    fn failures_among(&self, cases: &[Case]) -> usize {
        cases.iter().filter(|case| self.trial.record.has_failed(case)).count()
    }

    /// Limits the cases that are expected to pass to what one experiment can run.
    pub fn safe(&self, mut cases: Vec<Case>) -> Vec<Case> {
        // Even light games add up, in a program that is slow.
        let most = if self.failure.attempt.is_costly() { QUICK_CASES } else { MANY_CASES };
        cases.truncate(most.min(RUNS_EACH_WAY * self.trial.capacity));
        cases
    }

    /// Runs the cases that have no answer yet, many at a time, and gives whether every one was answered. If a run stops
    /// short, the smallest case that stops it goes into the record.
    pub async fn ask(&mut self, mut cases: Vec<Case>) -> Result<bool, P::Error> {
        cases.retain(|case| !self.trial.record.has_answered(case));
        cases.sort_by_cached_key(Case::size);
        let inputs: Vec<&[Case]> = cases.chunks(self.trial.capacity).collect();
        let mut attempts =
            self.trial.run_until(&inputs, Wait::Fair, |results, _| !results.is_whole).await?;
        let Some(stopped) = attempts.pop().filter(|last| !last.results.is_whole) else {
            return Ok(true);
        };
        self.find_the_culprit(stopped).await?;
        Ok(false)
    }

    async fn find_the_culprit(&mut self, mut stopped: Attempt) -> Result<(), P::Error> {
        let is_late = stopped.run.ending.is_late();
        // Each late run costs its whole wait, and a long input may be late with no one game to
        // blame.
        let slows_gradually = self.failure.search == Search::Gradual;
        if is_late && (slows_gradually || stopped.cases.len() > MOST_RISKY) {
            self.has_stalled = true;
            return Ok(());
        }
        let wait = if is_late { Wait::Short } else { Wait::Fair };
        let mut is_first_try = true;
        while stopped.cases.len() > 1 {
            let (earlier, later) = stopped.cases.split_at(stopped.cases.len() / 2);
            let mut parts = vec![earlier, later];
            // If what it printed was not lost, the case after its last answer is the one. If it
            // was, that is the smallest case, which is as likely as any.
            let unanswered = stopped.results.are_right.len();
            if is_first_try && unanswered < stopped.cases.len() {
                parts.insert(0, &stopped.cases[unanswered..=unanswered]);
            }
            is_first_try = false;
            let mut attempts =
                self.trial.run_until(&parts, wait, |results, _| !results.is_whole).await?;
            match attempts.pop().filter(|last| !last.results.is_whole) {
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
    async fn ask_one_by_one(&mut self, cases: &[Case], wait: Wait) -> Result<(), P::Error> {
        let copies = self.failure.attempt.cases.len();
        let inputs: Vec<Vec<Case>> = cases.iter().map(|case| vec![case.clone(); copies]).collect();
        self.trial
            .run_all(&inputs.iter().map(Vec::as_slice).collect::<Vec<_>>(), wait)
            .await
            .map(drop)
    }
}
