//! A student's page: their points, the teacher's comment, the report and their source.

use maud::{Markup, PreEscaped, html};

use crate::check::report::subtasks::limits_of;
use crate::class::grading::Class;
use crate::class::marks::mark::{Mark, Status};
use crate::class::marks::programs::Graded;
use crate::error::ErrorKind;
use crate::excerpt::clipped;
use crate::language::{Lang, messages};
use crate::quoting::{inert, spelled_out};
use crate::show::html::page;
use crate::source::Source;

/// No page shows more of a source than this.
const SOURCE_CHARS: usize = 100_000;

/// `name` is that of the student, or of their group.
pub fn whole(name: &str, mark: &Mark, class: &Class) -> String {
    let (name, title) = (inert(name), class.problem.title(class.lang));
    let markup = html! {
        h1 { (name) }
        p.quiet { (title) }
        (body(mark, class))
    };
    page(&format!("{name} · {title}"), class.lang, &markup)
}

pub fn body(mark: &Mark, class: &Class) -> Markup {
    let (problem, lang, counted) = (&class.problem, class.lang, mark.programs.counted);
    html! {
        @if !mark.is_handed_on() {
            @match mark.score {
                Some(score) => h2 { (lang.score_heading(score, problem.points())) },
                None => h2 { (lang.no_mark_yet()) },
            }
            @match mark.status {
                Status::Look => p.quiet { (lang.mark_is_not_final()) },
                Status::Decided => p.quiet { (lang.mark_was_decided()) },
                Status::Sure | Status::Missing => {}
            }
        }
        @if !mark.comments.is_empty() {
            h2 { (lang.teachers_comment()) }
            @for line in mark.comments.iter().flat_map(|comment| comment.lines()) { p { (inert(&line.replace('\t', " "))) } }
        }
        @if let Some(score) = counted.and_then(|counted| counted.score()).filter(|_| problem.has_subtasks()) {
            @if mark.score != Some(score.total()) { h2 { (lang.the_tests_gave(score.total())) } }
            table {
                @for (subtask, (points, loss)) in problem.subtasks.iter().zip(&score.subtasks) {
                    tr {
                        td { (limits_of(subtask, lang)) @if let Some(loss) = loss { br; span.bad { (loss) } } }
                        td.number { (points) " / " (subtask.points) }
                    }
                }
            }
        }
        @if let Some(counted) = counted {
            @if mark.programs.is_chosen() {
                p { (lang.teacher_chose(inert(&mark.programs.short_name(counted.program)))) }
            } @else if mark.programs.all.len() > 1 {
                p { (lang.best_of(mark.programs.all.len())) }
            }
            (program(counted, class))
        }
    }
}

fn program(graded: Graded, class: &Class) -> Markup {
    let lang = class.lang;
    html! {
        @match graded.result {
            Some(Ok(result)) => (PreEscaped(result.report.text())),
            // The cause may name something on the teacher's machine, so the student is not given it.
            Some(Err(error)) if error.kind == ErrorKind::Submission => p { (lang.hand_it_in_again()) },
            Some(Err(_)) => p { (lang.not_your_fault()) },
            None => {}
        }
        @if let Some(source) = class.source(graded.id) {
            (listing(&source, graded.judged().and_then(|result| result.line), lang))
        }
    }
}

fn listing(source: &Source, marked: Option<usize>, lang: Lang) -> Markup {
    html! {
        h2 { (inert(&source.name)) }
        @if source.is_damaged { p.quiet { (lang.source_is_garbled()) } }
        table.source {
            @for (number, line) in (1..).zip(clipped(&source.text, SOURCE_CHARS).lines()) {
                tr.marked[marked == Some(number)] {
                    td.number { @if marked == Some(number) { "▶ " } (number) }
                    td { (spelled_out(&line.replace('\t', "    "))) }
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
    the_tests_gave(score) { en: "The tests gave {score}", ko: "자동 채점 결과: {score}점" }
    teacher_chose(file) { en: "Your teacher chose to mark {file}.", ko: "선생님이 {file} 파일을 골라 채점했습니다." }
    source_is_garbled() {
        en: "This file was not saved as UTF-8, so some of its characters are shown as �. Save it as UTF-8 to see them.",
        ko: "이 파일은 UTF-8로 저장되지 않아(CP949 등) 일부 글자가 �로 보입니다. UTF-8로 저장하면 제대로 보입니다."
    }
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
