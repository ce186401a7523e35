//! No case for a game of two equal numbers.

use super::profile::{CaseProfile, Game};
use super::solver::{Forecast, Mistake, MistakeKind, WrongSolver, boxed};
use crate::judge::table::Shape;
use crate::language::{Lang, messages};

/// Proof: every game of equal numbers fails, and no other.
pub static EQUAL_NUMBERS: Mistake = Mistake {
    name: "equal-numbers",
    kind: MistakeKind::Logic,
    title: Lang::title_equal_numbers,
    advice: |lang, _| lang.no_case_for_equals(),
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

    fn forecast(&self, profile: &CaseProfile) -> Forecast {
        match profile {
            CaseProfile::Game(game) => self.on_game(game),
            CaseProfile::Rectangle { has_equal_numbers, .. } => {
                Forecast::wrong_if(*has_equal_numbers)
            }
            CaseProfile::Sum { .. } => Forecast::Right,
        }
    }
}

messages! {
    no_case_for_equals() {
        en: "The program fails whenever the two numbers are equal. Play such a game by hand, and compare it with what the program does.",
        ko: "두 수가 같으면 언제나 틀립니다. 그런 게임을 직접 해 보고 프로그램의 동작과 비교하세요."
    }
    title_equal_numbers() { en: "equal-numbers", ko: "두 수가 같은 경우" }
}
