//! No case for a game of two equal numbers.

use super::solver::{Forecast, Mistake, WrongSolver, boxed};
use super::subject::{Game, Subject};
use crate::judge::table::Shape;
use crate::language::{Lang, messages};
use crate::{Player, Position};

/// Proof: every game of equal numbers fails, and no other.
pub static EQUAL_NUMBERS: Mistake = Mistake {
    name: "equal-numbers",
    title: Lang::title_equal_numbers,
    advice: |lang, rules| match rules.winner(&Position::new(1, 1)) {
        Player::First => lang.no_case_for_equals(lang.the_first_player()),
        Player::Second => lang.no_case_for_equals(lang.the_second_player()),
    },
    usual: |format| if format.shape() == Shape::Sum { Vec::new() } else { boxed([EqualNumbers]) },
    fitted: None,
};

#[derive(Debug)]
pub struct EqualNumbers;

impl WrongSolver for EqualNumbers {
    fn mistake(&self) -> &'static Mistake {
        &EQUAL_NUMBERS
    }

    fn on_game(&self, game: &Game) -> Forecast {
        if game.large == game.small { Forecast::Fails } else { Forecast::Right }
    }

    fn forecast(&self, subject: &Subject) -> Forecast {
        match subject {
            Subject::Game(game) => self.on_game(game),
            Subject::Rectangle { has_equal_numbers, .. } => Forecast::wrong_if(*has_equal_numbers),
            Subject::Sum { .. } => Forecast::Right,
        }
    }
}

messages! {
    the_first_player() { en: "the first player", ko: "선공" }
    the_second_player() { en: "the second player", ko: "후공" }
    no_case_for_equals(winner) {
        en: "The program fails whenever the two numbers are equal. Then {winner} wins: give that a case of its own.",
        ko: "두 수가 같으면 언제나 틀립니다. 이때는 {winner}[이] 이기므로 따로 처리하세요."
    }
    title_equal_numbers() { en: "equal-numbers", ko: "두 수가 같은 경우" }
}
