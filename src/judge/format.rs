//! Cases as a judge's text, with their answers, and the judge's limits on them.

use std::borrow::Cow;
use std::fmt::Write;

use smallvec::SmallVec;

use super::cases::count_line;
use super::table::{Judge, Layout, Shape};
use crate::number::golden::word_exceeds_phi;
use crate::{Count, Player, Position};

/// The cases in a file where the judge sets no limit.
const DEFAULT_CAPACITY: usize = 10_000;
/// No file that is written or run holds more games or boards, so that any fits in memory.
pub const MAX_GAMES_IN_A_FILE: usize = 1_000_000;

pub type Pair = [u64; 2];

pub fn position([a, b]: Pair) -> Position {
    Position::new(a, b)
}

/// What one line of output answers: a game, the boards of a sum, or the two ranges of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case(pub SmallVec<[Pair; 1]>);

impl Case {
    pub fn new(pairs: &[Pair]) -> Self {
        Self(SmallVec::from_slice(pairs))
    }

    pub fn game(pair: Pair) -> Self {
        Self::new(&[pair])
    }

    pub fn largest_number(&self) -> u64 {
        self.0.as_flattened().iter().copied().max().unwrap_or(0)
    }

    /// Orders cases from simple to hard. Of two mirror images, the larger number first is simpler.
    pub fn size(&self) -> (usize, u64, u128, usize) {
        let numbers = self.0.as_flattened().iter().copied();
        let ascending = self.0.iter().filter(|[a, b]| a < b).count();
        (self.0.len(), self.largest_number(), numbers.map(u128::from).sum(), ascending)
    }
}

/// A judge, or a coach's variation of one. A layout of rectangles has rules that can be counted.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub judge: Judge,
    /// The most boards in one sum. A change to the limit on cases does not change it.
    pub max_boards: usize,
}

impl Format {
    pub fn new(judge: Judge) -> Self {
        Self { judge, max_boards: judge.max_count.unwrap_or(DEFAULT_CAPACITY) }
    }

    pub fn shape(&self) -> Shape {
        self.judge.layout.shape()
    }

    /// The most cases in one file.
    pub fn capacity(&self) -> usize {
        self.judge.max_count.unwrap_or(DEFAULT_CAPACITY)
    }

    /// The answers for a win of the first player and of the second. They are empty where the
    /// answers are counts.
    pub fn words(&self) -> [&'static str; 2] {
        [Player::First, Player::Second].map(|player| self.judge.word(player).unwrap_or_default())
    }

    pub fn allows(&self, pairs: &[Pair]) -> bool {
        let has_shape = match self.shape() {
            Shape::Game => pairs.len() == 1,
            Shape::Sum => {
                (1..=self.max_boards).contains(&pairs.len()) && pairs.iter().all(|[a, b]| a != b)
            }
            Shape::Rectangle => pairs.len() == 2 && pairs.iter().all(|[low, high]| low <= high),
        };
        let range = 1..=self.judge.max_number;
        has_shape && pairs.as_flattened().iter().all(|number| range.contains(number))
    }

    pub fn input(&self, cases: &[Case]) -> String {
        let mut text = String::new();
        if self.judge.layout.starts_with_count() {
            text += &format!("{}\n", cases.len());
        }
        for Case(pairs) in cases {
            if self.shape() == Shape::Sum {
                text += &format!("{}\n", pairs.len());
            }
            for (index, [a, b]) in pairs.iter().enumerate() {
                let goes_on = self.shape() == Shape::Rectangle && index == 0;
                // Writing to a string cannot fail.
                let _ = write!(text, "{a} {b}{}", if goes_on { ' ' } else { '\n' });
            }
        }
        if self.judge.layout == Layout::PairsUntilZeros {
            text += "0 0\n";
        }
        text
    }

    pub fn answers(&self, cases: &[Case]) -> String {
        let lines = cases.iter().enumerate().map(|(index, case)| self.answer(index, &case.0));
        lines.fold(String::new(), |text, line| text + &line + "\n")
    }

    /// The line for the case at `index`.
    pub fn answer(&self, index: usize, pairs: &[Pair]) -> Cow<'static, str> {
        match self.shape() {
            Shape::Rectangle => count_line(index as u64 + 1, self.count(pairs).first).into(),
            Shape::Game | Shape::Sum => self.judge.word(self.winner(pairs)).unwrap_or("").into(),
        }
    }

    /// The winner of one game, or of a sum of boards.
    pub fn winner(&self, boards: &[Pair]) -> Player {
        match (boards, self.judge.rules.ratio_test()) {
            (&[[a, b]], Some(_)) if a != b => {
                Player::first_if(word_exceeds_phi(a.min(b), a.max(b)))
            }
            _ => {
                let boards: Vec<_> = boards.iter().copied().map(position).collect();
                self.judge.rules.sum_winner(&boards)
            }
        }
    }

    pub fn count(&self, ranges: &[Pair]) -> Count {
        let [xs, ys] = [ranges[0], ranges[1]].map(|[low, high]| low..=high);
        self.judge.rules.count(xs, ys).expect("a valid rectangle, under rules that can be counted")
    }
}
