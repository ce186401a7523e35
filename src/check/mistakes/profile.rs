//! A case with the facts about it that wrong solvers go by.

use crate::check::cases::numbers::larger_first;
use crate::judge::format::{Format, Pair};
use crate::judge::table::Shape;
use crate::{Natural, Player, Rules};

#[derive(Clone, Debug)]
pub enum CaseProfile {
    Game(Game),
    Sum { winner: Player },
    Rectangle { games: u128, first: u128, has_equal_numbers: bool },
}

#[derive(Clone, Debug)]
pub struct Game {
    pub rules: Rules,
    /// The two numbers in the order of the input.
    pub pair: Pair,
    pub large: u64,
    pub small: u64,
    pub winner: Player,
    /// How many moves come before anyone has a choice, or can end the game.
    pub forced: usize,
    /// The position after them, larger number first.
    pub choice: Pair,
}

impl CaseProfile {
    pub fn new(pairs: &[Pair], format: &Format) -> Self {
        match format.shape() {
            Shape::Game => Self::Game(Game::new(pairs[0], format)),
            Shape::Sum => Self::Sum { winner: format.winner(pairs) },
            Shape::Rectangle => {
                let (count, [x0, x1], [y0, y1]) = (format.count(pairs), pairs[0], pairs[1]);
                let wide = |number: &Natural| number.try_into().unwrap_or(u128::MAX);
                let (games, first) = (wide(&count.games), wide(&count.first));
                Self::Rectangle { games, first, has_equal_numbers: x0.max(y0) <= x1.min(y1) }
            }
        }
    }

    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Game(game) => Some(game),
            Self::Sum { .. } | Self::Rectangle { .. } => None,
        }
    }

    pub fn winner(&self) -> Option<Player> {
        match *self {
            Self::Game(Game { winner, .. }) | Self::Sum { winner } => Some(winner),
            Self::Rectangle { .. } => None,
        }
    }
}

impl Game {
    pub fn new(pair: Pair, format: &Format) -> Self {
        let [large, small] = larger_first(pair);
        let (mut forced, mut choice @ [mut b, mut a]) = (0, [large, small]);
        while a < b && b - a < a {
            (forced, choice) = (forced + 1, [a, b - a]);
            [b, a] = choice;
        }
        let (rules, winner) = (format.judge.rules, format.winner(&[pair]));
        Self { rules, pair, large, small, winner, forced, choice }
    }

    /// Who moves after the forced moves.
    pub fn chooser(&self) -> Player {
        Player::first_if(self.forced.is_multiple_of(2))
    }
}
