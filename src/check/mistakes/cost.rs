//! What a game costs a program that searches it.

use super::subject::Subject;
use crate::check::cases::numbers::{from_quotients, quotients};
use crate::judge::format::Pair;

#[derive(Clone, Copy, PartialEq)]
pub enum Searcher {
    /// It tries each multiple, and remembers nothing.
    Forgetful,
    /// It tries each multiple once.
    EveryMultiple,
    /// It tries the last two multiples, and remembers nothing.
    BothOptions,
}

impl Searcher {
    pub const ALL: [Self; 3] = [Self::Forgetful, Self::EveryMultiple, Self::BothOptions];

    /// At least how many positions it visits. It sees at once when one number divides the other.
    pub fn steps(self, subject: &Subject) -> u64 {
        let quotients = match subject {
            Subject::Game(game) => quotients(game.choice),
            Subject::Rectangle { games, .. } => return (*games).try_into().unwrap_or(u64::MAX),
            Subject::Sum { .. } => return 0,
        };
        let (mut steps, mut rest_is_won) = (1u64, true);
        for &quotient in quotients.iter().rev().skip(1) {
            steps = match self {
                Self::Forgetful => steps.saturating_mul(1 << (quotient.clamp(2, 64) - 2)),
                Self::EveryMultiple => steps.saturating_add(quotient),
                Self::BothOptions if quotient > 1 && rest_is_won => steps.saturating_mul(2) + 2,
                Self::BothOptions => steps + 1,
            };
            rest_is_won = quotient > 1 || !rest_is_won;
        }
        steps
    }
}

/// The moves in a game that a player need not make.
pub fn weight(game: Pair) -> u64 {
    quotients(game).iter().map(|quotient| quotient - 1).sum()
}

/// Whether no search could find it hard, however large its numbers.
pub fn is_light(game: Pair) -> bool {
    weight(game) <= 5
}

/// Games like this one that cost a search more, and then, in case those do not fit, a little less.
pub fn relatives(game: Pair) -> Vec<Pair> {
    let quotients = quotients(game);
    let largest = (0..quotients.len()).max_by_key(|&index| quotients[index]).unwrap_or(0);
    let with = |quotient: u64| {
        let mut changed = quotients.clone();
        changed[largest] = quotient.max(2);
        from_quotients(&changed)
    };
    let quotient = quotients[largest];
    let heavier = [4, 100].map(|factor| with(quotient.saturating_mul(factor)));
    let beside = [1, 2, 5].map(|more| with(quotient + more));
    let lighter = [from_quotients(&quotients[1..]), with(quotient - 1), with(quotient / 4 * 3)];
    let all = heavier.into_iter().chain(beside).chain([Some([game[1], game[0]])]).chain(lighter);
    all.flatten().collect()
}
