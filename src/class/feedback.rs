//! A student's page: their points, the teacher's comment, the report and their source.

use maud::{Markup, PreEscaped, html};

use crate::check::report::subtasks::limits_of;
use crate::class::grading::Class;
use crate::class::rows::programs::Graded;
use crate::class::rows::row::{Row, Status};
use crate::error::ErrorKind;
use crate::excerpt::clipped;
use crate::language::{Lang, messages};
use crate::quoting::{inert, spelled_out};
use crate::show::html::page;
use crate::source::Source;

/// No page shows more of a source than this.
const SOURCE_CHARS: usize = 100_000;

/// `name` is that of the student, or of their group.
pub fn whole(name: &str, row: &Row, class: &Class) -> String {
    let (name, title) = (inert(name), class.state.problem.title(class.record.lang));
    let markup = html! {
        h1 { (name) }
        p.quiet { (title) }
        (body(row, class))
    };
    page(&format!("{name} · {title}"), class.record.lang, &markup)
}

pub fn body(row: &Row, class: &Class) -> Markup {
    let (problem, lang, counted) = (&class.state.problem, class.record.lang, row.programs.counted);
    html! {
        @if row.typed_owners.is_none() {
            @match row.score {
                Some(score) => h2 { (lang.score_heading(score, problem.points())) },
                None => h2 { (lang.no_score_yet()) },
            }
            @match row.status {
                Status::Look => p.quiet { (lang.score_is_not_final()) },
                Status::Decided => p.quiet { (lang.score_was_decided()) },
                Status::Sure | Status::Missing | Status::Dropped => {}
            }
        }
        @if let Some(score) = counted.and_then(|counted| counted.score()).filter(|_| problem.has_subtasks()) {
            @if row.score != Some(score.total()) {
                h2 { (lang.automatic_score(score.total())) }
            }
            table {
                @for (subtask, (points, loss)) in problem.subtasks.iter().zip(&score.subtasks) {
                    tr {
                        td { (limits_of(subtask, lang)) @if let Some(loss) = loss { br; span.bad { (loss.say(lang)) } } }
                        td.number { (points) " / " (subtask.points) }
                    }
                }
            }
        }
        @if !row.typed.comment.is_empty() {
            h2 { (lang.teachers_comment()) }
            @for line in row.typed.comment.lines() { p { (inert(&line.replace('\t', " "))) } }
        }
        @if let Some(counted) = counted {
            @if row.programs.is_chosen() {
                p { (lang.teacher_chose(inert(&row.programs.short_name(counted.program)))) }
            } @else if row.programs.all.len() > 1 {
                p { (lang.best_of(row.programs.all.len())) }
            }
            (program(counted, class))
        }
    }
}

fn program(graded: Graded, class: &Class) -> Markup {
    let lang = class.record.lang;
    html! {
        @match graded.result {
            Some(Ok(result)) => (PreEscaped(result.report.text(lang).unwrap_or_default())),
            // The cause may name something on the teacher's machine, so the student is not given it.
            Some(Err(error)) if error.kind == ErrorKind::Submission => p { (lang.submit_it_again()) },
            Some(Err(_)) => p { (lang.not_your_fault()) },
            None => {}
        }
        @if let Some(source) = class.source(graded) {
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
    no_score_yet() { en: "No score yet", ko: "아직 점수가 없습니다" }
    score_is_not_final() { en: "Your teacher has not confirmed this score yet.", ko: "선생님이 확인한 뒤에 점수가 확정됩니다." }
    score_was_decided() { en: "Your teacher set this score.", ko: "선생님이 직접 정한 점수입니다." }
    teachers_comment() { en: "Your teacher's comment", ko: "선생님의 의견" }
    automatic_score(score) { en: "Automatic score: {score}", ko: "자동 채점 결과: {score}점" }
    teacher_chose(file) { en: "Your teacher chose to grade {file}.", ko: "선생님이 {file} 파일을 골라 채점했습니다." }
    source_is_garbled() {
        en: "This file was not saved as UTF-8, so some of its characters are shown as �. Save it as UTF-8 to see them.",
        ko: "이 파일은 UTF-8로 저장되지 않아(CP949 등) 일부 글자가 �로 보입니다. UTF-8로 저장하면 제대로 보입니다."
    }
    best_of(count) { en: "This is the best of your {count} programs.", ko: "제출물 {count}개 중 가장 좋은 것입니다." }
    submit_it_again() {
        en: "Your submission could not be run. Submit the source file itself, such as main.py or main.cpp, saved as UTF-8, with any of your own files that it needs. Your teacher can tell you the exact cause.",
        ko: "제출물을 실행하지 못했습니다. main.py나 main.cpp 같은 소스 파일을 UTF-8로 저장해, 필요한 파일과 함께 제출하세요. 정확한 원인은 선생님께 문의하세요."
    }
    not_your_fault() {
        en: "Your submission was not run because of a problem with the grading computer, not with your program.",
        ko: "제출물을 실행하지 못했습니다. 채점한 컴퓨터의 문제이며 제출물의 잘못이 아닙니다."
    }
}
