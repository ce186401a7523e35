//! The definition of every answer: a search of the whole game tree that knows no formula.

use std::collections::HashMap;

use euclid_game::{Play, RuleSet, Rules};

pub type Board = (u64, u64);

pub struct Search {
    rules: Rules,
    values: HashMap<Board, u64>,
    sums: HashMap<Vec<Board>, bool>,
}

impl Search {
    pub fn new(rules: Rules) -> Self {
        Self { rules, values: HashMap::new(), sums: HashMap::new() }
    }

    /// What the multiples 1, 2, … leave.
    pub fn options(&self, (x, y): Board) -> Vec<Board> {
        let (a, b) = (x.min(y), x.max(y));
        if a == 0 || (self.rules.set == RuleSet::MEuclid && b % a == 0) {
            return Vec::new();
        }
        let rests = (1..).map_while(|multiple| b.checked_sub(multiple * a));
        let legal = rests.filter(|&rest| rest > 0 || self.rules.set == RuleSet::Classic);
        legal.map(|rest| if x >= y { (rest, y) } else { (x, rest) }).collect()
    }

    pub fn value(&mut self, board: Board) -> u64 {
        if let Some(&value) = self.values.get(&board) {
            return value;
        }
        let seen: Vec<u64> = self.options(board).into_iter().map(|next| self.value(next)).collect();
        let value = match self.rules.play {
            Play::Misere if seen.is_empty() => 1,
            _ => (0..).find(|value| !seen.contains(value)).unwrap(),
        };
        self.values.insert(board, value);
        value
    }

    /// Each move of a sum: the board's index, the multiple, and all the boards afterwards.
    pub fn sum_options(&self, boards: &[Board]) -> Vec<(usize, u64, Vec<Board>)> {
        let mut options = Vec::new();
        for (index, &board) in boards.iter().enumerate() {
            for (multiple, next) in (1..).zip(self.options(board)) {
                let mut after = boards.to_vec();
                after[index] = next;
                options.push((index, multiple, after));
            }
        }
        options
    }

    pub fn mover_wins_sum(&mut self, boards: &[Board]) -> bool {
        if let Some(&wins) = self.sums.get(boards) {
            return wins;
        }
        let options = self.sum_options(boards);
        let wins = if options.is_empty() {
            self.rules.play == Play::Misere
        } else {
            options.iter().any(|(_, _, after)| !self.mover_wins_sum(after))
        };
        self.sums.insert(boards.to_vec(), wins);
        wins
    }
}
