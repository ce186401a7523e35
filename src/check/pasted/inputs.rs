//! The inputs on which a student runs a program that euclid cannot run.

use crate::check::cases::random::Random;
use crate::check::cases::shared_keys;
use crate::check::cases::test_set::assorted_cases;
use crate::check::coverage::distinguishing_cases;
use crate::judge::format::{Case, Format};
use crate::judge::table::Shape;
use crate::problem::{Problem, Subtask};

/// This many lines can still be pasted into a terminal or an online editor.
const MAX_LINES: usize = 300;
/// A loop in a terminal runs a program this many times within a few seconds.
const MAX_INPUTS: usize = 100;
/// Every game up to this number is given, since most wrong ideas first show on one of them.
const SMALL_NUMBERS: u64 = 12;
/// This many of the games that share a key in a careless memo are given too.
const SHARED_KEY_GAMES: usize = 24;

/// The cases for one subtask, within its own limits.
#[derive(Debug)]
pub struct Part {
    pub subtask: Subtask,
    pub format: Format,
    /// The smallest come first, so that a program that stops has answered the easy ones.
    pub cases: Vec<Case>,
}

/// Subtasks with the same limits share one part.
pub fn parts(problem: &Problem) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    for &subtask in &problem.subtasks {
        if !parts.iter().any(|part| part.is_for(&subtask)) {
            let format = problem.format_of(subtask);
            parts.push(Part { subtask, format, cases: cases_for(&format) });
        }
    }
    parts
}

impl Part {
    pub fn is_for(&self, subtask: &Subtask) -> bool {
        (self.subtask.max_number, self.subtask.max_games) == (subtask.max_number, subtask.max_games)
    }

    /// There are several inputs only where one may hold too few games to show a mistake.
    pub fn inputs(&self) -> impl Iterator<Item = &[Case]> {
        self.cases.chunks(self.format.capacity())
    }
}

fn cases_for(format: &Format) -> Vec<Case> {
    let mut wanted = distinguishing_cases(format);
    let is_of_games = format.shape() == Shape::Game;
    let inputs = if is_of_games && format.capacity() < wanted.len() { MAX_INPUTS } else { 1 };
    // Where few cases fit, they are those that catch the most, which are the large ones.
    wanted.reverse();
    if is_of_games {
        let small = (1..=SMALL_NUMBERS).flat_map(|a| (1..=a).flat_map(move |b| [[a, b], [b, a]]));
        let twins = shared_keys::games(format.judge.max_number).into_iter().take(SHARED_KEY_GAMES);
        wanted.extend(small.chain(twins).map(Case::game).filter(|case| format.allows(&case.0)));
    }
    wanted.extend(assorted_cases(format, &mut Random::new(0)).into_iter().take(2 * MAX_LINES));
    let mut cases: Vec<Case> = Vec::new();
    for case in wanted {
        if !cases.contains(&case) {
            cases.push(case);
        }
        if cases.len() > inputs * format.capacity()
            || format.input(&cases).lines().count() > MAX_LINES
        {
            cases.pop();
            break;
        }
    }
    cases.sort_by_cached_key(Case::size);
    cases
}
