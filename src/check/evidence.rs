//! What a program has been seen to do with each game.

use std::collections::HashMap;

use super::numbers::Pair;

#[derive(Clone, Copy, PartialEq)]
pub enum Seen {
    Right,
    /// It named the other player.
    Wrong,
    /// Given this game alone, it crashed or ran out of time.
    Exhausted,
    /// Given this game alone, it printed something else.
    Garbled,
}

#[derive(Default)]
pub struct Evidence(HashMap<Pair, Seen>);

impl Evidence {
    pub fn record(&mut self, game: Pair, seen: Seen) {
        self.0.insert(game, seen);
    }

    pub fn all(&self) -> impl Iterator<Item = (Pair, Seen)> {
        self.0.iter().map(|(&game, &seen)| (game, seen))
    }

    pub fn right(&self) -> impl Iterator<Item = Pair> {
        self.all().filter(|&(_, seen)| seen == Seen::Right).map(|(game, _)| game)
    }

    pub fn failed(&self) -> impl Iterator<Item = Pair> {
        self.all().filter(|&(_, seen)| seen != Seen::Right).map(|(game, _)| game)
    }

    pub fn fails_only_as(&self, failure: Seen) -> bool {
        self.all().all(|(_, seen)| seen == Seen::Right || seen == failure)
    }

    /// Whether it fails on exactly the games that `fails` picks, which are not all.
    pub fn fails_exactly(&self, fails: impl Fn(Pair) -> bool) -> bool {
        self.right().next().is_some()
            && self.all().all(|(game, seen)| fails(game) == (seen != Seen::Right))
    }

    /// Whether it fails only on games that `is_hard` picks: on two or more, and on a fifth of them at least.
    pub fn fails_often_and_only(&self, is_hard: impl Fn(Pair) -> bool) -> bool {
        let (failed, passed) =
            (self.failed().count(), self.right().filter(|&game| is_hard(game)).count());
        self.failed().all(is_hard) && failed >= 2 && 4 * failed >= passed
    }
}
