//! The teacher's page: who needs a look, the mistakes, and the marks.

use maud::{Markup, html};

use crate::check::outcome::Verdict;
use crate::check::report::html::tone;
use crate::class::grading::Class;
use crate::class::marks::mark::{Mark, Status};
use crate::class::marks::summary::{
    captions, changed_marks, count_broken_facts, count_mistakes, count_students,
};
use crate::class::table::cells::cell;
use crate::language::{Lang, Say, messages};
use crate::quoting::inert;
use crate::show::html::page;

/// `links` has the path of each row's page, if it has one. `next_command` takes her decisions back.
pub fn whole(
    class: &Class,
    marks: &[Mark],
    links: &[Option<String>],
    next_command: Option<&str>,
) -> String {
    let (problem, lang, ignored) = (&class.problem, class.lang, &class.submissions.owners.ignored);
    let mut names = Vec::new();
    for (caption, link) in captions(marks).iter().zip(links) {
        names.push(html! {
            @if let Some(link) = link { a href=(link) { (caption) } } @else { (caption) }
        });
    }
    let count = |status| marks.iter().filter(|mark| mark.status == status).count();
    let full =
        marks.iter().filter(|mark| mark.is_a_student() && mark.score == Some(problem.points()));
    let changes = changed_marks(marks, &class.placement, lang);
    let markup = html! {
        h1 { (problem.title(lang)) }
        p { (lang.class_summary(count_students(marks), full.count(), problem.points(), count(Status::Missing))) }
        h2 { (lang.needs_a_look()) }
        @if count(Status::Look) == 0 {
            p { (lang.nobody_needs_a_look()) }
        } @else {
            ul {
                @for (mark, name) in marks.iter().zip(&names).filter(|(mark, _)| mark.status == Status::Look) {
                    li { (name) ": " (inert(&mark.note(lang))) }
                }
            }
            p { (lang.how_to_decide(problem.points())) }
            @if let Some(command) = next_command { pre { (command) } }
        }
        @if !changes.is_empty() {
            h2 { (lang.changes_heading()) }
            ul { @for change in &changes { li { (change) } } }
        }
        @if let Some(advice) = class.roster.as_ref().and_then(|roster| roster.upload_advice(problem, lang)) {
            h2 { (lang.before_you_upload()) }
            p { (advice) }
        }
        (chart(lang.broken_facts_heading(), &count_broken_facts(marks, lang)))
        (chart(lang.mistakes_heading(), &count_mistakes(marks, lang)))
        h2 { (lang.marks_heading()) }
        (table(marks, &names, lang))
        @if !ignored.is_empty() {
            details {
                summary { (lang.ignored_files(ignored.len())) }
                ul { @for path in ignored { li { (inert(path)) } } }
            }
        }
    };
    page(&problem.title(lang), lang, &markup)
}

fn chart(heading: String, counts: &[(String, usize)]) -> Markup {
    html! {
        @if let Some(most) = counts.iter().map(|(_, count)| count).max() {
            h2 { (heading) }
            table.chart {
                @for (name, count) in counts {
                    tr { td { (name) } td.number { (count) } td { div.bar style={ "width: " (100 * count / most) "%" } {} } }
                }
            }
        }
    }
}

/// On a phone each row becomes a card, with its note below.
fn table(marks: &[Mark], names: &[Markup], lang: Lang) -> Markup {
    html! {
        table.marks {
            tr {
                th { (lang.student_column()) } th.number { (lang.score_column()) } th { (lang.status_column()) }
                th { (lang.verdict_column()) } th { (lang.note_column()) }
            }
            @for (mark, name) in marks.iter().zip(names) {
                tr {
                    td { (name) @if let Some(id) = mark.id { br; span.quiet { (inert(id)) } } }
                    td.number { (cell(mark.score)) }
                    td.tight { (mark.status.say(lang)) }
                    td.tight.(tone(mark.verdict())) { (mark.verdict().say(lang)) }
                    td { (inert(&mark.note(lang))) }
                }
            }
        }
    }
}

impl Say for Verdict {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Accepted => lang.verdict_accepted(),
            Self::WrongAnswer => lang.verdict_wrong(),
            Self::RuntimeError => lang.verdict_crash(),
            Self::TimeLimit => lang.verdict_time(),
            Self::MemoryLimit => lang.verdict_memory(),
            Self::OutputLimit => lang.verdict_output(),
            Self::CompileError => lang.verdict_build(),
            Self::NotRun => lang.verdict_none(),
        }
    }
}

messages! {
    class_summary(students, full, points, missing) {
        en: "Students: {students}. With all {points} points: {full}. With no work: {missing}.",
        ko: "학생 {students}명, 만점({points}점) {full}명, 미제출 {missing}명."
    }
    nobody_needs_a_look() { en: "Nobody needs a look.", ko: "확인이 필요한 학생은 없습니다." }
    how_to_decide(points) {
        en: "These marks reach no gradebook until you decide them in marks.csv. Type a score from 0 to {points} in override, and a comment if you like. To say whose some work is, type yes for our guess, an id or a name, several joined by +, or none in owner. To pick one of several programs, type its name in use_file. Then grade again with that file as the decisions.",
        ko: "이 점수들은 marks.csv에서 정하기 전에는 성적표에 들어가지 않습니다. override 열에 0 이상 {points} 이하의 점수를, comment 열에 의견을 적으세요. 제출물의 주인은 owner 열에 적습니다. 짐작이 맞으면 yes, 아니면 학번이나 이름(여럿이면 +로 연결), 누구의 것도 아니면 none입니다. 여러 프로그램 중 하나를 고르려면 use_file 열에 파일 이름을 적으세요. 저장한 뒤 그 파일을 넣어 다시 채점하세요."
    }
    before_you_upload() { en: "Before you upload", ko: "올리기 전에" }
    ignored_files(count) { en: "Files that are nobody's work: {count}", ko: "제출물로 보지 않은 파일 {count}개" }
    marks_heading() { en: "Marks", ko: "점수표" }
    student_column() { en: "Student", ko: "학생" }
    score_column() { en: "Score", ko: "점수" }
    status_column() { en: "Status", ko: "상태" }
    verdict_column() { en: "Verdict", ko: "결과" }
    note_column() { en: "Note", ko: "메모" }
    verdict_accepted() { en: "accepted", ko: "맞았습니다" }
    verdict_wrong() { en: "wrong answer", ko: "틀렸습니다" }
    verdict_crash() { en: "runtime error", ko: "런타임 에러" }
    verdict_time() { en: "time limit", ko: "시간 초과" }
    verdict_memory() { en: "memory limit", ko: "메모리 초과" }
    verdict_output() { en: "output limit", ko: "출력 초과" }
    verdict_build() { en: "compile error", ko: "컴파일 에러" }
    verdict_none() { en: "not run", ko: "실행 안 함" }
}
