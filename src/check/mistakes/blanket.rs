//! Mistakes that pay no heed to the game: the other player every time, or always the same one.

use super::profile::{CaseProfile, Game};
use super::solver::{Forecast, Mistake, MistakeKind, PLAYERS, WrongSolver, boxed};
use crate::Player;
use crate::judge::table::Shape;
use crate::language::{Lang, messages};

/// Proof: every game gets the other player.
pub static SWAPPED_WINNERS: Mistake = Mistake {
    name: "swapped-winners",
    kind: MistakeKind::Logic,
    title: Lang::title_swapped_winners,
    advice: |lang, _| lang.swapped_winners(),
    usual: |_| boxed([Swapped]),
    fitted: None,
};

/// Proof: every game gets its answer, and always the same one.
pub static CONSTANT_ANSWER: Mistake = Mistake {
    name: "constant-answer",
    kind: MistakeKind::Logic,
    title: Lang::title_constant_answer,
    advice: |lang, _| lang.constant_answer(),
    usual: |format| {
        if format.shape() == Shape::Rectangle { Vec::new() } else { boxed(PLAYERS.map(Constant)) }
    },
    fitted: None,
};

#[derive(Debug)]
struct Swapped;

impl WrongSolver for Swapped {
    fn mistake(&self) -> &'static Mistake {
        &SWAPPED_WINNERS
    }

    fn on_game(&self, _: &Game) -> Forecast {
        Forecast::Wrong
    }

    fn forecast(&self, profile: &CaseProfile) -> Forecast {
        match profile {
            CaseProfile::Rectangle { games, first, .. } => {
                Forecast::wrong_if(games - first != *first)
            }
            CaseProfile::Game(_) | CaseProfile::Sum { .. } => Forecast::Wrong,
        }
    }
}

#[derive(Debug)]
pub struct Constant(pub Player);

impl WrongSolver for Constant {
    fn mistake(&self) -> &'static Mistake {
        &CONSTANT_ANSWER
    }

    fn on_game(&self, game: &Game) -> Forecast {
        Forecast::saying(self.0, game)
    }

    fn forecast(&self, profile: &CaseProfile) -> Forecast {
        Forecast::wrong_if(profile.winner() == Some(self.0.opponent()))
    }
}

messages! {
    swapped_winners() {
        en: "Every answer names the loser instead of the winner. Check who moves first, and whether the last move wins or loses.",
        ko: "승자를 반대로 답합니다. 누가 먼저 시작하는지, 마지막으로 빼는 쪽이 이기는지 지는지 확인하세요."
    }
    constant_answer() {
        en: "The program gives the same answer for every game. Look for a condition that is always true or always false.",
        ko: "모든 게임에 같은 답을 냅니다. 언제나 참이거나 언제나 거짓인 조건이 있는지 찾아보세요."
    }
    title_swapped_winners() { en: "swapped-winners", ko: "승자가 뒤바뀜" }
    title_constant_answer() { en: "constant-answer", ko: "늘 같은 답" }
}
