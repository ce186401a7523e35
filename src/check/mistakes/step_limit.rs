//! Giving up after a fixed number of forced moves.

use super::evidence::Evidence;
use super::profile::Game;
use super::solver::{
    Forecast, Mistake, MistakeKind, Named, PLAYERS, Precision, Solver, WrongSolver, boxed,
    for_single_games,
};
use crate::Player;
use crate::judge::format::Format;
use crate::language::{Lang, messages};

/// The round numbers at which people end a loop.
const USUAL_LIMITS: [usize; 15] = [2, 3, 4, 5, 10, 16, 20, 25, 30, 32, 40, 50, 60, 64, 80];
/// Failing from the first forced move on is no limit, but another mistake.
const LEAST_LIMIT: usize = 2;

/// Proof: every game of fewer forced moves than the limit passes, and every other one gets one answer, or fails.
pub static STEP_LIMIT: Mistake = Mistake {
    name: "step-limit",
    kind: MistakeKind::Logic,
    title: Lang::title_step_limit,
    advice: |lang, _| lang.step_limit(),
    usual,
    fitted: Some(|evidence| boxed(from_the_failures(evidence))),
};

#[derive(Debug)]
struct StepLimit {
    steps: usize,
    /// The winner that the solver names past its limit. With `None`, it crashes or hangs there.
    says: Option<Player>,
}

fn usual(format: &Format) -> Vec<Solver> {
    let limits = |player| USUAL_LIMITS.map(|steps| StepLimit { steps, says: Some(player) });
    for_single_games(format, boxed(PLAYERS.into_iter().flat_map(limits)))
}

fn from_the_failures(evidence: &Evidence) -> Vec<StepLimit> {
    let steps = evidence.failed_games().map(|game| game.forced).min().unwrap_or(0);
    if steps < LEAST_LIMIT {
        return Vec::new();
    }
    let mut limits = Vec::from(
        [Some(Player::First), Some(Player::Second), None].map(|says| StepLimit { steps, says }),
    );
    // A game of one forced move is a loss anyway. So this solver calls every forced move a loss,
    // which is another mistake.
    limits.retain(|limit| (limit.steps, limit.says) != (LEAST_LIMIT, Some(Player::Second)));
    limits
}

impl WrongSolver for StepLimit {
    fn mistake(&self) -> &'static Mistake {
        &STEP_LIMIT
    }

    fn on_game(&self, game: &Game) -> Forecast {
        if game.forced < self.steps {
            return Forecast::Right;
        }
        self.says.map_or(Forecast::Fails, |player| Forecast::saying(player, game))
    }

    fn precision(&self) -> Precision {
        Precision::Fitted
    }

    fn named(&self, evidence: &Evidence) -> Named {
        STEP_LIMIT.named_with(evidence.format.judge.rules, |lang| lang.wrong_from_steps(self.steps))
    }
}

messages! {
    wrong_from_steps(steps) { en: "The program fails once a game has {steps} forced moves in a row.", ko: "뺄 방법이 하나뿐인 차례가 {steps}번 이상 이어지면 틀립니다." }
    step_limit() {
        en: "It stops following forced moves too early. Consecutive Fibonacci numbers give more than 40 in a row in 32 bits, and more than 80 in 64 bits.",
        ko: "이런 차례를 끝까지 따라가야 합니다. 이웃한 피보나치 수에서는 32비트에서 40번, 64비트에서 80번 넘게 이어집니다."
    }
    title_step_limit() { en: "step-limit", ko: "반복 횟수 부족" }
}
