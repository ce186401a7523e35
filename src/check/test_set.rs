//! The families of games as input files for one judge, within a budget of runs.

use std::collections::HashSet;

use super::families::{Dice, FAMILIES};
use super::format::{Case, Format, Shape};
use super::numbers::{Pair, position};

/// The most files in a test set, and so the most runs that a right program takes.
const RUN_BUDGET: usize = 400;
/// A typical solution takes time in proportion to a rectangle's side, so most are narrow.
const NARROW_SIDE: u64 = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Sample,
    Secret(&'static str),
}

pub struct TestFile {
    pub group: Group,
    pub cases: Vec<Case>,
}

pub fn test_set(format: Format, seed: u64) -> Vec<TestFile> {
    let (max, dice) = (format.0.max_number, &mut Dice::new(seed));
    let files = |name, cases: Vec<Case>, capacity| {
        let mut seen = HashSet::new();
        let valid: Vec<Case> = cases
            .into_iter()
            .filter(|case| format.allows(case) && seen.insert(case.clone()))
            .collect();
        valid
            .chunks(capacity)
            .map(|cases| TestFile { group: Group::Secret(name), cases: cases.to_vec() })
            .collect::<Vec<_>>()
    };
    let mut groups = vec![vec![TestFile { group: Group::Sample, cases: format.sample() }]];
    for family in FAMILIES {
        let cases =
            (family.games)(max, dice).into_iter().flat_map(|game| cases_about(game, format, dice));
        groups.push(files(family.name, cases.collect(), format.capacity()));
    }
    match format.shape() {
        Shape::Game if format.capacity() == 1 => {}
        Shape::Game => {
            // As many games as a file may hold, each twice: for fixed arrays, slow reading and memos.
            let games = std::iter::repeat_with(|| Case(vec![[dice.roll(max), dice.roll(max)]]));
            let cases =
                games.flat_map(|case| [case.clone(), case]).take(format.capacity()).collect();
            groups.push(vec![TestFile { group: Group::Secret("full"), cases }]);
        }
        Shape::Sum => groups.push(files(
            "sums",
            (0..1000).map(|_| random_sum(format, dice)).collect(),
            format.capacity(),
        )),
        Shape::Rectangle => groups.push(files("wide", wide_rectangles(max, dice), 1)),
    }
    // Each group gets the same share, and what a short one leaves goes to the others.
    let total = |share: usize| groups.iter().map(|files| files.len().min(share)).sum::<usize>();
    let share = (1..=RUN_BUDGET).take_while(|&share| total(share) <= RUN_BUDGET).count();
    groups.into_iter().flat_map(|files| files.into_iter().take(share)).collect()
}

/// Cases whose answers depend on getting this game right.
fn cases_about(game: Pair, format: Format, dice: &mut Dice) -> Vec<Case> {
    match format.shape() {
        Shape::Game => vec![Case(vec![game])],
        // Beside a board of the same value the mover loses, so any wrong value shows.
        Shape::Sum => vec![Case(vec![game]), balanced(vec![game], format)],
        Shape::Rectangle => {
            let around = game.map(|n| {
                [
                    n.saturating_sub(dice.roll(NARROW_SIDE / 2)).max(1),
                    n + dice.roll(NARROW_SIDE / 2) - 1,
                ]
            });
            let windows = (dice.roll(4) == 1).then(|| Case(around.to_vec()));
            [Case(game.map(|n| [n, n]).to_vec())].into_iter().chain(windows).collect()
        }
    }
}

/// The boards, and one more if it can make the sum a loss for the mover.
fn balanced(mut boards: Vec<Pair>, format: Format) -> Case {
    let value = |board: Pair| format.0.rules.grundy(&position(board)).to_u64().unwrap_or(0);
    let total = boards.iter().fold(0, |total, &board| total ^ value(board));
    boards.extend(
        [[1, total], [1, total + 1]].into_iter().find(|&board| total > 0 && value(board) == total),
    );
    Case(boards)
}

fn random_sum(format: Format, dice: &mut Dice) -> Case {
    let max = 2 + dice.any_length(format.0.max_number - 2);
    let count = if dice.roll(20) == 1 {
        format.capacity() as u64
    } else {
        dice.any_length(format.capacity() as u64)
    };
    let games = std::iter::repeat_with(|| [dice.any_length(max), dice.roll(max)]);
    let mut boards: Vec<Pair> = games.filter(|[a, b]| a != b).take(count as usize).collect();
    if dice.roll(2) == 1 {
        return Case(boards);
    }
    boards.pop();
    balanced(boards, format)
}

/// Counts past 32 bits, one rectangle a file.
fn wide_rectangles(max: u64, dice: &mut Dice) -> Vec<Case> {
    let mut range = || [dice.roll(max / 2), max / 2 + dice.roll(max / 2)];
    let fixed = [[[1, max / 10]; 2], [[1, max]; 2], [[1, 1], [1, max]], [[1, max], [max, max]]];
    fixed
        .into_iter()
        .chain([(); 3].map(|()| [range(), range()]))
        .map(|ranges| Case(ranges.to_vec()))
        .collect()
}
