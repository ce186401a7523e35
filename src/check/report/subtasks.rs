//! The points of each subtask, and what a lost one was lost to.

use super::evidence::in_brief;
use super::section::{Section, with_lines};
use crate::check::outcome::{Finding, Outcome};
use crate::check::run::program::Ending;
use crate::check::run::subtask_result::Share;
use crate::check::run::trial::Attempt;
use crate::judge::format::Format;
use crate::language::{Lang, Message, messages};
use crate::problem::points::Points;
use crate::problem::{Problem, Subtask};
use crate::quoting::spelled_out;

/// There is no section where the verdict says it all.
pub fn section(outcome: &Outcome, problem: &Problem, lang: Lang) -> Option<Section> {
    let (score, full) = (outcome.score(problem), problem.points());
    let is_plain = !problem.has_subtasks() && [Points::ZERO, full].contains(&score);
    let never_ran =
        matches!(outcome.finding, Finding::CompileError { .. }) && !outcome.has_answered;
    if is_plain || never_ran {
        return None;
    }
    let mut lines = String::new();
    let results = outcome.points(problem).into_iter().zip(losses(outcome, problem));
    for (subtask, (earned, loss)) in problem.subtasks.iter().zip(results) {
        let result = lang.subtask_result(limits_of(subtask, lang), earned, subtask.points);
        lines += &format!("  {result}\n");
        if let Some(loss) = loss {
            lines += &format!("    {}\n", loss.say(lang));
        }
    }
    Some(with_lines(lang.score_heading(score, full), lines))
}

/// For each subtask, a sentence on why it was not earned.
pub fn losses(outcome: &Outcome, problem: &Problem) -> Vec<Option<Message>> {
    // Without subtasks, every input is within the one that there is.
    let smallest =
        outcome.failed().filter(|_| !problem.has_subtasks()).map(|it| it.scoring_failure());
    let mut losses = Vec::new();
    for result in &outcome.subtask_results {
        let failure = smallest.or(result.failure.as_ref());
        losses.push(match result.share {
            Share::Earned => None,
            Share::OnlyForm => Some(Message::new(Lang::lost_to_format_error)),
            Share::Lost => failure
                .map(|failure| Message::new(|lang| how_it_fails(failure, &problem.format, lang))),
        });
    }
    losses
}

pub fn limits_of(subtask: &Subtask, lang: Lang) -> String {
    match subtask.max_games {
        Some(games) => lang.numbers_and_games_up_to(subtask.max_number, games),
        None => lang.numbers_up_to(subtask.max_number),
    }
}

pub fn how_it_fails(failure: &Attempt, format: &Format, lang: Lang) -> String {
    let input = in_brief(&failure.cases);
    let input = if failure.cases.is_empty() { &lang.input_of_no_games() } else { input.say(lang) };
    // A run whose answers are whole was forgiven the way in which it ended.
    match if failure.results.is_whole { Ending::Success } else { failure.run.ending } {
        Ending::Success if failure.cases.len() == 1 => {
            lang.misses_the_answer(input, spelled_out(&format.answer(0, &failure.cases[0].0)))
        }
        Ending::Success => lang.is_wrong_on(input),
        Ending::Exit(_) | Ending::Signal(_) | Ending::ThreadLimit => lang.crashes_on(input),
        Ending::TimeLimit | Ending::Idle => lang.is_late_on(input),
        Ending::MemoryLimit => lang.fills_memory_on(input),
        Ending::OutputLimit | Ending::DiskLimit => lang.writes_too_much_on(input),
    }
}

messages! {
    score_heading(score, points) { en: "Score: {score} of {points}", ko: "점수: {points}점 중 {score}점" }
    subtask_result(limits, earned, points) { en: "{limits}: {earned} of {points}", ko: "{limits}: {points}점 중 {earned}점" }
    numbers_up_to(most) { en: "numbers up to {most}", ko: "a, b ≤ {most}" }
    numbers_and_games_up_to(most, games) { en: "numbers up to {most}, at most {games} games", ko: "a, b ≤ {most}, 게임 {games}개 이하" }
    lost_to_format_error() { en: "Every winner is correct, but the output format is wrong.", ko: "승자는 모두 맞지만 출력 형식이 틀렸습니다." }
    input_of_no_games() { en: "an input with no games", ko: "게임이 없는 입력" }
    is_wrong_on(input) { en: "The answer is wrong on {input}.", ko: "{input}에서 답이 틀립니다." }
    crashes_on(input) { en: "The program crashes on {input}.", ko: "{input}에서 런타임 에러가 납니다." }
    is_late_on(input) { en: "The program runs out of time on {input}.", ko: "{input}에서 시간 초과가 납니다." }
    fills_memory_on(input) { en: "The program runs out of memory on {input}.", ko: "{input}에서 메모리 초과가 납니다." }
    writes_too_much_on(input) { en: "The program writes too much on {input}.", ko: "{input}에서 출력 초과가 납니다." }
    misses_the_answer(input, answer) { en: "On {input} the program should print \"{answer}\", but does not.", ko: "{input}의 정답은 \"{answer}\"인데 출력이 다릅니다." }
}
