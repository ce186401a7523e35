//! The families of games as input files for one judge, within a budget of runs.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::families::{FAMILIES, SHUFFLED, many_choices};
use super::numbers::longest_run_of;
use super::random::Random;
use super::searches::{GameSearch, Moves, Order, TOO_MANY_CALLS, worst_games};
use super::shared_keys;
use crate::judge::format::{Case, Format, MAX_GAMES_IN_A_FILE, Pair, position};
use crate::judge::table::Shape;
use crate::judge::validator::sample_cases;
use crate::problem::Subtask;

/// The families make at most this many files. With the files that catch the remaining mistakes,
/// there are under 400.
const FILE_BUDGET: usize = 360;
/// Where a file holds fewer cases than this, each family keeps its own files.
const SHORT_FILE: usize = 100;
const FULL: &str = "full";
/// Cases of other families may replace at most a fifth of `full`.
const REPLACED_PART: usize = 5;
const RANDOM_SUMS: usize = 1000;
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
    pub fn secret(family: &'static str, cases: Vec<Case>) -> Self {
        Self { group: TestGroup::Secret(family), cases }
    }

    pub fn is_a_test_of(&self, subtask: &Subtask) -> bool {
        !self.cases.is_empty() && subtask.holds(&self.cases)
    }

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
    let mut maker = FileMaker { format, seen: HashSet::new() };
    let mut families = Vec::new();
    for family in FAMILIES {
        let cases = cases_about((family.games)(max, random), format, random);
        families.push(maker.files(family.name, cases, capacity));
    }
    let mut extras = extra_groups(&mut maker, &mut families, random);
    if capacity >= SHORT_FILE {
        let small = families.remove(0);
        let mut mixed = families.concat();
        if format.shape() == Shape::Game {
            mixed.extend(maker.files("ladder", ladder(format), capacity));
        }
        mixed = packed(mixed, capacity);
        move_a_short_file_into_full(&mut mixed, &mut extras);
        families = vec![small, mixed];
    }
    let sample = vec![TestFile { group: TestGroup::Sample, cases: sample(format) }];
    within_the_budget([sample].into_iter().chain(families).chain(extras).collect())
}

#[derive(Debug)]
struct FileMaker<'a> {
    format: &'a Format,
    /// The cases that are in a file already.
    seen: HashSet<Case>,
}

impl FileMaker<'_> {
    /// Files of at most `size` cases, without those that an earlier family has. Only `shuffled`
    /// repeats some, in long files, because it tests their order.
    fn files(&mut self, name: &'static str, mut cases: Vec<Case>, size: usize) -> Vec<TestFile> {
        let may_repeat = name == SHUFFLED && self.format.capacity() >= SHORT_FILE;
        let seen = if may_repeat { &mut HashSet::new() } else { &mut self.seen };
        cases.retain(|case| self.format.allows(&case.0) && seen.insert(case.clone()));
        cases.chunks(size).map(|cases| TestFile::secret(name, cases.to_vec())).collect()
    }

    /// One file that repeats the cases until it is full. It catches fixed arrays, slow reading,
    /// memos and searches.
    fn full(&self, name: &'static str, cases: impl Iterator<Item = Case>) -> Vec<TestFile> {
        let cases: Vec<Case> = cases.filter(|case| self.format.allows(&case.0)).collect();
        let cases = cases.into_iter().cycle().take(self.format.capacity());
        vec![TestFile::secret(name, cases.collect())]
    }
}

/// The groups of files that depend on what the judge's cases are.
fn extra_groups(
    maker: &mut FileMaker,
    families: &mut [Vec<TestFile>],
    random: &mut Random,
) -> Vec<Vec<TestFile>> {
    let format = maker.format;
    let (max, capacity) = (format.judge.max_number, format.capacity());
    match format.shape() {
        Shape::Game => {
            let keys = place_shared_keys(families, format);
            let games = (0..capacity.div_ceil(2)).map(|_| [random.roll(max), random.roll(max)]);
            let twice = games.flat_map(|game| vec![Case::game(game); 2]);
            let mut groups = vec![keys, maker.full(FULL, twice)];
            for games in search_files(max, capacity) {
                groups.push(maker.full("full-choices", games.into_iter().map(Case::game)));
            }
            groups
        }
        Shape::Sum => {
            let sums = (0..RANDOM_SUMS).map(|_| random_sum(format, random)).collect();
            let sums = maker.files("sums", sums, capacity);
            let boards = format.max_boards.min(MAX_GAMES_IN_A_FILE / capacity);
            let choices = many_choices(max, random);
            vec![sums, maker.full("full-choices", choices.chunks(boards).map(Case::new))]
        }
        Shape::Rectangle => {
            let wide = maker.files("wide", wide_rectangles(max, random), 1);
            // Each end of a side lies within a hundredth of the limit from 1 or from the limit.
            let mut side = || [random.roll(max / 100), max + 1 - random.roll(max / 100)];
            vec![wide, maker.full(FULL, (0..capacity).map(|_| Case::new(&[side(), side()])))]
        }
    }
}

/// Joins the cases of the files into as few as hold them, because starting a program costs more
/// than a few thousand games.
fn packed(files: Vec<TestFile>, capacity: usize) -> Vec<TestFile> {
    let mut packed: Vec<TestFile> = Vec::new();
    for TestFile { group, cases } in files {
        for case in cases {
            match packed.last_mut() {
                Some(last) if last.cases.len() < capacity => {
                    last.cases.push(case);
                    if last.group != group {
                        last.group = TestGroup::Secret("mixed");
                    }
                }
                _ => packed.push(TestFile { group, cases: vec![case] }),
            }
        }
    }
    packed
}

/// If the last mixed file is short, its cases replace the first cases of `full`, which saves a run.
fn move_a_short_file_into_full(mixed: &mut Vec<TestFile>, extras: &mut [Vec<TestFile>]) {
    let is_full = |file: &&mut TestFile| file.group == TestGroup::Secret(FULL);
    let Some(full) = extras.iter_mut().flatten().find(is_full) else { return };
    let room = full.cases.len() / REPLACED_PART;
    if let Some(short) = mixed.pop_if(|last| last.cases.len() <= room) {
        full.cases.splice(..short.cases.len(), short.cases);
    }
}

/// Each group gets the same share of the files, and what a short one leaves goes to the others.
fn within_the_budget(mut groups: Vec<Vec<TestFile>>) -> Vec<TestFile> {
    let mut inputs = HashSet::new();
    for files in &mut groups {
        files.retain(|file| !file.cases.is_empty() && inputs.insert(file.fingerprint()));
    }
    let total = |share: usize| groups.iter().map(|files| files.len().min(share)).sum::<usize>();
    let share = (1..=FILE_BUDGET).take_while(|&share| total(share) <= FILE_BUDGET).count();
    groups.into_iter().flat_map(|files| files.into_iter().take(share)).collect()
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

/// The two games of a pair must share a run, so both are kept even if another file has one of them.
/// Adds them to `shuffled` if it has room for them all, and otherwise returns new files for them.
fn place_shared_keys(families: &mut [Vec<TestFile>], format: &Format) -> Vec<TestFile> {
    let cases: Vec<Case> =
        shared_keys::games(format.judge.max_number).into_iter().map(Case::game).collect();
    let capacity = format.capacity();
    let has_room = |file: &&mut TestFile| {
        file.group == TestGroup::Secret(SHUFFLED) && file.cases.len() + cases.len() <= capacity
    };
    if let Some(file) = families.iter_mut().flatten().find(has_room) {
        file.cases.extend(cases);
        return Vec::new();
    }
    if capacity == 1 {
        return Vec::new();
    }
    let files = cases.chunks(capacity - capacity % 2);
    files.map(|cases| TestFile::secret("keys", cases.to_vec())).collect()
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
