//! From a failing input to the smallest that can be found: first fewer lines, then smaller numbers.

mod slow;
pub mod slow_test;
mod smaller;

use std::slice;
use std::time::Duration;

use super::mistakes::evidence::Onset;
use super::mistakes::scope::Scope;
use super::run::program::{Program, Run};
use super::run::reading::CaseResults;
use super::run::trial::{Attempt, QUICK_CASES, RUNS_AT_ONCE, Trial, Wait};
use crate::judge::format::Case;
use smaller::{WAYS, without_stretch};

/// Enough for a judge that takes one game a run, and a failure at twenty digits.
const RUN_BUDGET: usize = 600;
/// Shrinking may take this much CPU time, or this many time limits if that is more.
const TIME_BUDGET: Duration = Duration::from_secs(12);
const LIMITS_IN_THE_BUDGET: u32 = 6;
/// The runs for trying the test set's own smaller cases in place of one case.
const SWEEP_RUNS: usize = 40;
/// Of the candidates in a run that hung, this many are run alone.
const RUNS_PAST_A_HANG: usize = 16;
/// If a slow input passes without either of two halves longer than this, no one game hangs it.
const LONG_STRETCH: usize = 16;
/// An input that needs more cases than this is about their count, not their numbers.
pub const FEW_CASES: usize = 4;

/// How the search for a smaller input ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Search {
    Complete,
    OutOfBudget,
    /// The program's cost grows with its games, so no one game is the smallest to fail.
    Gradual,
}

#[derive(Clone, Debug)]
pub struct Shrunk {
    pub attempt: Attempt,
    pub search: Search,
}

impl Shrunk {
    pub fn onset(&self) -> Onset {
        if self.search == Search::Complete && self.attempt.is_costly() {
            Onset::Sudden
        } else {
            Onset::Gradual
        }
    }
}

/// `known` holds cases within `scope`, smallest first. What is given back has failed under the
/// full time limit, unless it is `failure` itself.
pub async fn shrink<P: Program>(
    trial: &mut Trial<'_, P>,
    failure: Attempt,
    known: &[Case],
    scope: &Scope,
) -> Result<Shrunk, P::Error> {
    if failure.is_costly()
        && !trial.has_ever_ended_well()
        && let Some(hang) = hang_on_the_easiest(trial, known).await?
    {
        return Ok(hang);
    }
    let smallest = Shrinker::shrink(trial, failure.clone(), known, scope).await?;
    if !smallest.attempt.is_costly() {
        return Ok(smallest);
    }
    if let Some(hang) = confirmed(trial, &smallest).await? {
        return Ok(hang);
    }
    gradual(trial, &smallest, failure, scope).await
}

/// The input to show for a program that gets slower as its games grow, or else `failure`.
async fn gradual<P: Program>(
    trial: &mut Trial<'_, P>,
    smallest: &Shrunk,
    failure: Attempt,
    scope: &Scope,
) -> Result<Shrunk, P::Error> {
    Ok(match slow::climb(trial, smallest.attempt.suspect(), scope).await? {
        Some(attempt) => Shrunk { attempt, search: Search::Gradual },
        None => Shrunk { attempt: failure, search: Search::OutOfBudget },
    })
}

/// A short wait must allow for the time that a program takes to start, which this run shows.
async fn hang_on_the_easiest<P: Program>(
    trial: &mut Trial<'_, P>,
    known: &[Case],
) -> Result<Option<Shrunk>, P::Error> {
    if known.is_empty() {
        return Ok(None);
    }
    let attempt = trial.run(&known[..1], Wait::Full).await?;
    Ok(attempt.is_costly().then_some(Shrunk { attempt, search: Search::Complete }))
}

/// An input that fails where its smaller neighbours cost nothing is a hang, if a full wait agrees.
async fn confirmed<P: Program>(
    trial: &mut Trial<'_, P>,
    smallest: &Shrunk,
) -> Result<Option<Shrunk>, P::Error> {
    if smallest.search != Search::Complete || smallest.attempt.cases.len() > FEW_CASES {
        return Ok(None);
    }
    let failure = trial.first_failure(&[&smallest.attempt.cases], Wait::Full).await?;
    Ok(failure.map(|attempt| Shrunk { attempt, search: Search::Complete }))
}

#[derive(Debug)]
struct Shrinker<'s, 'a, P> {
    trial: &'s mut Trial<'a, P>,
    known: &'s [Case],
    scope: &'s Scope,
    wait: Wait,
    deadline: Duration,
    runs_left: usize,
    search: Search,
    /// The smallest candidate that was never judged, because another game hung the run that held it.
    smallest_skipped: Option<Case>,
    /// Whether one case fails alone, so that each case of a run is a candidate for its place.
    is_down_to_one_case: bool,
    /// Whether a run that stopped early has printed the answers up to the case that stopped it.
    shows_where_it_stops: bool,
}

impl<'s, 'a, P: Program> Shrinker<'s, 'a, P> {
    async fn shrink(
        trial: &'s mut Trial<'a, P>,
        failure: Attempt,
        known: &'s [Case],
        scope: &'s Scope,
    ) -> Result<Shrunk, P::Error> {
        // Waiting out the limit at each step would take minutes.
        let wait = if failure.is_costly() { Wait::Short } else { Wait::Full };
        let deadline =
            trial.spent + TIME_BUDGET.max(LIMITS_IN_THE_BUDGET * trial.problem.time_limit);
        let mut shrinker = Self {
            trial,
            known,
            scope,
            wait,
            deadline,
            runs_left: RUN_BUDGET,
            search: Search::Complete,
            smallest_skipped: None,
            is_down_to_one_case: false,
            shows_where_it_stops: false,
        };
        let mut best = shrinker.fewer_cases(failure).await?;
        shrinker.is_down_to_one_case = best.cases.len() == 1;
        let mut index = 0;
        while index < best.cases.len() && best.cases.len() <= FEW_CASES {
            best = shrinker.smaller_case(best, index).await?;
            index += 1;
        }
        let attempt = shrinker.fewer_cases(best).await?;
        let may_have_missed_one =
            shrinker.smallest_skipped.is_some_and(|case| case.size() < attempt.suspect().size());
        let search = if may_have_missed_one { Search::OutOfBudget } else { shrinker.search };
        Ok(Shrunk { attempt, search })
    }

    /// The first of the inputs that fails in the way that is being shrunk, and its index.
    async fn first_that_fails(
        &mut self,
        inputs: &[&[Case]],
    ) -> Result<Option<(usize, Attempt)>, P::Error> {
        let mut done = 0;
        while done < inputs.len() && self.may_go_on() {
            let next = &inputs[done..inputs.len().min(done + RUNS_AT_ONCE)];
            let mut attempts = self.run_until_failed_or_slow(next).await?;
            done += attempts.len();
            let Some(last) = attempts.pop() else { break };
            // If a run is stopped even after a full wait, it has met another fault than the one
            // being shrunk.
            let fails_alike =
                !last.results.passed() && (self.wait == Wait::Short || !last.is_costly());
            if fails_alike {
                return Ok(Some((done - 1, last)));
            }
            let is_hidden = last.is_costly() && last.cases.len() > 1 && self.is_down_to_one_case;
            if is_hidden && let Some(found) = self.one_by_one(&last.cases).await? {
                return Ok(Some((done - 1, found)));
            }
            if last.results.passed() && self.slows_gradually(&last).await? {
                self.search = Search::Gradual;
            }
        }
        Ok(None)
    }

    /// A game that hangs hides the wrong answers to the others in its run, so the smallest of them are
    /// run alone. The wait is short, since a hang is not the failure that is sought.
    async fn one_by_one(&mut self, cases: &[Case]) -> Result<Option<Attempt>, P::Error> {
        let (first, skipped) = cases.split_at(cases.len().min(RUNS_PAST_A_HANG));
        let fails_alike =
            |results: &CaseResults, run: &Run| !results.passed() && !run.ending.is_costly();
        let inputs: Vec<&[Case]> = first.chunks(1).collect();
        // These runs stay out of the record, where a game that is only slow would pass for a hang.
        let runs = self.trial.run_unrecorded(&inputs, Wait::Short, fails_alike).await?;
        self.runs_left = self.runs_left.saturating_sub(runs.len());
        if runs.last().is_some_and(|(run, results)| fails_alike(results, run)) {
            return self.trial.first_failure(&[inputs[runs.len() - 1]], Wait::Full).await;
        }
        let candidates = skipped.iter().chain(&self.smallest_skipped);
        self.smallest_skipped = candidates.min_by_key(|case| case.size()).cloned();
        Ok(None)
    }

    /// Stops at a failure, or at a pass that was laborious.
    async fn run_until_failed_or_slow(
        &mut self,
        inputs: &[&[Case]],
    ) -> Result<Vec<Attempt>, P::Error> {
        let is_slow_pass = self.slow_pass_test();
        let attempts = self
            .trial
            .run_until(inputs, self.wait, |results, run| {
                !results.passed() || is_slow_pass(results, run)
            })
            .await?;
        self.runs_left = self.runs_left.saturating_sub(attempts.len());
        Ok(attempts)
    }

    /// Whether a few cases used much of a short wait. That shows a slow program, and not a hang.
    fn slow_pass_test(&self) -> impl Fn(&CaseResults, &Run) -> bool + Sync + use<P> {
        let least = (self.wait == Wait::Short).then(|| self.trial.slow_pass_time());
        move |results, run| {
            (1..=LONG_STRETCH).contains(&results.are_right.len())
                && least.is_some_and(|least| run.time > least)
        }
    }

    /// A pass that is laborious twice shows that no one game is the first to be too slow.
    async fn slows_gradually(&mut self, pass: &Attempt) -> Result<bool, P::Error> {
        let is_slow_pass = self.slow_pass_test();
        if !is_slow_pass(&pass.results, &pass.run) {
            return Ok(false);
        }
        let again = self.trial.repeat(&[&pass.cases], self.wait, |_, _| true).await?.remove(0);
        Ok(!again.results.passed() || is_slow_pass(&again.results, &again.run))
    }

    async fn fails(&mut self, cases: &[Case]) -> Result<Option<Attempt>, P::Error> {
        Ok(self.first_that_fails(&[cases]).await?.map(|(_, attempt)| attempt))
    }

    fn may_go_on(&mut self) -> bool {
        if self.search == Search::Complete
            && (self.runs_left == 0 || self.trial.spent > self.deadline)
        {
            self.search = Search::OutOfBudget;
        }
        self.search == Search::Complete
    }

    /// Tries the first case without a correct answer and, if the run was too slow, the largest.
    async fn likeliest_case_alone(
        &mut self,
        failure: &Attempt,
    ) -> Result<Option<Attempt>, P::Error> {
        if let Some(alone) = self.fails(slice::from_ref(failure.suspect())).await? {
            self.shows_where_it_stops |= failure.results.right_from_the_start() > 0;
            return Ok(Some(alone));
        }
        match failure.cases.iter().max_by_key(|case| case.size()) {
            Some(largest) if self.wait == Wait::Short => self.fails(slice::from_ref(largest)).await,
            _ => Ok(None),
        }
    }

    /// Drops ever shorter stretches, later ones first, for as long as it still fails.
    async fn fewer_cases(&mut self, mut best: Attempt) -> Result<Attempt, P::Error> {
        if best.cases.len() > 1
            && let Some(alone) = self.likeliest_case_alone(&best).await?
        {
            return Ok(alone);
        }
        let mut stretch = best.cases.len();
        while stretch > 1 {
            stretch = stretch.min(best.cases.len()).div_ceil(2);
            // An input that needs this many stretches fails by its length, so any one will do.
            let stretches = best.cases.len().div_ceil(stretch);
            let tries = if stretches > 4 * FEW_CASES { 2 } else { stretches };
            for start in (0..best.cases.len()).step_by(stretch).rev().take(tries) {
                let rest = without_stretch(&best.cases, start, stretch);
                if !rest.is_empty()
                    && let Some(fewer) = self.fails(&rest).await?
                {
                    best = fewer;
                }
                if self.search != Search::Complete {
                    return Ok(best);
                }
            }
            // A slow input from which so little can go is slow by the sum of its games.
            let allowance = if stretch > LONG_STRETCH { 1 } else { FEW_CASES };
            if self.wait == Wait::Short && best.cases.len() > allowance * stretch {
                self.search = Search::Gradual;
            }
        }
        Ok(best)
    }

    async fn smaller_case(&mut self, mut best: Attempt, index: usize) -> Result<Attempt, P::Error> {
        let most = SWEEP_RUNS * self.cases_a_run(&best);
        let below = self.known_below(&best.cases[index]).iter();
        let sweep: Vec<Case> =
            below.filter(|case| self.may_fail(case, &best)).take(most).cloned().collect();
        if let Some(found) = self.first_failing(&best, index, &sweep).await? {
            best = found;
        }
        while self.search == Search::Complete {
            match self.one_step_smaller(&best, index, most).await? {
                Some(found) => best = found,
                None => break,
            }
        }
        Ok(best)
    }

    /// Tries at most `most` known cases of every smaller size, and then each way to shrink.
    async fn one_step_smaller(
        &mut self,
        best: &Attempt,
        index: usize,
        most: usize,
    ) -> Result<Option<Attempt>, P::Error> {
        let (case, format) = (&best.cases[index], self.trial.format);
        let below = self.known_below(case);
        let mut lists = vec![below.iter().rev().step_by(1 + below.len() / most).cloned().collect()];
        lists.extend(WAYS.iter().map(|way| way(case, format.shape())));
        for mut candidates in lists {
            candidates
                .retain(|other| self.scope.allows(other, format) && other.size() < case.size());
            candidates.retain(|other| self.may_fail(other, best));
            candidates.sort_by_cached_key(Case::size);
            candidates.dedup();
            if let Some(found) = self.first_failing(best, index, &candidates).await? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// A case that was answered rightly need not be asked again, unless the fault needs other cases.
    fn may_fail(&self, case: &Case, best: &Attempt) -> bool {
        best.cases.len() > 1
            || !self.trial.record.has_seen(case)
            || self.trial.record.has_failed(case)
    }

    fn known_below(&self, case: &Case) -> &'s [Case] {
        &self.known[..self.known.partition_point(|other| other.size() < case.size())]
    }

    /// Where one case fails alone, candidates for its place can share a run.
    fn cases_a_run(&self, best: &Attempt) -> usize {
        match (best.cases.len(), self.wait) {
            (1, Wait::Short) => self.trial.capacity.min(QUICK_CASES),
            (1, _) => self.trial.capacity,
            _ => 1,
        }
    }

    /// The first candidate that still fails in place of the case at `index`.
    async fn first_failing(
        &mut self,
        best: &Attempt,
        index: usize,
        candidates: &[Case],
    ) -> Result<Option<Attempt>, P::Error> {
        let most = self.cases_a_run(best);
        let groups = if best.results.is_whole || self.shows_where_it_stops {
            candidates.chunks(most).collect()
        } else {
            growing_groups(candidates, most)
        };
        let inputs: Vec<Vec<Case>> = groups
            .iter()
            .map(|group| [&best.cases[..index], group, &best.cases[index + 1..]].concat())
            .collect();
        let mut inputs: &[&[Case]] = &inputs.iter().map(Vec::as_slice).collect::<Vec<_>>();
        while let Some((place, mut found)) = self.first_that_fails(inputs).await? {
            inputs = &inputs[place + 1..];
            if found.cases.len() > best.cases.len() {
                found = self.fewer_cases(found).await?;
            }
            if found.cases.len() == best.cases.len() {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}

/// A run that loses its output hides which case stopped it, and halving a long input takes
/// many runs. So for such a program the first groups, which hold the likeliest cases, are short.
fn growing_groups(mut cases: &[Case], most: usize) -> Vec<&[Case]> {
    const FIRST_SIZE: usize = 4;
    let mut size = FIRST_SIZE.min(most);
    let mut groups = Vec::new();
    while !cases.is_empty() {
        let (group, rest) = cases.split_at(size.min(cases.len()));
        groups.push(group);
        (cases, size) = (rest, most.min(4 * size));
    }
    groups
}
