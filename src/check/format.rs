//! Cases as a judge's text, and the judge's limits on them.

use crate::judge::{Judge, Layout, Solver};
use anyhow::Result;

use super::numbers::Pair;

/// The cases in a run where the judge sets no limit.
const DEFAULT_CAPACITY: usize = 10_000;

/// What one line of output answers: a game, the boards of a sum, or the two ranges of a rectangle.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Case(pub Vec<Pair>);

impl Case {
    /// Orders cases from simple to hard. Of two mirror images, the larger number first is simpler.
    pub fn size(&self) -> (usize, u64, u128, usize) {
        let numbers = self.0.as_flattened().iter().copied();
        let ascending = self.0.iter().filter(|[a, b]| a < b).count();
        (self.0.len(), numbers.clone().max().unwrap_or(0), numbers.map(u128::from).sum(), ascending)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Game,
    Sum,
    Rectangle,
}

#[derive(Clone, Copy)]
pub struct Format(pub Judge);

impl Format {
    pub fn shape(self) -> Shape {
        match self.0.layout {
            Layout::CountedSums => Shape::Sum,
            Layout::CountedRectangles => Shape::Rectangle,
            _ => Shape::Game,
        }
    }

    /// The most cases in one run.
    pub fn capacity(self) -> usize {
        self.0.max_count.unwrap_or(DEFAULT_CAPACITY)
    }

    pub fn allows(self, Case(pairs): &Case) -> bool {
        let has_shape = match self.shape() {
            Shape::Game => pairs.len() == 1,
            Shape::Sum => {
                (1..=self.capacity()).contains(&pairs.len()) && pairs.iter().all(|[a, b]| a != b)
            }
            Shape::Rectangle => pairs.len() == 2 && pairs.iter().all(|[low, high]| low <= high),
        };
        has_shape
            && pairs.as_flattened().iter().all(|number| (1..=self.0.max_number).contains(number))
    }

    pub fn input(self, cases: &[Case]) -> String {
        let lines = |Case(pairs): &Case| {
            let words: Vec<String> = pairs.iter().map(|[a, b]| format!("{a} {b}")).collect();
            match self.shape() {
                Shape::Sum => format!("{}\n{}\n", words.len(), words.join("\n")),
                Shape::Game | Shape::Rectangle => words.join(" ") + "\n",
            }
        };
        let body: String = cases.iter().map(lines).collect();
        match self.0.layout {
            Layout::PairsUntilZeros => body + "0 0\n",
            Layout::OnePair => body,
            _ => format!("{}\n{body}", cases.len()),
        }
    }

    pub fn answers(self, input: &str) -> Result<String> {
        let mut output = Vec::new();
        Solver::new(self.0).solve(input.as_bytes(), &mut output)?;
        Ok(String::from_utf8(output)?)
    }

    /// The cases of the judge's sample.
    pub fn sample(self) -> Vec<Case> {
        let mut cases: Vec<Case> = Vec::new();
        for line in self.0.sample.lines() {
            let numbers: Vec<u64> = line.split(' ').flat_map(str::parse).collect();
            let pairs = numbers.as_chunks().0;
            match cases.last_mut() {
                // A count line has no pair, and so starts an empty case for the boards after it.
                Some(Case(boards)) if self.shape() == Shape::Sum && !pairs.is_empty() => {
                    boards.extend(pairs)
                }
                _ => cases.push(Case(pairs.to_vec())),
            }
        }
        cases.retain(|case| self.allows(case));
        cases
    }
}
