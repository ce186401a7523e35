//! What a program has answered to each game below 100, over any number of runs.

use crate::judge::format::{Case, Pair};

/// Both numbers of a small game are below this.
pub const SMALL_BELOW: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Right,
    Wrong,
    /// The program named both players, in different runs or at different places in one run.
    Varying,
}

#[derive(Clone, Debug)]
pub struct SmallGames(Vec<Option<Answer>>);

/// Every small game, by its larger number and then its smaller. The larger stands first, and then last.
pub fn all() -> impl Iterator<Item = Pair> {
    let orders = |a, b| [[a, b], [b, a]].into_iter().take(if a == b { 1 } else { 2 });
    (1..SMALL_BELOW).flat_map(move |a| (1..=a).flat_map(move |b| orders(a, b)))
}

fn index_of([a, b]: Pair) -> Option<usize> {
    (a.max(b) < SMALL_BELOW).then(|| (a * SMALL_BELOW + b) as usize)
}

impl Default for SmallGames {
    fn default() -> Self {
        Self(vec![None; (SMALL_BELOW * SMALL_BELOW) as usize])
    }
}

impl SmallGames {
    /// `are_right` has an entry for each case that was answered, from the first.
    pub fn note(&mut self, cases: &[Case], are_right: &[bool]) {
        for (Case(pairs), &is_right) in cases.iter().zip(are_right) {
            let [game] = pairs[..] else { continue };
            let Some(index) = index_of(game) else { continue };
            let answer = if is_right { Answer::Right } else { Answer::Wrong };
            let has_changed = self.0[index].is_some_and(|earlier| earlier != answer);
            self.0[index] = Some(if has_changed { Answer::Varying } else { answer });
        }
    }

    pub fn answer(&self, game: Pair) -> Option<Answer> {
        self.0[index_of(game)?]
    }

    /// How many games were answered, unless one was answered wrongly.
    pub fn count_if_all_correct(&self) -> Option<usize> {
        let is_correct = !self.has(Answer::Wrong) && !self.has(Answer::Varying);
        is_correct.then(|| self.0.iter().flatten().count())
    }

    pub fn has(&self, answer: Answer) -> bool {
        self.0.contains(&Some(answer))
    }
}
