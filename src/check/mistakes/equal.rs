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
        en: "The program fails whenever the two numbers are equal. Check how it handles that case.",
        ko: "두 수가 같으면 항상 틀립니다. 이 경우를 어떻게 처리하는지 확인하세요."
    }
    title_equal_numbers() { en: "equal-numbers", ko: "두 수가 같은 경우" }
}
