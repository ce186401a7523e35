//! Searching the game, at a cost that grows with its choices.

use super::difference::{Difference, Twins};
use super::evidence::{Evidence, Failure, Onset};
use super::profile::{CaseProfile, Game};
use super::solver::{FATAL, Forecast, Mistake, MistakeKind, Solver, WrongSolver, boxed};
use crate::check::cases::numbers::{from_quotients, quotients};
use crate::check::cases::random::Random;
use crate::check::cases::searches::GameSearch;
use crate::judge::format::{Format, Pair};
use crate::judge::table::Shape;
use crate::language::{Lang, messages};

/// No search finds a game of this weight hard, however large its numbers.
const LIGHT: u64 = 5;
/// Even a search that remembers nothing is quick on a game of less weight.
const LEAST_WEIGHT_TO_STALL: u64 = 8;
/// A stack holds hundreds of calls, so a crash on a game of less weight is something else.
const LEAST_WEIGHT_TO_CRASH: u64 = 200;
/// This many games are aimed at a search. They cost it about as much as a game that it failed.
const AIMED_GAMES: usize = 6;
/// At least one in this many of the aimed games must fail.
const FAILS_ONE_IN: usize = 2;

/// Proof: its cost grows gradually. Games of many choices stall it or fill its stack, while games with
/// numbers as large and few choices pass.
pub static EXHAUSTIVE_SEARCH: Mistake = Mistake {
    name: "exhaustive-search",
    kind: MistakeKind::TooSlow,
    title: Lang::title_exhaustive_search,
    advice: |lang, rules| match rules.ratio_test() {
        Some(_) => format!("{} {}", lang.exhaustive_search(), lang.a_choice_wins()),
        None => lang.exhaustive_search(),
    },
    usual,
    fitted: None,
};

fn usual(format: &Format) -> Vec<Solver> {
    match format.shape() {
        Shape::Game => [boxed(GameSearch::usual()), boxed([EveryPosition])].concat(),
        Shape::Rectangle => boxed([EveryPosition]),
        Shape::Sum => Vec::new(),
    }
}

/// Whether every failure is a crash or a stall, on a game that would tire a search.
pub fn fails_only_when_heavy(evidence: &Evidence) -> bool {
    let least = if evidence.ever_fails_as(Failure::TooCostly) {
        LEAST_WEIGHT_TO_STALL
    } else {
        LEAST_WEIGHT_TO_CRASH
    };
    evidence.fails_only_as(&[Failure::Crashed, Failure::TooCostly])
        && evidence.failed_games().all(|game| weight(game.pair) >= least)
}

impl WrongSolver for GameSearch {
    fn mistake(&self) -> &'static Mistake {
        &EXHAUSTIVE_SEARCH
    }

    fn on_game(&self, _: &Game) -> Forecast {
        Forecast::Right
    }

    fn damage(&self, profile: &CaseProfile, _: Option<&CaseProfile>) -> u64 {
        profile.game().map_or(0, |game| self.calls(game.pair).min(FATAL))
    }

    fn max_copies(&self) -> usize {
        usize::MAX
    }
}

/// A search with a memo, a loop that subtracts once at a time, or a visit to every game of a rectangle.
#[derive(Clone, Copy, Debug)]
pub struct EveryPosition;

impl EveryPosition {
    /// A lower bound on the positions that are visited.
    pub fn steps(profile: &CaseProfile) -> u64 {
        match profile {
            CaseProfile::Game(game) => quotients(game.choice).iter().rev().skip(1).sum::<u64>() + 1,
            CaseProfile::Rectangle { games, .. } => (*games).try_into().unwrap_or(u64::MAX),
            CaseProfile::Sum { .. } => 0,
        }
    }
}

impl WrongSolver for EveryPosition {
    fn mistake(&self) -> &'static Mistake {
        &EXHAUSTIVE_SEARCH
    }

    fn on_game(&self, _: &Game) -> Forecast {
        Forecast::Right
    }

    fn damage(&self, profile: &CaseProfile, _: Option<&CaseProfile>) -> u64 {
        Self::steps(profile).min(FATAL)
    }

    /// If it needs more copies than this, it counts as fast enough. A subtask with small numbers is
    /// meant to let it pass.
    fn max_copies(&self) -> usize {
        64
    }
}

#[derive(Debug)]
pub struct Weight;

impl Weight {
    pub fn may_explain(evidence: &Evidence) -> bool {
        evidence.onset == Onset::Gradual && fails_only_when_heavy(evidence)
    }
}

impl Difference for Weight {
    fn mistake(&self) -> &'static Mistake {
        &EXHAUSTIVE_SEARCH
    }

    fn touches(&self, game: &Game) -> bool {
        weight(game.pair) > LIGHT
    }

    fn twins(&self, failed: &[Pair], max: u64, _: &mut Random) -> Vec<Twins> {
        let as_large_but_light = |game: Pair| [3, 2].map(|part| part * (game[0].max(game[1]) / 3));
        relatives(failed[0])
            .into_iter()
            .filter(|game| game[0].max(game[1]) <= max)
            .take(AIMED_GAMES)
            .map(|failing| Twins { failing, passing: as_large_but_light(failing) })
            .collect()
    }

    fn fails_one_in(&self) -> Option<usize> {
        Some(FAILS_ONE_IN)
    }
}

/// The moves in a game that a player need not make.
fn weight(game: Pair) -> u64 {
    quotients(game).iter().map(|quotient| quotient - 1).sum()
}

/// Games like this one that cost a search more, and then, in case those do not fit, a little less. The
/// much heavier come first, since a game at the very edge of a stack fails only now and then.
fn relatives(game: Pair) -> Vec<Pair> {
    let quotients = quotients(game);
    let largest = (0..quotients.len()).max_by_key(|&index| quotients[index]).unwrap_or(0);
    let with = |quotient: u64| {
        let mut changed = quotients.clone();
        changed[largest] = quotient.max(2);
        from_quotients(&changed)
    };
    let quotient = quotients[largest];
    let heavier = [(4, 0), (100, 0), (2, 1), (10, 3)]
        .map(|(factor, more)| with(quotient.saturating_mul(factor).saturating_add(more)));
    let beside = [1, 2, 5].map(|more| with(quotient + more));
    let lighter = [from_quotients(&quotients[1..]), with(quotient - 1), with(quotient / 4 * 3)];
    let all = heavier.into_iter().chain(beside).chain([Some([game[1], game[0]])]).chain(lighter);
    all.flatten().collect()
}

messages! {
    exhaustive_search() {
        en: "The program does more work when a game has more possible moves, for example because it tries each multiple or subtracts one at a time.",
        ko: "배수를 하나씩 시도하거나 한 번씩 빼고 있어서, 뺄 방법이 많은 게임일수록 할 일이 늘어납니다."
    }
    a_choice_wins() {
        en: "No search is needed: think about what a player gains from having a choice.",
        ko: "탐색할 필요가 없습니다. 선택권이 있으면 무엇이 유리한지 생각해 보세요."
    }
    title_exhaustive_search() { en: "exhaustive-search", ko: "완전 탐색" }
}
