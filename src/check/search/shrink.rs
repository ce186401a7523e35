//! From a failing input to the smallest that can be found: first fewer lines, then smaller numbers.

use std::time::Duration;

use super::slow;
use super::smaller::{WAYS, without_stretch};
use super::trial::{Attempt, Patience, QUICK_CASES, Trial};
use crate::check::program::Program;
use crate::judge::format::Case;

const RUN_BUDGET: usize = 600;
const MIN_TIME_BUDGET: Duration = Duration::from_secs(12);
/// The runs for trying the test set's own smaller cases in place of one case.
const SWEEP_RUNS: usize = 40;
/// An input that needs more cases than this is about their count, not their numbers.
pub const FEW_CASES: usize = 4;

/// How the search for a smaller input ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Search {
    Complete,
    OutOfBudget,
    /// The program's cost grows with its games, so no one game is the smallest to fail.
    Gradual,
}

pub async fn shrink<P: Program>(
    trial: &mut Trial<'_, P>,
    failure: Attempt,
    files: &[&[Case]],
) -> Result<(Attempt, Search), P::Error> {
    let mut known: Vec<&Case> = files.iter().copied().flatten().collect();
    known.sort_by_cached_key(|&case| (case.size(), &case.0));
    known.dedup();
    // Waiting out the limit at each step would take minutes.
    let patience = if failure.run.ending.is_costly() { Patience::Short } else { Patience::Full };
    if patience == Patience::Short
        && !trial.knows_start_up()
        && let Some(&easiest) = known.first()
    {
        // A short limit must allow for the time that the program takes to start.
        let attempt = trial.run(std::slice::from_ref(easiest), Patience::Full).await?;
        if !attempt.marks.passed() && attempt.run.ending.is_costly() {
            return Ok((attempt, Search::Complete));
        }
    }
    let deadline = trial.spent + MIN_TIME_BUDGET.max(6 * trial.settings.time_limit);
    let (runs_left, search) = (RUN_BUDGET, Search::Complete);
    let mut shrinker = Shrinker { trial, known: &known, patience, deadline, runs_left, search };
    let smallest = shrinker.shrink(failure.clone()).await?;
    let search = shrinker.search;
    if !smallest.run.ending.is_costly() {
        return Ok((smallest, search));
    }
    if search == Search::Complete && smallest.cases.len() <= FEW_CASES {
        // It fails where its smaller neighbours cost nothing: a hang, and the same each run.
        let confirmed = trial.run(&smallest.cases, Patience::Full).await?;
        if !confirmed.marks.passed() {
            return Ok((confirmed, search));
        }
    }
    Ok(match slow::climb(trial, smallest.suspect()).await? {
        Some(rung) => (rung, Search::Gradual),
        None => (failure, Search::OutOfBudget),
    })
}

struct Shrinker<'s, 'a, P> {
    trial: &'s mut Trial<'a, P>,
    /// The cases of the test set, smallest first.
    known: &'s [&'s Case],
    patience: Patience,
    deadline: Duration,
    runs_left: usize,
    search: Search,
}

impl<'s, P: Program> Shrinker<'s, '_, P> {
    async fn fails(&mut self, cases: &[Case]) -> Result<Option<Attempt>, P::Error> {
        if self.runs_left == 0 || self.trial.spent > self.deadline {
            self.search = Search::OutOfBudget;
        }
        if self.search != Search::Complete {
            return Ok(None);
        }
        self.runs_left -= 1;
        let attempt = self.trial.run(cases, self.patience).await?;
        let counts = match self.patience {
            Patience::Full => !attempt.run.ending.is_costly(),
            Patience::Short if self.trial.was_laborious(&attempt) => {
                // Once may be noise.
                let again = self.trial.run(cases, self.patience).await?;
                if self.trial.was_laborious(&again) || !again.marks.passed() {
                    self.search = Search::Gradual;
                }
                false
            }
            Patience::Short => true,
        };
        Ok((counts && !attempt.marks.passed()).then_some(attempt))
    }

    async fn shrink(&mut self, failure: Attempt) -> Result<Attempt, P::Error> {
        let mut best = self.fewer_cases(failure).await?;
        let mut index = 0;
        while index < best.cases.len() && best.cases.len() <= FEW_CASES {
            best = self.smaller_case(best, index).await?;
            index += 1;
        }
        self.fewer_cases(best).await
    }

    /// Drops ever shorter stretches, later ones first, for as long as it still fails.
    async fn fewer_cases(&mut self, mut best: Attempt) -> Result<Attempt, P::Error> {
        if best.cases.len() > 1
            && let Some(alone) = self.fails(std::slice::from_ref(best.suspect())).await?
        {
            return Ok(alone);
        }
        let mut stretch = best.cases.len();
        while stretch > 1 {
            stretch = stretch.min(best.cases.len()).div_ceil(2);
            for start in (0..best.cases.len()).step_by(stretch).rev() {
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
            if self.patience == Patience::Short && best.cases.len() > FEW_CASES * stretch {
                self.search = Search::Gradual;
            }
        }
        Ok(best)
    }

    async fn smaller_case(&mut self, mut best: Attempt, index: usize) -> Result<Attempt, P::Error> {
        let most = SWEEP_RUNS * self.cases_a_run(&best);
        let smallest = self.known_below(&best.cases[index]).iter().take(most);
        let sweep: Vec<Case> = smallest.copied().cloned().collect();
        if let Some(found) = self.first_failing(&best, index, &sweep).await? {
            best = found;
        }
        let format = self.trial.format;
        'again: while self.search == Search::Complete {
            let case = &best.cases[index];
            let smaller = self.known_below(case);
            let spread = smaller.iter().rev().step_by(1 + smaller.len() / most);
            let ways = WAYS.iter().map(|way| way(case, format.shape()));
            for mut candidates in [spread.copied().cloned().collect()].into_iter().chain(ways) {
                candidates.retain(|other| format.allows(&other.0) && other.size() < case.size());
                candidates.sort_by_cached_key(Case::size);
                candidates.dedup();
                if let Some(found) = self.first_failing(&best, index, &candidates).await? {
                    best = found;
                    continue 'again;
                }
            }
            break;
        }
        Ok(best)
    }

    fn known_below(&self, case: &Case) -> &'s [&'s Case] {
        &self.known[..self.known.partition_point(|other| other.size() < case.size())]
    }

    /// Where one case fails alone, candidates for its place can share a run.
    fn cases_a_run(&self, best: &Attempt) -> usize {
        match (best.cases.len(), self.patience) {
            (1, Patience::Full) => self.trial.capacity,
            (1, Patience::Short) => self.trial.capacity.min(QUICK_CASES),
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
        for group in candidates.chunks(self.cases_a_run(best)) {
            let cases = [&best.cases[..index], group, &best.cases[index + 1..]].concat();
            let Some(mut found) = self.fails(&cases).await? else { continue };
            if group.len() > 1 {
                found = self.fewer_cases(found).await?;
            }
            if found.cases.len() == best.cases.len() {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}
