//! A student's page: their points, the teacher's comment, the report and their source.

use maud::{Markup, PreEscaped, html};

use super::tone;
use crate::Rules;
use crate::check::report::Report;
use crate::check::report::subtasks::limits_of;
use crate::class::marks::{Mark, Status};
use crate::error::ErrorKind;
use crate::excerpt::clipped;
use crate::judge::format::position;
use crate::judge::table::Shape;
use crate::language::{Lang, messages};
use crate::problem::Problem;
use crate::show::explanation::Explanation;
use crate::show::layout::TextStyle;
use crate::show::quoting::inert;
use crate::show::{html::page, picture};

/// No page shows more of a source.
const SOURCE_CHARS: usize = 100_000;

pub fn whole(mark: &Mark, problem: &Problem, lang: Lang) -> String {
    let name = inert(&mark.student.name);
    let markup = html! {
        h1 { (name) }
        p.quiet { (problem.title(lang)) }
        (body(mark, problem, lang))
    };
    page(&format!("{name} · {}", problem.title(lang)), lang, &markup)
}

pub fn body(mark: &Mark, problem: &Problem, lang: Lang) -> Markup {
    html! {
        @match mark.score() {
            Some(score) => h2 { (lang.score_heading(score, problem.points())) },
            None => h2 { (lang.no_mark_yet()) },
        }
        @match mark.status {
            Status::Look => p.quiet { (lang.mark_is_not_final()) },
            Status::Decided => p.quiet { (lang.mark_was_decided()) },
            Status::Sure | Status::Missing => {}
        }
        @if let Some(score) = mark.best.score().filter(|_| problem.has_subtasks()) {
            table {
                @for (subtask, (points, loss)) in problem.subtasks.iter().zip(&score.subtasks) {
                    tr {
                        td { (limits_of(subtask, lang)) @if let Some(loss) = loss { br; span.bad { (loss) } } }
                        td.number { (points) " / " (subtask.points) }
                    }
                }
            }
        }
        @if !mark.comment_for_the_student().is_empty() {
            h2 { (lang.teachers_comment()) }
            @for line in mark.comment_for_the_student().lines() { p { (inert(line)) } }
        }
        @match &mark.best.result {
            Ok(judged) => {
                @if mark.graded.rows.len() > 1 { p { (lang.best_of(mark.graded.rows.len())) } }
                (PreEscaped(&judged.feedback))
            }
            // The cause may name something on the teacher's machine.
            Err(error) if error.kind == ErrorKind::Submission => p { (lang.hand_it_in_again()) },
            Err(_) => p { (lang.not_your_fault()) },
        }
    }
}

/// The verdict and its cause, and then the source with its line marked.
pub fn report(report: &Report, name: &str, lang: Lang) -> Markup {
    let format = &report.problem.format;
    let marked = report.outcome.location().map(|location| location.line);
    let is_drawn = format.shape() == Shape::Game && format.judge.rules == Rules::CLASSIC;
    let game = report.misjudged().filter(|_| is_drawn).map(|case| case.0[0]);
    html! {
        @for (index, section) in report.sections(TextStyle::plain(lang)).iter().flatten().enumerate() {
            @if index == 0 {
                h2.(tone(report.outcome.verdict())) { (section.heading) }
            } @else {
                h3 { (section.heading) }
            }
            @if !section.prose.is_empty() { p { (section.prose) } }
            @if !section.lines.is_empty() { pre { (section.lines) } }
            @if let Some(game) = game.filter(|_| section.game.is_some()) {
                figure { (PreEscaped(picture::squares(&Explanation::new(position(game)), lang).to_string())) }
            }
        }
        h2 { (inert(name)) }
        table.source {
            @for (number, line) in (1..).zip(clipped(report.source.unwrap_or_default(), SOURCE_CHARS).lines()) {
                tr.marked[marked == Some(number)] {
                    td.number { @if marked == Some(number) { "▶ " } (number) }
                    td { (inert(&line.replace('\t', "    "))) }
                }
            }
        }
    }
}

messages! {
    no_mark_yet() { en: "No mark yet", ko: "아직 점수가 없습니다" }
    mark_is_not_final() { en: "Your teacher has yet to decide this mark.", ko: "선생님이 확인한 뒤에 점수가 확정됩니다." }
    mark_was_decided() { en: "Your teacher decided this mark.", ko: "선생님이 직접 정한 점수입니다." }
    teachers_comment() { en: "Your teacher's comment", ko: "선생님의 의견" }
    best_of(count) { en: "This is the best of {count} uploads.", ko: "제출물 {count}개 중 가장 좋은 것입니다." }
    hand_it_in_again() {
        en: "Your work could not be run. Hand in the source file itself, such as main.py or main.cpp, saved as UTF-8, with every file of yours that it needs. Your teacher has the exact cause.",
        ko: "제출물을 실행하지 못했습니다. main.py나 main.cpp 같은 소스 파일을 UTF-8로 저장해, 필요한 파일과 함께 제출하세요. 정확한 원인은 선생님께 문의하세요."
    }
    not_your_fault() {
        en: "Your work was not run. The cause is on the machine that graded it, and not in your work.",
        ko: "제출물을 실행하지 못했습니다. 채점한 컴퓨터의 문제이며 제출물의 잘못이 아닙니다."
    }
}
