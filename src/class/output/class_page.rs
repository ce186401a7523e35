//! The teacher's page: who needs review, the mistakes, and the scores.

use maud::{Markup, html};

use crate::check::outcome::Verdict;
use crate::check::report::html::tone;
use crate::class::grading::Class;
use crate::class::rows::row::{Row, Status};
use crate::class::rows::summary::{captions, count_broken_facts, count_mistakes, headline};
use crate::class::state::live_steps;
use crate::class::table::cells::cell;
use crate::language::{Lang, Say, messages};
use crate::quoting::inert;
use crate::show::html::page;

/// `links` has the path of each row's page, if it has one. `next_command` applies the teacher's edits.
pub fn whole(
    class: &Class,
    rows: &[Row],
    links: &[Option<String>],
    upload_advice: &[String],
    next_command: Option<&str>,
) -> String {
    let (problem, lang) = (&class.state.problem, class.record.lang);
    let ignored =
        Vec::from_iter(live_steps(&class.record.steps).flat_map(|(_, step)| &step.ignored));
    let mut names = Vec::new();
    for (caption, link) in captions(rows).iter().zip(links) {
        names.push(html! {
            @if let Some(link) = link { a href=(link) { (caption) } } @else { (caption) }
        });
    }
    let count = |status| rows.iter().filter(|row| row.status == status).count();
    let full =
        rows.iter().filter(|row| row.is_an_active_student() && row.score == Some(problem.points()));
    let changes = class.changes_since_last_table(lang);
    let markup = html! {
        h1 { (problem.title(lang)) }
        p { (headline(rows, lang)) " " (lang.class_summary(full.count(), problem.points(), count(Status::Missing))) }
        h2 { (lang.review_heading()) }
        @if count(Status::Look) == 0 {
            p { (lang.nobody_needs_review()) }
        } @else {
            ul {
                @for (row, name) in rows.iter().zip(&names).filter(|(row, _)| row.status == Status::Look) {
                    li { (name) ": " (inert(&row.note(lang))) }
                }
            }
            p { (lang.how_to_decide(problem.points())) }
            @if let Some(command) = next_command { pre { (command) } }
        }
        @if !changes.is_empty() {
            h2 { (lang.changes_heading()) }
            ul { @for change in &changes { li { (change) } } }
        }
        @if !upload_advice.is_empty() {
            h2 { (lang.before_you_upload()) }
            @for paragraph in upload_advice { p { (paragraph) } }
        }
        (chart(lang.broken_facts_heading(), &count_broken_facts(rows, lang)))
        (chart(lang.mistakes_heading(), &count_mistakes(rows, lang)))
        h2 { (lang.scores_heading()) }
        (table(rows, &names, lang))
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
fn table(rows: &[Row], names: &[Markup], lang: Lang) -> Markup {
    html! {
        table.marks {
            tr {
                th { (lang.student_column()) } th.number { (lang.score_column()) } th { (lang.status_column()) }
                th { (lang.verdict_column()) } th { (lang.note_column()) }
            }
            @for (row, name) in rows.iter().zip(names) {
                tr {
                    td { (name) @if let Some(id) = row.student_id { br; span.quiet { (inert(id)) } } }
                    td.number { (cell(row.score)) }
                    td.tight { (row.status.say(lang)) }
                    td.tight.(tone(row.verdict())) { (row.verdict().say(lang)) }
                    td { (inert(&row.note(lang))) }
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
    class_summary(full, points, missing) {
        en: "Full score ({points}): {full}. Submitted nothing: {missing}.",
        ko: "만점({points}점) {full}명, 미제출 {missing}명."
    }
    nobody_needs_review() { en: "Nobody needs review.", ko: "확인이 필요한 학생은 없습니다." }
    how_to_decide(points) {
        en: "These rows stay out of the gradebook until you decide them in marks.csv. Type a score from 0 to {points} in override, and optionally a comment. To assign a submission, fill in owner: yes for the suggestion, an id or a name, several joined by +, or none. To choose one of several programs, type its name in use_file. Save the table, and then apply your edits.",
        ko: "이 행들은 marks.csv에서 정하기 전에는 성적표에 들어가지 않습니다. override 열에 0 이상 {points} 이하의 점수를, comment 열에 의견을 적으세요. 제출물의 주인은 owner 열에 적습니다. 짐작이 맞으면 yes, 아니면 학번이나 이름(여럿이면 +로 연결), 누구의 것도 아니면 none입니다. 여러 프로그램 중 하나를 고르려면 use_file 열에 파일 이름을 적으세요. 표를 저장한 뒤 고친 내용을 반영하세요."
    }
    before_you_upload() { en: "Before you upload", ko: "올리기 전에" }
    ignored_files(count) { en: "Files that are not part of any submission: {count}", ko: "제출물로 보지 않은 파일 {count}개" }
    scores_heading() { en: "Scores", ko: "점수표" }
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
