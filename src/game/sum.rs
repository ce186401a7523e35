//! Several boards at once: a turn is one move on one of them.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::{Move, Natural, Play, Player, Position, Rules};

impl Rules {
    /// Who wins when each turn is a move on any one of the boards.
    ///
    /// Costs one [`Rules::grundy`] for each board. No boards is a finished game.
    ///
    /// ```
    /// # use euclid_game::{Player, Position, Rules};
    /// let twins = [Position::new(34, 12), Position::new(34, 12)];
    /// assert_eq!(Rules::CLASSIC.sum_winner(&twins), Player::Second);
    /// ```
    pub fn sum_winner(self, boards: &[Position]) -> Player {
        let mut total = Total::default();
        boards.iter().for_each(|board| total.add(&Total::of(self, board)));
        total.winner(self.play)
    }

    /// Every winning move, each with the index of its board, in order. A board has at most one.
    ///
    /// Costs a few calls of [`Rules::grundy`] for each board.
    ///
    /// ```
    /// # use euclid_game::{Position, Rules};
    /// let moves = Rules::CLASSIC.sum_winning_moves(&[Position::new(34, 12), Position::new(7, 1)]);
    /// let [(board, best)] = &moves[..] else { panic!() };
    /// assert_eq!((*board, &best.leaves), (1, &Position::new(2, 1)));
    /// ```
    pub fn sum_winning_moves(self, boards: &[Position]) -> Vec<(usize, Move)> {
        let parts: Vec<Total> = boards.iter().map(|board| Total::of(self, board)).collect();
        let mut total = Total::default();
        parts.iter().for_each(|part| total.add(part));
        let winning_move = |(index, board): (usize, &Position)| {
            // No value on a board passes its larger number. This spares small boards a long XOR.
            if total.value.bit_len() > board.larger().0.bit_len() + 1 {
                return None;
            }
            let others = total.without(&parts[index]);
            // Beside boards that are all forced, a misère board plays as if it were alone.
            let play = if others.boards_with_a_choice == 0 { self.play } else { Play::Normal };
            let best = Rules::new(self.set, play).move_to_value(board, Natural(others.value))?;
            Some((index, best))
        };
        boards.iter().enumerate().filter_map(winning_move).collect()
    }
}

/// All that the winner of some boards depends on.
#[derive(Debug, Default)]
pub(crate) struct Total {
    /// The XOR of the values in normal play.
    value: UBig,
    /// Counted in misère play only.
    boards_with_a_choice: u64,
}

impl Total {
    pub fn of(rules: Rules, board: &Position) -> Self {
        let has_choice = rules.play == Play::Misere && !rules.set.is_forced(board);
        Self { value: rules.set.value(board), boards_with_a_choice: has_choice.into() }
    }

    pub fn add(&mut self, other: &Self) {
        self.value ^= &other.value;
        self.boards_with_a_choice += other.boards_with_a_choice;
    }

    fn without(&self, part: &Self) -> Self {
        Self {
            value: &self.value ^ &part.value,
            boards_with_a_choice: self.boards_with_a_choice - part.boards_with_a_choice,
        }
    }

    pub fn winner(&self, play: Play) -> Player {
        let losing_value = u8::from(play == Play::Misere && self.boards_with_a_choice == 0);
        Player::first_if(self.value != UBig::from(losing_value))
    }
}
