//! Which known mistakes would pass a set of tests, and the games that catch them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::cases::random::Random;
use super::cases::test_set::{TestFile, assorted_cases, family_files, wide_rectangles};
use super::mistakes;
use super::mistakes::profile::CaseProfile;
use super::mistakes::solver::{FATAL, PLAYERS, Solver};
use crate::judge::format::{Case, Format, Pair};
use crate::judge::table::Shape;

/// Counting a rectangle is slow, so only this many narrow ones are in the pool.
const RECTANGLES_IN_THE_POOL: usize = 100;
/// The distinguishing cases begin with this many of the very smallest, where most faults show.
const SMALLEST_CASES: usize = 12;

/// The wrong solvers that have passed all that they were shown.
#[derive(Clone, Debug)]
pub struct Coverage<'a> {
    format: &'a Format,
    /// Each surviving solver, with the damage that the current file has done to it.
    alive: Vec<(Solver, u64)>,
}

/// Takes the cases of one file, in order.
#[derive(Debug)]
pub struct FileRun<'c, 'a> {
    coverage: &'c mut Coverage<'a>,
    previous: Option<CaseProfile>,
}

impl FileRun<'_, '_> {
    pub fn take(&mut self, pairs: &[Pair]) {
        let profile = CaseProfile::new(pairs, self.coverage.format);
        self.coverage.alive.retain_mut(|(solver, damage)| {
            *damage += solver.damage(&profile, self.previous.as_ref());
            *damage < FATAL
        });
        self.previous = Some(profile);
    }
}

/// The mistakes that pass although some valid input would expose them.
#[derive(Debug)]
pub struct Gaps {
    pub survivors: Vec<&'static str>,
    /// Files that catch them all.
    pub remedy: Vec<Vec<Case>>,
}

impl<'a> Coverage<'a> {
    pub fn new(format: &'a Format) -> Self {
        Self {
            format,
            alive: mistakes::usual_solvers(format).into_iter().map(|solver| (solver, 0)).collect(),
        }
    }

    pub fn start_file(&mut self) -> FileRun<'_, 'a> {
        self.alive.iter_mut().for_each(|(_, damage)| *damage = 0);
        FileRun { coverage: self, previous: None }
    }

    /// Whether the file catches any.
    pub fn take_file(&mut self, cases: &[Case]) -> bool {
        let (before, mut run) = (self.alive.len(), self.start_file());
        cases.iter().for_each(|case| run.take(&case.0));
        self.alive.len() < before
    }

    pub fn gaps(&self) -> Gaps {
        let (format, pool) = (self.format, pool(self.format));
        let mut files: Vec<_> =
            self.cover(&pool).chunks(format.capacity()).map(Vec::from).collect();
        // What one case leaves behind shows only in the next.
        let won_by = |player: crate::Player| {
            pool.iter().find(|(_, profile)| profile.winner() != Some(player.opponent()))
        };
        if let [Some((first, _)), Some((second, _))] = PLAYERS.map(won_by) {
            let turns = [first, second, first].map(Case::clone);
            files.extend(turns.windows(format.capacity().clamp(2, 3)).map(Vec::from));
        }
        for (solver, _) in self.alive.iter().filter(|(solver, _)| solver.max_copies() > 0) {
            let damages =
                pool.iter().rev().map(|(case, profile)| (solver.damage(profile, None), case));
            if let Some((damage @ 1.., case)) = damages.max_by_key(|&(damage, _)| damage) {
                let needed = FATAL.div_ceil(damage);
                // Half as many again, for a fast machine.
                let most = solver.max_copies().min(format.capacity()) as u64;
                files.push(vec![case.clone(); most.min(needed + needed / 2) as usize]);
            }
        }
        let mut after = self.clone();
        files.retain(|cases| cases.len() <= format.capacity() && after.take_file(cases));
        let is_caught =
            |solver: &Solver| !after.alive.iter().any(|(other, _)| Arc::ptr_eq(other, solver));
        let mut survivors = mistakes::ALL.to_vec();
        survivors.retain(|&mistake| {
            self.alive.iter().any(|(solver, _)| solver.mistake() == mistake && is_caught(solver))
        });
        Gaps { survivors: survivors.iter().map(|mistake| mistake.name).collect(), remedy: files }
    }

    /// Few cases that catch all that one case can: each time, the smallest of those that catch the most.
    fn cover(&self, pool: &[(Case, CaseProfile)]) -> Vec<Case> {
        let catches = |profile| -> Vec<usize> {
            let is_caught = |&index: &usize| self.alive[index].0.damage(profile, None) >= FATAL;
            (0..self.alive.len()).filter(is_caught).collect()
        };
        let mut kinds = BTreeSet::new();
        let options = pool.iter().map(|(case, profile)| (case, catches(profile)));
        let mut options: Vec<_> =
            options.filter(|(_, caught)| kinds.insert(caught.clone())).collect();
        let mut chosen = Vec::new();
        while let Some((case, caught)) =
            options.iter().rev().max_by_key(|(_, caught)| caught.len()).cloned()
            && !caught.is_empty()
        {
            chosen.push(case.clone());
            options.iter_mut().for_each(|(_, left)| left.retain(|index| !caught.contains(index)));
        }
        chosen
    }
}

/// The cases from which a remedy is chosen, smallest first. No seed changes them.
fn pool(format: &Format) -> Vec<(Case, CaseProfile)> {
    let random = &mut Random::new(0);
    let mut cases = assorted_cases(format, random);
    if format.shape() == Shape::Rectangle {
        cases.truncate(RECTANGLES_IN_THE_POOL);
        cases.extend(wide_rectangles(format.judge.max_number, random));
        cases.retain(|case| format.allows(&case.0));
    }
    cases.sort_by_cached_key(Case::size);
    cases
        .into_iter()
        .map(|case| {
            let profile = CaseProfile::new(&case.0, format);
            (case, profile)
        })
        .collect()
}

/// A few dozen cases on which every known mistake shows, smallest first.
pub fn distinguishing_cases(format: &Format) -> Vec<Case> {
    let pool = pool(format);
    let mut cases = Coverage::new(format).cover(&pool);
    cases.extend(pool.into_iter().take(SMALLEST_CASES).map(|(case, _)| case));
    cases.sort_by_cached_key(Case::size);
    cases.dedup();
    cases
}

/// The whole test set: the families, and whatever it takes to catch the wrong solvers that pass them.
pub fn test_set(format: &Format, seed: u64) -> Vec<TestFile> {
    let (mut files, mut coverage) = (family_files(format, seed), Coverage::new(format));
    for file in &files {
        coverage.take_file(&file.cases);
    }
    files.extend(remedy_files(&coverage));
    files
}

fn remedy_files(coverage: &Coverage) -> Vec<TestFile> {
    coverage.gaps().remedy.into_iter().map(|cases| TestFile::secret("telling", cases)).collect()
}

/// At most `most` files, chosen to catch the most, and the mistakes that still pass them.
pub fn best_tests(format: &Format, seed: u64, most: usize) -> (Vec<TestFile>, Vec<&'static str>) {
    let mut rest = test_set(format, seed);
    if rest.len() <= most {
        return (rest, Vec::new());
    }
    let mut coverage = Coverage::new(format);
    let sample = rest.remove(0);
    let mut chosen = Vec::new();
    if most > 1 {
        coverage.take_file(&sample.cases);
        chosen.push(sample);
    }
    rest.splice(0..0, remedy_files(&coverage));
    while chosen.len() < most && !rest.is_empty() {
        let merit = |file: &TestFile| {
            let mut after = coverage.clone();
            after.take_file(&file.cases);
            // Once nothing is left to catch, the families take turns.
            (after.alive.len(), chosen.iter().filter(|other| other.group == file.group).count())
        };
        let best = (0..rest.len()).min_by_key(|&index| merit(&rest[index])).unwrap_or(0);
        let file = rest.remove(best);
        rest.retain(|other| other.cases != file.cases);
        coverage.take_file(&file.cases);
        chosen.push(file);
    }
    (chosen, coverage.gaps().survivors)
}
