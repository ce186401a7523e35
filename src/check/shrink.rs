//! From a failing input to the smallest that can be found: first fewer lines, then smaller numbers.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::format::Case;
use super::smaller::{WAYS, heavier, without_stretch};
use super::test_set::TestFile;
use super::trial::{Failure, Trial, Verdict};

const RUN_BUDGET: usize = 600;
const MIN_TIME_BUDGET: Duration = Duration::from_secs(16);
/// The runs for trying the test set's own smaller cases in place of one case.
const SWEEP_RUNS: usize = 40;
/// An input that needs more cases than this is about their count, not their numbers.
const FEW_CASES: usize = 4;

/// How the search for a smaller input ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Search {
    Complete,
    OutOfBudget,
}

pub fn shrink(
    trial: &mut Trial,
    failure: Failure,
    files: &[TestFile],
) -> Result<(Failure, Search)> {
    let mut known: Vec<Case> = files.iter().flat_map(|file| file.cases.clone()).collect();
    known.sort_by_cached_key(|case| (case.size(), case.0.clone()));
    known.dedup();
    let (time_limit, budget) = (trial.time_limit, MIN_TIME_BUDGET.max(8 * trial.time_limit));
    let mut shrinker = Shrinker {
        trial,
        known: &known,
        time_limit,
        deadline: Instant::now() + budget,
        runs_left: RUN_BUDGET,
        search: Search::Complete,
    };
    if failure.verdict() == Verdict::TimeLimit
        && let Some(smaller) = shrinker.shrink_timeout(&failure, budget / 2)?
    {
        return Ok((smaller, shrinker.search));
    }
    Ok((shrinker.shrink(failure)?, shrinker.search))
}

struct Shrinker<'s, 'a> {
    trial: &'s mut Trial<'a>,
    /// The cases of the test set, smallest first.
    known: &'s [Case],
    time_limit: Duration,
    deadline: Instant,
    runs_left: usize,
    search: Search,
}

impl Shrinker<'_, '_> {
    fn is_spent(&mut self) -> bool {
        let is_spent = self.runs_left == 0 || Instant::now() > self.deadline;
        if is_spent {
            self.search = Search::OutOfBudget;
        }
        is_spent
    }

    fn fails(&mut self, cases: &[Case]) -> Result<Option<Failure>> {
        if self.is_spent() {
            return Ok(None);
        }
        self.runs_left -= 1;
        self.trial.run(cases, self.time_limit)
    }

    /// Waiting out the limit at each step would take minutes. So shrink under a short limit, then
    /// check under the real one; a program that is only slow needs the case made heavier again.
    fn shrink_timeout(&mut self, failure: &Failure, reserve: Duration) -> Result<Option<Failure>> {
        self.time_limit = self.trial.short_limit();
        self.deadline -= reserve;
        let slow = self.shrink(failure.clone())?;
        self.time_limit = self.trial.time_limit;
        self.deadline += reserve;
        self.runs_left = RUN_BUDGET;
        if slow.verdict() != Verdict::TimeLimit {
            return Ok(Some(slow));
        }
        if let Some(confirmed) = self.fails(&slow.cases)? {
            return Ok(Some(confirmed));
        }
        let mut heaviest = slow.suspect().clone();
        for case in heavier(slow.suspect(), self.trial.format) {
            if let Some(found) = self.fails(std::slice::from_ref(&case))? {
                return Ok(Some(found));
            }
            heaviest = case;
        }
        for copies in (1..).map(|bits| 1 << bits).take_while(|&copies| copies < failure.cases.len())
        {
            if let Some(found) = self.fails(&vec![heaviest.clone(); copies])? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn shrink(&mut self, failure: Failure) -> Result<Failure> {
        let mut best = self.fewer_cases(failure)?;
        let mut index = 0;
        while index < best.cases.len() && best.cases.len() <= FEW_CASES {
            best = self.smaller_case(best, index)?;
            index += 1;
        }
        self.fewer_cases(best)
    }

    /// Drops ever shorter stretches, later ones first, for as long as it still fails.
    fn fewer_cases(&mut self, mut best: Failure) -> Result<Failure> {
        if best.cases.len() > 1
            && let Some(alone) = self.fails(std::slice::from_ref(best.suspect()))?
        {
            return Ok(alone);
        }
        let mut stretch = best.cases.len();
        while stretch > 1 {
            stretch = stretch.min(best.cases.len()).div_ceil(2);
            for start in (0..best.cases.len()).step_by(stretch).rev() {
                let rest = without_stretch(&best.cases, start, stretch);
                if !rest.is_empty()
                    && let Some(fewer) = self.fails(&rest)?
                {
                    best = fewer;
                }
                if self.is_spent() {
                    return Ok(best);
                }
            }
        }
        Ok(best)
    }

    fn smaller_case(&mut self, mut best: Failure, index: usize) -> Result<Failure> {
        let smaller = known_below(self.known, &best.cases[index]);
        let sweep = &smaller[..smaller.len().min(SWEEP_RUNS * self.cases_a_run(&best))];
        if let Some(found) = self.first_failing(&best, index, sweep)? {
            best = found;
        }
        let format = self.trial.format;
        'again: loop {
            let case = &best.cases[index];
            let spread = self.spread_below(case, SWEEP_RUNS * self.cases_a_run(&best));
            for mut candidates in
                [spread].into_iter().chain(WAYS.iter().map(|way| way(case, format.shape())))
            {
                candidates
                    .retain(|candidate| format.allows(candidate) && candidate.size() < case.size());
                candidates.sort_by_cached_key(Case::size);
                candidates.dedup();
                if let Some(found) = self.first_failing(&best, index, &candidates)? {
                    best = found;
                    continue 'again;
                }
            }
            return Ok(best);
        }
    }

    /// At most `most` of the test set's smaller cases, of all sizes.
    fn spread_below(&self, case: &Case, most: usize) -> Vec<Case> {
        let smaller = known_below(self.known, case);
        smaller.iter().rev().step_by(1 + smaller.len() / most).cloned().collect()
    }

    /// Where one case fails alone, candidates for its place can share a run.
    fn cases_a_run(&self, best: &Failure) -> usize {
        if best.cases.len() == 1 { self.trial.format.capacity() } else { 1 }
    }

    /// The first candidate that still fails in place of the case at `index`.
    fn first_failing(
        &mut self,
        best: &Failure,
        index: usize,
        candidates: &[Case],
    ) -> Result<Option<Failure>> {
        for group in candidates.chunks(self.cases_a_run(best)) {
            let cases = [&best.cases[..index], group, &best.cases[index + 1..]].concat();
            let Some(mut found) = self.fails(&cases)? else { continue };
            if group.len() > 1 {
                found = self.fewer_cases(found)?;
            }
            if found.cases.len() == best.cases.len() {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}

fn known_below<'k>(known: &'k [Case], case: &Case) -> &'k [Case] {
    &known[..known.partition_point(|other| other.size() < case.size())]
}
