//! The families of games as input files for one judge, within a budget of runs.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::families::{FAMILIES, many_choices};
use super::numbers::longest_run_of;
use super::random::Random;
use super::searches::{GameSearch, Moves, Order, TOO_MANY_CALLS, worst_games};
use super::shared_keys;
use crate::judge::format::{Case, Format, MAX_GAMES_IN_A_FILE, Pair, position};
use crate::judge::table::Shape;
use crate::judge::validator::sample_cases;

/// The families make at most this many files. With the files that catch the remaining mistakes,
/// there are under 400.
const FILE_BUDGET: usize = 360;
/// Where a file holds fewer cases than this, it repeats no case of another file.
const SHORT_FILE: usize = 100;
/// A typical solution takes time in proportion to a rectangle's side, so most are narrow.
const NARROW_SIDE: u64 = 30;
/// Even Python makes this many calls within a second.
const HARMLESS_CALLS: u64 = 1_000_000;
/// One game in this many also gets a rectangle around it.
const RECTANGLE_ONE_IN: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TestGroup {
    Sample,
    Secret(&'static str),
}

#[derive(Clone, Debug)]
pub struct TestFile {
    pub group: TestGroup,
    pub cases: Vec<Case>,
}

impl TestFile {
    /// Stands for its cases, of which there may be too many to copy.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.cases.hash(&mut hasher);
        hasher.finish()
    }
}

/// The sample and the families. No two files are the same.
pub fn family_files(format: &Format, seed: u64) -> Vec<TestFile> {
    let (max, random, capacity) =
        (format.judge.max_number, &mut Random::new(seed), format.capacity());
    let mut seen = HashSet::new();
    let mut files = |name, mut cases: Vec<Case>, size| {
        if capacity >= SHORT_FILE {
            seen.clear();
        }
        cases.retain(|case| format.allows(&case.0) && seen.insert(case.clone()));
        let file =
            |cases: &[Case]| TestFile { group: TestGroup::Secret(name), cases: cases.to_vec() };
        cases.chunks(size).map(file).collect::<Vec<_>>()
    };
    // A full file catches fixed arrays, slow reading, memos and searches.
    let full = |name, mut cases: Vec<Case>| {
        cases.retain(|case| format.allows(&case.0));
        let cases = cases.into_iter().cycle().take(capacity).collect();
        vec![TestFile { group: TestGroup::Secret(name), cases }]
    };
    let mut groups = vec![vec![TestFile { group: TestGroup::Sample, cases: sample(format) }]];
    for family in FAMILIES {
        let games = (family.games)(max, random);
        groups.push(files(family.name, cases_about(games, format, random), capacity));
    }
    match format.shape() {
        Shape::Game => {
            add_shared_keys(&mut groups, format);
            let games = (0..capacity.div_ceil(2)).map(|_| [random.roll(max), random.roll(max)]);
            groups.push(full("full", games.flat_map(|game| vec![Case::game(game); 2]).collect()));
            for games in search_files(max, capacity) {
                groups.push(full("full-choices", games.into_iter().map(Case::game).collect()));
            }
        }
        Shape::Sum => {
            groups.push(files(
                "sums",
                (0..1000).map(|_| random_sum(format, random)).collect(),
                capacity,
            ));
            let boards = format.max_boards.min(MAX_GAMES_IN_A_FILE / capacity);
            let choices = many_choices(max, random);
            let sums = choices.chunks(boards).map(Case::new);
            groups.push(full("full-choices", sums.collect()));
        }
        Shape::Rectangle => {
            groups.push(files("wide", wide_rectangles(max, random), 1));
            let mut range = || [random.roll(max / 100), max + 1 - random.roll(max / 100)];
            let rectangles = (0..capacity).map(|_| Case::new(&[range(), range()]));
            groups.push(full("full", rectangles.collect()));
        }
    }
    if capacity >= SHORT_FILE {
        let mut mixed = Vec::from_iter(groups.drain(2..=FAMILIES.len()).flatten());
        if format.shape() == Shape::Game {
            mixed.extend(files("ladder", ladder(format), capacity));
        }
        groups.insert(2, packed(mixed, capacity));
    }
    let mut inputs = HashSet::new();
    for files in &mut groups {
        files.retain(|file| !file.cases.is_empty() && inputs.insert(file.fingerprint()));
    }
    // Each group gets the same share, and what a short one leaves goes to the others.
    let total = |share: usize| groups.iter().map(|files| files.len().min(share)).sum::<usize>();
    let share = (1..=FILE_BUDGET).take_while(|&share| total(share) <= FILE_BUDGET).count();
    groups.into_iter().flat_map(|files| files.into_iter().take(share)).collect()
}

/// Joins files that follow each other while they fit, because starting a program costs more than a
/// few thousand games.
fn packed(files: Vec<TestFile>, capacity: usize) -> Vec<TestFile> {
    let mut packed: Vec<TestFile> = Vec::new();
    for file in files {
        match packed.last_mut() {
            Some(last) if last.cases.len() + file.cases.len() <= capacity => {
                last.cases.extend(file.cases);
                last.group = TestGroup::Secret("mixed");
            }
            _ => packed.push(file),
        }
    }
    packed
}

/// Full files of the worst games for a search. A game that is hopeless after a few copies leaves
/// the rest of its share to the cheaper ones.
fn search_files(max: u64, capacity: usize) -> Vec<Vec<Pair>> {
    let mut files = Vec::new();
    for games in worst_games(max).chunks(capacity) {
        let mut file = Vec::new();
        for (cheaper, &(game, calls)) in games.iter().enumerate().rev() {
            let share = (capacity - file.len()) / (cheaper + 1);
            let hopeless = usize::try_from((10 * TOO_MANY_CALLS).div_ceil(calls)).unwrap_or(share);
            let copies = if cheaper == 0 { share } else { share.min(hopeless) };
            file.extend(vec![game; copies]);
        }
        files.push(file);
    }
    // The commonest search tries the largest move first. Where its share may not stop it, it gets a
    // file of its own.
    let twos = longest_run_of(2, max);
    let calls = GameSearch::new(Moves::All, Order::LargestFirst).calls(twos);
    if (HARMLESS_CALLS..10 * TOO_MANY_CALLS).contains(&calls.saturating_mul(capacity as u64)) {
        files.push(vec![twos]);
    }
    files
}

/// The two games of a pair must share a run, so these files keep even a game that another has. Where
/// the family `shuffled` has room for them all, they join it, which saves every check a run.
fn add_shared_keys(groups: &mut Vec<Vec<TestFile>>, format: &Format) {
    let cases: Vec<Case> =
        shared_keys::games(format.judge.max_number).into_iter().map(Case::game).collect();
    let capacity = format.capacity();
    let has_room = |file: &&mut TestFile| {
        file.group == TestGroup::Secret("shuffled") && file.cases.len() + cases.len() <= capacity
    };
    if let Some(file) = groups.iter_mut().flatten().find(has_room) {
        file.cases.extend(cases);
    } else if capacity > 1 {
        let file =
            |cases: &[Case]| TestFile { group: TestGroup::Secret("keys"), cases: cases.to_vec() };
        groups.push(cases.chunks(capacity - capacity % 2).map(file).collect());
    }
}

/// The judge's own, or where a variation leaves nothing of that, a small case.
pub fn sample(format: &Format) -> Vec<Case> {
    let mut cases = sample_cases(format);
    if cases.is_empty() {
        let small = [[5, 2], [2, 1], [1, 1]].map(|game| plain_case(game, format));
        cases.extend(small.into_iter().find(|case| format.allows(&case.0)));
    }
    cases
}

/// Each family's valid cases, taken in turn, so that any start of the list has some of every kind.
pub fn assorted_cases(format: &Format, random: &mut Random) -> Vec<Case> {
    let mut ranked = Vec::new();
    for family in FAMILIES {
        let games = (family.games)(format.judge.max_number, random);
        let cases = cases_about(games, format, random).into_iter();
        ranked.extend(cases.filter(|case| format.allows(&case.0)).enumerate());
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    let mut seen = HashSet::new();
    ranked.into_iter().map(|(_, case)| case).filter(|case| seen.insert(case.clone())).collect()
}

/// The case that is this game and no more.
pub fn plain_case(game: Pair, format: &Format) -> Case {
    match format.shape() {
        Shape::Game | Shape::Sum => Case::game(game),
        Shape::Rectangle => Case::new(&game.map(|n| [n, n])),
    }
}

/// Cases whose answers depend on getting these games right.
fn cases_about(games: Vec<Pair>, format: &Format, random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for game in games {
        cases.push(plain_case(game, format));
        match format.shape() {
            Shape::Game => {}
            // Beside a board of the same value the player to move loses, so any wrong value shows.
            Shape::Sum => cases.push(balanced(vec![game], format)),
            Shape::Rectangle => {
                let around = game.map(|n| {
                    let [below, above] = [(); 2].map(|()| random.roll(NARROW_SIDE / 2));
                    [n.saturating_sub(below).max(1), n.saturating_add(above - 1)]
                });
                if random.roll(RECTANGLE_ONE_IN) == 1 {
                    cases.push(Case::new(&around));
                }
            }
        }
    }
    cases
}

/// The boards, and one more if it can make the sum a loss for the player to move.
fn balanced(mut boards: Vec<Pair>, format: &Format) -> Case {
    let value = |board: Pair| format.judge.rules.grundy(&position(board)).to_u64().unwrap_or(0);
    let total = boards.iter().fold(0, |total, &board| total ^ value(board));
    boards.extend(
        [[1, total], [1, total.saturating_add(1)]]
            .into_iter()
            .find(|&board| total > 0 && value(board) == total),
    );
    Case::new(&boards)
}

fn random_sum(format: &Format, random: &mut Random) -> Case {
    let max = 2 + random.any_length(format.judge.max_number - 2);
    let count = if random.roll(20) == 1 {
        format.max_boards as u64
    } else {
        random.any_length(format.max_boards as u64)
    };
    let games = std::iter::repeat_with(|| [random.any_length(max), random.roll(max)]);
    let mut boards: Vec<Pair> = games.filter(|[a, b]| a != b).take(count as usize).collect();
    if random.roll(2) == 1 {
        return Case::new(&boards);
    }
    boards.pop();
    balanced(boards, format)
}

/// Counts past 32 bits, one rectangle a file.
pub fn wide_rectangles(max: u64, random: &mut Random) -> Vec<Case> {
    let mut range = || [random.roll(max / 2), max / 2 + random.roll(max / 2)];
    let fixed = [[[1, max / 10]; 2], [[1, max]; 2], [[1, 1], [1, max]], [[1, max], [max, max]]];
    fixed
        .into_iter()
        .chain([(); 3].map(|()| [range(), range()]))
        .map(|ranges| Case::new(&ranges))
        .collect()
}

/// Ever harder cases, which lie so far apart that a slow program stops at the same one on any machine.
pub fn ladder(format: &Format) -> Vec<Case> {
    let max = format.judge.max_number;
    let odd_max = (max - 1) | 1;
    let nines = (1..10).map(|step| 100u64.pow(step) - 1).take_while(|&size| size < max / 10);
    let sizes: Vec<u64> = nines.chain([odd_max]).collect();
    let cases: Vec<Vec<_>> = match format.shape() {
        Shape::Rectangle => [1].iter().chain(&sizes).map(|&size| vec![[1, size]; 2]).collect(),
        Shape::Game | Shape::Sum => {
            let mut games = vec![[1, 1], [2, 1]];
            games.extend(sizes.iter().map(|&size| [size, 2]));
            games.push([max, 1]);
            games.extend([2, 3, 10, 1].map(|quotient| longest_run_of(quotient, max)));
            games.extend(worst_games(max).into_iter().map(|(game, _)| game));
            games.into_iter().map(|game| vec![game]).collect()
        }
    };
    cases.iter().map(|pairs| Case::new(pairs)).collect()
}
