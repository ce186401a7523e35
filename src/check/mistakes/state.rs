//! Faults that no one game shows: they need a second case, or a second run.

use super::profile::{CaseProfile, Game};
use super::solver::{Forecast, Mistake, MistakeKind, PLAYERS, WrongSolver, boxed, fatal_if};
use crate::Player;
use crate::language::{Lang, messages};

/// Proof: an input of many cases gets just what its first case gets alone.
pub static FIRST_CASE_ONLY: Mistake = Mistake {
    name: "first-case-only",
    kind: MistakeKind::Logic,
    title: Lang::title_first_case_only,
    advice: |lang, _| lang.first_case_only(),
    usual: |_| boxed([FirstCaseOnly]),
    fitted: None,
};

/// Proof: every case gets one answer, alone and among others, and that of one case changes when
/// others come before it.
pub static LEFTOVER_STATE: Mistake = Mistake {
    name: "leftover-state",
    kind: MistakeKind::InputHandling,
    title: Lang::title_leftover_state,
    advice: |lang, _| lang.leftover_state(),
    usual: |_| boxed(PLAYERS.map(LeftOver)),
    fitted: None,
};

/// Proof: two runs on one input give different answers.
pub static FLAKY: Mistake =
    Mistake::seen("flaky", MistakeKind::InputHandling, Lang::title_flaky, |lang, _| lang.flaky());

#[derive(Debug)]
struct FirstCaseOnly;

impl WrongSolver for FirstCaseOnly {
    fn mistake(&self) -> &'static Mistake {
        &FIRST_CASE_ONLY
    }

    fn on_game(&self, _: &Game) -> Forecast {
        Forecast::Right
    }

    fn damage(&self, _: &CaseProfile, previous: Option<&CaseProfile>) -> u64 {
        fatal_if(previous.is_some())
    }
}

/// After a game that this player won, the solver names the same player again.
#[derive(Debug)]
struct LeftOver(Player);

impl WrongSolver for LeftOver {
    fn mistake(&self) -> &'static Mistake {
        &LEFTOVER_STATE
    }

    fn on_game(&self, _: &Game) -> Forecast {
        Forecast::Right
    }

    fn damage(&self, profile: &CaseProfile, previous: Option<&CaseProfile>) -> u64 {
        let has_just_won = previous.and_then(CaseProfile::winner) == Some(self.0);
        fatal_if(has_just_won && profile.winner() == Some(self.0.opponent()))
    }
}

messages! {
    first_case_only() {
        en: "The program answers only the first game. Keep reading until the input ends.",
        ko: "첫 번째 케이스만 답했습니다. 입력이 끝날 때까지 계속 읽으세요."
    }
    leftover_state() {
        en: "The answer for a game depends on the games before it. Look for a variable that is not reset, or a memo in which two games share a key.",
        ko: "앞에 어떤 케이스가 오느냐에 따라 답이 달라집니다. 초기화하지 않은 변수나, 서로 다른 게임이 같은 키를 쓰는 메모처럼 앞 케이스의 값이 남는 곳을 찾아보세요."
    }
    flaky() {
        en: "The same input gets different answers in different runs. Look for random numbers or an uninitialized variable.",
        ko: "같은 입력인데 실행할 때마다 답이 다릅니다. 난수나 초기화하지 않은 메모리를 쓰는지 확인하세요."
    }
    title_first_case_only() { en: "first-case-only", ko: "첫 케이스만 처리함" }
    title_leftover_state() { en: "leftover-state", ko: "앞 케이스의 값이 남음" }
    title_flaky() { en: "flaky", ko: "실행마다 답이 다름" }
}
