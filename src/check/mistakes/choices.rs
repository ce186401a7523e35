//! Misjudging who has a choice: looking no further than the first move, or asking too much of one.

use std::ops::RangeInclusive;

use super::evidence::Evidence;
use super::profile::Game;
use super::solver::{
    Forecast, Mistake, MistakeKind, Named, Solver, WrongSolver, boxed, for_single_games,
    for_the_ratio_test,
};
use crate::Player;
use crate::judge::format::{Format, position};
use crate::language::{Lang, messages};

/// The quotients that people take for the least with a choice. The true one is 2.
const FALSE_THRESHOLDS: RangeInclusive<u64> = 3..=10;

/// Proof: every game that starts with a forced move gets the second player, and the rest pass.
pub static FIRST_QUOTIENT_ONLY: Mistake = Mistake {
    name: "first-quotient-only",
    kind: MistakeKind::Logic,
    title: Lang::title_first_quotient_only,
    advice: |lang, _| lang.first_quotient_only(),
    usual: |format| for_single_games(format, boxed([FirstQuotientOnly])),
    fitted: None,
};

/// Proof: the very answers of a solver that asks too much of a choice.
pub static CHOICE_THRESHOLD: Mistake = Mistake {
    name: "choice-threshold",
    kind: MistakeKind::Logic,
    title: Lang::title_choice_threshold,
    advice: |lang, _| lang.misses_choices(),
    usual: usual_thresholds,
    fitted: None,
};

#[derive(Debug)]
struct FirstQuotientOnly;

impl WrongSolver for FirstQuotientOnly {
    fn mistake(&self) -> &'static Mistake {
        &FIRST_QUOTIENT_ONLY
    }

    fn on_game(&self, game: &Game) -> Forecast {
        if game.forced > 0 { Forecast::saying(Player::Second, game) } else { Forecast::Right }
    }
}

#[derive(Debug)]
struct ChoiceThreshold {
    choice: Choice,
    finish: Finish,
    step: Step,
}

/// The condition under which this solver thinks that a player has a choice.
#[derive(Clone, Copy, Debug)]
enum Choice {
    Quotient(u64),
    MoreThanTwice,
}

/// When it sees that the game can be ended.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Finish {
    Multiple,
    Equal,
}

/// How much it takes when it sees no choice.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Once,
    All,
}

fn usual_thresholds(format: &Format) -> Vec<Solver> {
    let ways = [
        (Finish::Multiple, Step::Once),
        (Finish::Equal, Step::Once),
        (Finish::Multiple, Step::All),
    ];
    let mut solvers = Vec::new();
    for choice in [Choice::MoreThanTwice].into_iter().chain(FALSE_THRESHOLDS.map(Choice::Quotient))
    {
        solvers.extend(ways.map(|(finish, step)| ChoiceThreshold { choice, finish, step }));
    }
    for_the_ratio_test(format, boxed(solvers))
}

impl ChoiceThreshold {
    /// Follows what it takes for forced moves, until it sees a choice or the end.
    fn winner(&self, game: &Game) -> Player {
        let ([mut b, mut a], mut mover) = (game.choice, game.chooser());
        loop {
            if a == b {
                let mover_wins = game.rules.winner(&position([a, b])) == Player::First;
                return if mover_wins { mover } else { mover.opponent() };
            }
            let has_choice = match self.choice {
                Choice::Quotient(least) => b / a >= least,
                Choice::MoreThanTwice => b - a > a,
            };
            if has_choice || (self.finish == Finish::Multiple && b % a == 0) {
                return mover;
            }
            let rest = if self.step == Step::Once { b - a } else { b % a };
            (b, a, mover) = (rest.max(a), rest.min(a), mover.opponent());
        }
    }
}

impl WrongSolver for ChoiceThreshold {
    fn mistake(&self) -> &'static Mistake {
        &CHOICE_THRESHOLD
    }

    fn on_game(&self, game: &Game) -> Forecast {
        Forecast::saying(self.winner(game), game)
    }

    fn named(&self, evidence: &Evidence) -> Named {
        CHOICE_THRESHOLD.named_with(evidence.format.judge.rules, |lang| match self.choice {
            Choice::Quotient(least) => lang.needs_quotient(least),
            Choice::MoreThanTwice => lang.needs_more_than_twice(),
        })
    }
}

messages! {
    first_quotient_only() {
        en: "The program assumes that a player with only one possible move always loses. But the opponent may then have only one move too.",
        ko: "뺄 방법이 하나뿐이면 무조건 진다고 판단합니다. 하지만 다음 차례인 상대도 뺄 방법이 하나뿐일 수 있습니다."
    }
    needs_quotient(least) { en: "The program assumes that a player has a choice only if the quotient is at least {least}.", ko: "몫이 {least} 이상일 때만 선택권이 있다고 봅니다." }
    needs_more_than_twice() {
        en: "The program assumes that a player has a choice only if the larger number is more than twice the smaller.",
        ko: "큰 수가 작은 수의 두 배를 넘을 때만 선택권이 있다고 봅니다."
    }
    misses_choices() {
        en: "What is the smallest quotient that gives a player two different moves?",
        ko: "몫이 얼마부터 빼는 방법이 두 가지 이상인지 따져 보세요."
    }
    title_first_quotient_only() { en: "first-quotient-only", ko: "첫 몫만 봄" }
    title_choice_threshold() { en: "choice-threshold", ko: "선택권의 기준이 틀림" }
}
