//! A check of a program that euclid cannot run: inputs go out, and its outputs come back.

pub mod inputs;
mod output;

use super::diagnose::form::format_errors;
use super::diagnose::{Diagnosis, Fault};
use super::facts::Facts;
use super::mistakes::contrast::Contrast;
use super::mistakes::evidence::Onset;
use super::mistakes::solver::Named;
use super::mistakes::{names_of, order, suspects};
use super::outcome::Verdict;
use super::report::evidence::{classic_game, difference, how_it_is_won};
use super::report::section::{Content, MAX_LINES, Section, quoted, with_lines, with_prose};
use super::report::subtasks::limits_of;
use super::report::{self, Reader, causes};
use super::run::reading::Reading;
use super::run::record::Record;
use super::run::small_games::SmallGames;
use super::run::subtask_result::{Share, SubtaskResult};
use super::run::trial::Attempt;
use crate::judge::format::{Case, Format};
use crate::language::{Lang, messages};
use crate::problem::points::Points;
use crate::problem::{Problem, Subtask};
use crate::show::layout::TextStyle;
use inputs::Part;
use output::Pasted;

/// Fewer answers than this could fit a mistake by chance.
const ENOUGH_TO_NAME: usize = 90;
/// This many games that fail in one order and pass in the other are no chance either.
const ENOUGH_IN_BOTH_ORDERS: usize = 5;

/// `outputs` has one text for each of [`inputs::parts`], which is empty if the student left it out.
pub fn judge(
    problem: &Problem,
    outputs: &[String],
    reader: &Reader,
    style: TextStyle,
) -> (Verdict, Content) {
    let (parts, lang) = (inputs::parts(problem), style.lang);
    let pastes: Vec<(&Part, Pasted)> = parts
        .iter()
        .zip(outputs)
        .map(|(part, text)| (part, output::read(part, text, lang)))
        .collect();
    let wrong = pastes.iter().filter_map(|(part, pasted)| match pasted {
        Pasted::Read(attempt, reading)
            if !attempt.results.passed() || *reading != Reading::default() =>
        {
            Some((part, attempt, reading))
        }
        _ => None,
    });
    let mut unreadable = Vec::new();
    for (number, (part, pasted)) in (1..).zip(&pastes) {
        if let Pasted::Unreadable(section) = pasted {
            let mut section = section.clone();
            if pastes.len() > 1 {
                section.heading =
                    lang.in_box(number, limits_of(&part.subtask, lang), section.heading);
            }
            unreadable.push(section);
        }
    }
    let only = |sections| Content { parts: vec![sections], details: Vec::new() };
    // A wrong winner matters more than an output format error.
    let (verdict, mut content) = match wrong.min_by_key(|(_, attempt, _)| attempt.results.passed())
    {
        Some((part, attempt, reading)) => {
            let facts = facts_of(&pastes, &problem.format);
            let mut content = failure(attempt, reading, facts, &part.format, reader, style);
            content.parts.push(unreadable);
            (Verdict::WrongAnswer, content)
        }
        None if !unreadable.is_empty() => (Verdict::NotRun, only(unreadable)),
        None if pastes.iter().any(|(_, pasted)| matches!(pasted, Pasted::Nothing)) => {
            (Verdict::NotRun, only(vec![with_prose(lang.right_so_far(), String::new())]))
        }
        None => (Verdict::Accepted, only(vec![with_prose(lang.all_right_here(), String::new())])),
    };
    content.parts[0].splice(1..1, points(problem, &pastes, lang));
    (verdict, content)
}

/// A subtask is lost to any wrong answer in an input within its limits, and earned by its own inputs.
fn share_of(subtask: &Subtask, pastes: &[(&Part, Pasted)]) -> Option<Share> {
    let mut share = None;
    for (part, pasted) in pastes {
        let Pasted::Read(attempt, reading) = pasted else { continue };
        let mut are_right = attempt.results.are_right.iter();
        for input in part.inputs() {
            let right = are_right.by_ref().take(input.len()).filter(|&&is_right| is_right).count();
            if right < input.len() && subtask.holds(input) {
                return Some(Share::Lost);
            }
        }
        if part.is_for(subtask) {
            share =
                Some(if *reading == Reading::default() { Share::Earned } else { Share::OnlyForm });
        }
    }
    share
}

/// There is no section where the verdict says it all, or where nothing could be read.
fn points(problem: &Problem, pastes: &[(&Part, Pasted)], lang: Lang) -> Option<Section> {
    let (mut earned, mut lines) = (Vec::new(), String::new());
    for subtask in &problem.subtasks {
        let share = share_of(subtask, pastes);
        let points = share
            .map(|share| SubtaskResult { share, ..SubtaskResult::EARNED }.points(subtask, problem));
        let line = match points {
            Some(points) => lang.subtask_result(limits_of(subtask, lang), points, subtask.points),
            None => lang.subtask_is_unchecked(limits_of(subtask, lang)),
        };
        lines += &format!("  {line}\n");
        earned.extend(points);
    }
    let (score, full) = (earned.iter().copied().sum::<Points>(), problem.points());
    let is_plain = !problem.has_subtasks() && [Points::ZERO, full].contains(&score);
    (!earned.is_empty() && !is_plain)
        .then(|| with_lines(lang.score_on_this_input(score, full), lines))
}

fn failure(
    attempt: &Attempt,
    reading: &Reading,
    facts: Option<Facts>,
    format: &Format,
    reader: &Reader,
    style: TextStyle,
) -> Content {
    let lang: Lang = style.lang;
    let wrong = difference(attempt, format, lang).unwrap_or_default();
    let mut summary = vec![with_prose(lang.wrong_answer(), wrong)];
    let misjudged = Some(attempt.suspect()).filter(|_| !attempt.results.passed());
    if let Some(case) = misjudged {
        let input = quoted(&format.input(std::slice::from_ref(case)), MAX_LINES, lang);
        let number = attempt.results.right_from_the_start() + 1;
        summary.push(with_lines(lang.smallest_in_it(number), input));
    }
    let mut details = Vec::new();
    if !matches!(reader, Reader::Assessment) {
        let diagnosis = diagnosis(attempt, reading, format);
        let rule = || report::facts::for_a_wrong_game(misjudged?.0[0], facts.as_ref()?, lang);
        summary.extend(causes::main(&diagnosis, reader, lang).or_else(rule));
        details = causes::details(&diagnosis, reader, lang);
        details.extend(causes::others(&diagnosis, reader, lang));
        if let Some(case) = misjudged {
            let next_step = with_prose(lang.next_step(), lang.compare_by_hand());
            summary.push(Section { game: classic_game(case, format), ..next_step });
            details.extend(how_it_is_won(case, format, reader, style));
        }
        details.extend(facts.iter().flat_map(|facts| report::facts::all(facts, format, lang)));
    }
    Content { parts: vec![summary], details }
}

fn diagnosis(attempt: &Attempt, reading: &Reading, format: &Format) -> Diagnosis {
    if attempt.cases.len() < ENOUGH_TO_NAME {
        return Diagnosis::default();
    }
    let (mut names, mut alike) = (wrong_winner_mistakes(attempt, format), Vec::new());
    if names.len() > 1 {
        alike = std::mem::take(&mut names);
    }
    names.extend(format_errors(reading, format));
    let faults = names.into_iter().map(|named| Fault { named, shown_by: Vec::new() });
    Diagnosis { alike, ..Diagnosis::sorted(faults.collect(), &[]) }
}

fn facts_of(pastes: &[(&Part, Pasted)], format: &Format) -> Option<Facts> {
    let mut answers = SmallGames::default();
    for (_, pasted) in pastes {
        if let Pasted::Read(attempt, _) = pasted {
            answers.note(&attempt.cases, &attempt.results.are_right);
        }
    }
    Facts::of(answers, format)
}

/// A pasted output allows no second run. So a mistake is named only if its solver gives every one
/// of the answers, or if many games fail in one order and pass in the other.
fn wrong_winner_mistakes(attempt: &Attempt, format: &Format) -> Vec<Named> {
    let mut record = Record::default();
    record.observe(&attempt.cases, &attempt.results, attempt.run.ending, format);
    let evidence = record.evidence(format, Onset::Gradual, |_| true);
    let names = names_of(&suspects(&evidence), &evidence);
    if !names.is_empty() {
        return names;
    }
    let is_of_order =
        |contrast: &Contrast| contrast.difference().mistake() == &order::ASSUMES_ORDER;
    let turned = evidence
        .failed_games()
        .filter(|game| record.has_seen(&Case::game([game.pair[1], game.pair[0]])));
    let is_proved = turned.count() >= ENOUGH_IN_BOTH_ORDERS
        && Contrast::all_that_fit(&evidence).iter().any(is_of_order);
    Vec::from_iter(is_proved.then(|| order::ASSUMES_ORDER.named(format.judge.rules)))
}

messages! {
    in_box(number, limits, heading) { en: "Box {number} ({limits}). {heading}", ko: "{number}번 칸({limits}). {heading}" }
    all_right_here() { en: "Every answer to this input is correct.", ko: "이 입력의 답은 모두 맞습니다." }
    smallest_in_it(number) { en: "The smallest case with a wrong answer (case {number})", ko: "틀린 것 중 가장 작은 케이스 ({number}번째)" }
    right_so_far() { en: "Every answer that you pasted is correct, but some inputs have no output yet.", ko: "붙여 넣은 답은 모두 맞지만 아직 출력을 넣지 않은 입력이 있습니다." }
    subtask_is_unchecked(limits) { en: "{limits}: not checked", ko: "{limits}: 채점하지 않음" }
    score_on_this_input(score, points) { en: "Score on this input: {score} of {points}", ko: "이 입력에서의 점수: {points}점 중 {score}점" }
}
