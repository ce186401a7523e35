//! Hints for a program that fails because of the size of its input: its numbers, or their count.

use super::section::{Section, with_prose};
use crate::check::mistakes::solver::MistakeKind;
use crate::check::outcome::Failed;
use crate::check::run::program::Ending;
use crate::check::run::small_games::{self, SMALL_BELOW};
use crate::check::shrink::Search;
use crate::judge::format::Format;
use crate::language::{Lang, messages};

/// No method needs long for one game of numbers below this, unless it never ends.
const SMALL_GAME: u64 = 1000;

/// What it takes to make a program exceed a limit.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Load {
    TheSmallestGame,
    /// A small game exceeds the limit, while its neighbours cost nothing.
    OneSmallGame,
    OneGame,
    Games(usize),
}

fn load(failed: &Failed) -> Option<Load> {
    let attempt = &failed.smallest.attempt;
    if !attempt.run.ending.is_endless() || failed.diagnosis.fails_after_the_games {
        return None;
    }
    let is_sudden = failed.smallest.search == Search::Complete;
    match &attempt.cases[..] {
        [] => None,
        [case] if case.largest_number() == 1 => Some(Load::TheSmallestGame),
        [case] if is_sudden && case.largest_number() < SMALL_GAME => Some(Load::OneSmallGame),
        [_] => Some(Load::OneGame),
        cases => Some(Load::Games(cases.len())),
    }
}

/// Whether the method may well be correct, so that best play and a trace would only distract.
pub fn is_the_cause(failed: &Failed) -> bool {
    let is_named = matches!(
        failed.diagnosis.likely_kind(),
        Some(MistakeKind::LargeNumbers | MistakeKind::TooSlow)
    );
    let is_in_a_loop = failed.location.is_some() || load(failed) == Some(Load::OneSmallGame);
    is_named || (failed.smallest.attempt.is_costly() && !is_in_a_loop)
}

/// Says on how much input the program ran out of time or memory.
pub fn symptom(failed: &Failed, lang: Lang) -> Option<String> {
    let input = match load(failed)? {
        Load::TheSmallestGame => lang.even_on_the_smallest_game(),
        Load::OneSmallGame | Load::OneGame => lang.on_a_single_game(),
        Load::Games(count) => lang.on_many_games(count),
    };
    match failed.smallest.attempt.run.ending {
        Ending::TimeLimit => Some(lang.does_not_finish(input)),
        Ending::MemoryLimit => Some(lang.runs_out_of_memory(input)),
        _ => None,
    }
}

pub fn hint(failed: &Failed, format: &Format, lang: Lang) -> Option<Section> {
    let (ending, has_a_line) = (failed.smallest.attempt.run.ending, failed.location.is_some());
    let advice = match (load(failed), ending) {
        (None, _) => return for_large_numbers(failed, format, lang),
        (_, Ending::Idle) => return None,
        (Some(Load::TheSmallestGame), _) if has_a_line => lang.look_for_an_endless_loop(),
        (Some(Load::TheSmallestGame), Ending::MemoryLimit) => lang.look_at_fixed_memory(),
        (Some(Load::TheSmallestGame), Ending::TimeLimit) => lang.look_at_fixed_work(),
        (Some(Load::TheSmallestGame | Load::OneSmallGame), _) => lang.look_for_an_endless_loop(),
        (Some(Load::OneGame), Ending::MemoryLimit) => lang.look_at_growing_memory(),
        (Some(Load::OneGame), Ending::TimeLimit) => lang.look_at_growing_work(),
        (Some(Load::Games(_)), Ending::MemoryLimit) => lang.look_at_what_is_kept(),
        (Some(Load::Games(_)), Ending::TimeLimit) => lang.look_at_work_per_game(),
        _ => return None,
    };
    Some(with_prose(lang.where_to_look(), advice))
}

fn for_large_numbers(failed: &Failed, format: &Format, lang: Lang) -> Option<Section> {
    let ([case], Some(correct @ 1..)) =
        (&failed.smallest.attempt.cases[..], failed.correct_small_games)
    else {
        return None;
    };
    if case.largest_number() < SMALL_BELOW {
        return None;
    }
    let possible = small_games::all().filter(|&game| format.allows(&[game])).count();
    let seen =
        if correct >= possible { lang.correct_below_100() } else { lang.correct_so_far(correct) };
    Some(with_prose(lang.where_to_look(), lang.starts_to_fail(seen, case.largest_number())))
}

messages! {
    even_on_the_smallest_game() { en: "even on the smallest game", ko: "가장 작은 게임에서도" }
    on_a_single_game() { en: "on a single game", ko: "게임 하나만 입력해도" }
    on_many_games(count) { en: "on an input of {count} games", ko: "게임 {count}개를 입력하면" }
    does_not_finish(input) { en: "The program does not finish in time {input}.", ko: "{input} 제한 시간 안에 끝나지 않습니다." }
    runs_out_of_memory(input) { en: "The program runs out of memory {input}.", ko: "{input} 메모리가 부족합니다." }
    where_to_look() { en: "Where to look", ko: "살펴볼 곳" }
    look_for_an_endless_loop() {
        en: "A loop or a recursion probably never ends. Follow this game by hand, and check that each step brings the end nearer.",
        ko: "반복문이나 재귀가 끝나지 않는 것 같습니다. 이 게임을 손으로 따라가며 한 단계마다 종료 조건에 가까워지는지 확인하세요."
    }
    look_at_fixed_work() {
        en: "Look for a loop that never ends, or for work that is done whatever the input is, such as filling a large table.",
        ko: "끝나지 않는 반복문이 있는지, 큰 표를 채우는 것처럼 입력과 상관없이 하는 일이 있는지 살펴보세요."
    }
    look_at_fixed_memory() {
        en: "Look at what the program allocates, such as a large array, and for a recursion that never ends.",
        ko: "큰 배열처럼 메모리를 많이 잡는 곳이나 끝나지 않는 재귀가 있는지 살펴보세요."
    }
    look_at_growing_work() {
        en: "The program is too slow when the numbers are large. Look for a loop or a table whose length depends on them.",
        ko: "수가 커지면 너무 느려집니다. 입력한 수에 따라 길어지는 반복문이나 표가 있는지 살펴보세요."
    }
    look_at_growing_memory() {
        en: "The program needs too much memory when the numbers are large. Look for a table or a recursion whose size depends on them.",
        ko: "수가 커지면 메모리를 너무 많이 씁니다. 입력한 수에 따라 커지는 표나 재귀가 있는지 살펴보세요."
    }
    look_at_work_per_game() {
        en: "Look at how much work the program does for each game, and at how it reads and prints.",
        ko: "게임 하나마다 일을 얼마나 하는지, 입출력이 느리지는 않은지 살펴보세요."
    }
    look_at_what_is_kept() {
        en: "Look at what the program keeps from one game to the next, such as a memo.",
        ko: "메모처럼 게임이 끝난 뒤에도 계속 쌓이는 것이 있는지 살펴보세요."
    }
    correct_below_100() { en: "The program is correct on every game with numbers below 100.", ko: "100보다 작은 수의 게임은 모두 맞습니다." }
    correct_so_far(count) { en: "The program answered {count} games with numbers below 100, all correctly.", ko: "100보다 작은 수의 게임은 {count}개를 확인했고 모두 맞습니다." }
    starts_to_fail(seen, number) {
        en: "{seen} The smallest failure found contains {number}. Look for something that depends on size: an array, an integer type, rounding, or a limit on steps.",
        ko: "{seen} 찾은 것 중 가장 작은 반례에는 {number}[이] 들어 있습니다. 배열 크기, 자료형, 반올림, 반복 횟수처럼 수의 크기에 영향을 받는 곳을 살펴보세요."
    }
}
