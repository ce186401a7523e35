//! A check of a program that we cannot run: one input goes out, and its output comes back.

use super::cases::random::Random;
use super::cases::test_set::assorted_cases;
use super::coverage::distinguishing_cases;
use super::diagnose::form::{reading_for, slips};
use super::mistakes::contrast::Contrast;
use super::mistakes::evidence::Onset;
use super::mistakes::solver::Named;
use super::mistakes::{names_of, order, suspects};
use super::outcome::Verdict;
use super::report::Reader;
use super::report::causes::{cause, either};
use super::report::evidence::{difference, how_it_is_won};
use super::report::section::{Section, quoted, said, shown};
use super::report::subtasks::limits_of;
use super::run::program::Run;
use super::run::reading::{Form, Reading, lines};
use super::run::record::Record;
use super::run::subtask_result::{Share, SubtaskResult};
use super::run::trial::Attempt;
use crate::excerpt::clipped;
use crate::judge::format::{Case, Format};
use crate::judge::table::Shape;
use crate::language::{Lang, messages};
use crate::problem::Problem;
use crate::problem::points::Points;
use crate::quoting::spelled_out;
use crate::show::layout::TextStyle;

/// So many lines can still be pasted into a terminal or an online editor.
const MAX_LINES: usize = 300;
/// Fewer answers than this could fit a mistake by chance.
const ENOUGH_TO_NAME: usize = 90;
/// So many games that fail in one order and pass in the other are no chance either.
const ENOUGH_IN_BOTH_ORDERS: usize = 5;

/// Smallest first, so that a program that stops has answered the easy ones.
pub fn cases(problem: &Problem) -> Vec<Case> {
    let format = &problem.format;
    let assorted = assorted_cases(format, &mut Random::new(0));
    let mut subtasks = problem.subtasks.clone();
    subtasks.retain(|subtask| subtask.max_number < format.judge.max_number);
    let mut telling: Vec<Case> = subtasks
        .iter()
        .flat_map(|&subtask| distinguishing_cases(&problem.format_of(subtask)))
        .collect();
    telling.extend(distinguishing_cases(format));
    // A judge that takes few cases gets those that catch the most, which are the large ones.
    telling.reverse();
    let mut cases: Vec<Case> = Vec::new();
    for case in telling.into_iter().chain(assorted).take(2 * MAX_LINES) {
        if !cases.contains(&case) {
            cases.push(case);
        }
        if cases.len() > format.capacity() || format.input(&cases).lines().count() > MAX_LINES {
            cases.pop();
            break;
        }
    }
    cases.sort_by_cached_key(Case::size);
    cases
}

/// We cannot tell what the program printed from what the paste lost or gained. So no game is
/// blamed unless every case has its answer, and text on lines of its own gets no verdict.
pub fn judge(
    problem: &Problem,
    output: &str,
    reader: &Reader,
    style: TextStyle,
) -> (Verdict, Vec<Vec<Section>>) {
    let (format, cases, lang) = (&problem.format, cases(problem), style.lang);
    // A selection often starts on the line above.
    let output = output.trim_start_matches('\u{feff}');
    let blank = output.len() - output.trim_start().len();
    let output = &output[output[..blank].rfind('\n').map_or(0, |end| end + 1)..];
    let input = format.input(&cases);
    let (answers, others): (Vec<&str>, Vec<&str>) =
        lines(output).partition(|line| is_an_answer(line, format));
    let stray = others.iter().find(|line| !line.is_empty());
    let has_stray_lines = answers.len() == cases.len() && stray.is_some();
    let printed = if has_stray_lines { answers.join("\n") } else { output.into() };
    let run = Run::printing(printed);
    let mut attempt =
        Attempt { results: Reading::default().results(format, &cases, &run), cases, run };
    if attempt.results.passed() {
        return match stray {
            None => {
                let mut first = vec![said(lang.all_right_here(), String::new())];
                first.extend(points(problem, &attempt, &Reading::default(), lang));
                (Verdict::Accepted, vec![first])
            }
            Some(line) if input.lines().any(|own| own == *line) => {
                no_verdict(lang.right_but_more(), lang.echo_of_input())
            }
            Some(line) => {
                no_verdict(lang.right_but_more(), lang.stray_line(spelled_out(&clipped(line, 60))))
            }
        };
    }
    // A wrong count is no answer under any reading, but it stands in its place.
    let has_every_count =
        format.shape() == Shape::Rectangle && answers.len() == attempt.cases.len();
    let reading =
        reading_for(&[&attempt], format).filter(|reading| !is_a_cut_word(reading, format));
    let Some(reading) = reading.or_else(|| has_every_count.then(Reading::default)) else {
        return no_verdict(
            lang.so_many_answers(answers.len(), attempt.cases.len()),
            lang.paste_it_whole(),
        );
    };
    attempt.results = reading.results(format, &attempt.cases, &attempt.run);
    let mut groups = faults(&attempt, &reading, format, reader, style);
    groups[0].splice(1..1, points(problem, &attempt, &reading, lang));
    (Verdict::WrongAnswer, groups)
}

/// There are none to give unless the input has a case of each subtask.
fn points(problem: &Problem, attempt: &Attempt, reading: &Reading, lang: Lang) -> Option<Section> {
    let (mut earned, mut lines) = (Vec::new(), String::new());
    for subtask in &problem.subtasks {
        let own = attempt
            .cases
            .iter()
            .enumerate()
            .filter(|(_, case)| case.largest_number() <= subtask.max_number);
        let are_right: Vec<bool> =
            own.map(|(index, _)| attempt.results.are_right.get(index) == Some(&true)).collect();
        let share = match are_right.iter().min()? {
            false => Share::Lost,
            true if *reading == Reading::default() => Share::Earned,
            true => Share::OnlyForm,
        };
        let points = SubtaskResult { share, ..SubtaskResult::EARNED }.points(subtask, problem);
        lines += &format!(
            "  {}\n",
            lang.subtask_result(limits_of(subtask, lang), points, subtask.points)
        );
        earned.push(points);
    }
    problem.has_subtasks().then(|| {
        shown(lang.score_on_this_input(earned.into_iter().sum::<Points>(), problem.points()), lines)
    })
}

fn no_verdict(heading: String, prose: String) -> (Verdict, Vec<Vec<Section>>) {
    (Verdict::NotRun, vec![vec![said(heading, prose)]])
}

fn is_an_answer(line: &str, format: &Format) -> bool {
    if format.shape() == Shape::Rectangle {
        line.starts_with("Case #")
    } else {
        format.words().contains(&line)
    }
}

/// A paste that starts or ends inside a line has both right words, and a piece of one.
fn is_a_cut_word(reading: &Reading, format: &Format) -> bool {
    let Form::InWords(own) = &reading.form else { return false };
    format.words().iter().all(|word| own.iter().any(|(line, _)| line == word))
}

fn faults(
    attempt: &Attempt,
    reading: &Reading,
    format: &Format,
    reader: &Reader,
    style: TextStyle,
) -> Vec<Vec<Section>> {
    let may_help = !matches!(reader, Reader::Assessed);
    let lang: Lang = style.lang;
    let mut causes = match &of_winners(attempt, format)[..] {
        [named] => vec![cause(named, None, lang)],
        alike => either(alike, None, lang),
    };
    causes.extend(slips(reading, format).iter().map(|named| cause(named, None, lang)));
    let mut groups = vec![vec![said(lang.wrong_answer(), String::new())]];
    if may_help && attempt.cases.len() >= ENOUGH_TO_NAME {
        groups[0].extend(causes);
    }
    let difference = difference(&format.answers(&attempt.cases), &attempt.run.stdout, lang);
    if attempt.results.passed() {
        groups.push(vec![difference]);
        return groups;
    }
    let (case, number) = (attempt.suspect(), attempt.results.right_from_the_start() + 1);
    let input = quoted(&format.input(std::slice::from_ref(case)), MAX_LINES, lang);
    groups.push(vec![shown(lang.smallest_in_it(number), input), difference]);
    groups.extend(
        how_it_is_won(case, format, style).filter(|_| may_help).map(|section| vec![section]),
    );
    groups
}

/// With no second run, only a solver that gives every answer will do, or else many
/// games that the input has in both orders.
fn of_winners(attempt: &Attempt, format: &Format) -> Vec<Named> {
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
    all_right_here() { en: "Every answer to this input is right.", ko: "이 입력의 답은 모두 맞습니다." }
    smallest_in_it(number) { en: "The smallest case that it gets wrong (number {number})", ko: "틀린 것 중 가장 작은 케이스 ({number}번째)" }
    so_many_answers(found, wanted) { en: "No verdict: the paste has {found} of {wanted} answers.", ko: "채점하지 못했습니다: 답 {wanted}개 중 {found}개가 들어 있습니다." }
    paste_it_whole() {
        en: "Without one answer for each case, we cannot tell which belongs to which. Copy the whole output again; a terminal may have lost its first lines, so send it to a file. If this is all that the program printed, it crashed, stopped early or printed something else.",
        ko: "케이스마다 답이 하나씩 있어야 어느 답이 어느 케이스의 것인지 알 수 있습니다. 출력 전체를 다시 복사하세요. 터미널에서는 앞부분이 잘릴 수 있으니 파일로 받는 것이 좋습니다. 이것이 출력의 전부라면 프로그램이 도중에 죽었거나 멈췄거나 다른 내용을 출력한 것입니다."
    }
    right_but_more() { en: "No verdict: every answer is right, but the paste has other lines too.", ko: "채점하지 못했습니다: 답은 모두 맞지만 다른 줄이 섞여 있습니다." }
    echo_of_input() {
        en: "It holds lines of the input. If the terminal showed them, all is well. If the program prints them, a judge would fail it.",
        ko: "입력의 줄이 들어 있습니다. 터미널이 보여 준 것이라면 괜찮지만, 프로그램이 출력한 것이라면 오답이 됩니다."
    }
    stray_line(line) {
        en: "The first is \"{line}\". If your editor added it, all is well. If the program prints it, a judge would fail it.",
        ko: "첫 번째는 \"{line}\"입니다. 편집기가 덧붙인 것이라면 괜찮지만, 프로그램이 출력한 것이라면 오답이 됩니다."
    }
    score_on_this_input(score, points) { en: "Score on this input: {score} of {points}", ko: "이 입력에서의 점수: {points}점 중 {score}점" }
}
