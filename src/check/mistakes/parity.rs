//! Counting the divisions of Euclid's algorithm.

use std::cmp::Ordering;

use super::evidence::Evidence;
use super::profile::Game;
use super::solver::{Forecast, Mistake, MistakeKind, Solver, WrongSolver, boxed, for_single_games};
use crate::check::cases::numbers::positions;
use crate::judge::format::{Format, position};
use crate::language::{Lang, messages};
use crate::{Play, Player};

/// Proof: every answer goes by the count of divisions.
pub static STEP_PARITY: Mistake = Mistake {
    name: "step-parity",
    kind: MistakeKind::PoorMoves,
    title: Lang::title_step_parity,
    advice: |lang, _| lang.step_parity(),
    usual,
    fitted: Some(fitted),
};

#[derive(Debug)]
pub enum Parity {
    Plain,
    /// The solver counts the swap as a division when the numbers come in this order.
    CountsTheSwap(Ordering),
    /// The solver counts one division too many or too few in every game.
    OffByOne,
}

fn usual(format: &Format) -> Vec<Solver> {
    let swaps = [Ordering::Less, Ordering::Greater].map(Parity::CountsTheSwap);
    for_single_games(format, boxed([Parity::Plain].into_iter().chain(swaps)))
}

fn fitted(evidence: &Evidence) -> Vec<Solver> {
    [usual(evidence.format), boxed([Parity::OffByOne])].concat()
}

impl WrongSolver for Parity {
    fn mistake(&self) -> &'static Mistake {
        &STEP_PARITY
    }

    fn on_game(&self, game: &Game) -> Forecast {
        let is_off_by_one = match self {
            Self::Plain => false,
            Self::CountsTheSwap(order) => game.pair[0].cmp(&game.pair[1]) == *order,
            Self::OffByOne => true,
        };
        let winner = greedy_winner(game);
        Forecast::saying(if is_off_by_one { winner.opponent() } else { winner }, game)
    }
}

/// Who wins if each takes as much as the rules allow.
fn greedy_winner(game: &Game) -> Player {
    let (before_last, last) = positions(game.pair).enumerate().last().unwrap_or((0, game.pair));
    let moves = if game.rules.is_over(&position(last)) { before_last } else { before_last + 1 };
    Player::first_if((moves % 2 == 1) == (game.rules.play == Play::Normal))
}

messages! {
    step_parity() {
        en: "The program counts the divisions of Euclid's algorithm, as if each player had to subtract as much as possible. A player may subtract less, and so choose who moves in the next position.",
        ko: "언제나 최대한 많이 뺀다고 보고 유클리드 호제법의 나눗셈 횟수만 셉니다. 몫이 2 이상이면 덜 빼서 다음 상태를 누가 받을지 고를 수 있습니다."
    }
    title_step_parity() { en: "step-parity", ko: "나눗셈 횟수의 홀짝만 봄" }
}
