//! What the terminal, the class's page and Teach all say about the rows as a whole.

use std::collections::{BTreeMap, HashMap};

use super::row::{Row, Status};
use crate::check::facts::Fact;
use crate::check::outcome::Verdict;
use crate::class::result::ProgramResult;
use crate::language::{Lang, Say, messages};
use crate::quoting::inert;

/// What to call each row. Rows that share a name also get their id, or else their file.
pub fn captions(rows: &[Row]) -> Vec<String> {
    let mut counts = HashMap::<&str, usize>::new();
    for row in rows {
        *counts.entry(row.name).or_default() += 1;
    }
    let caption = |row: &Row| match row.student_id.unwrap_or(row.file()) {
        detail if counts[row.name] > 1 && !detail.is_empty() => {
            inert(&format!("{} ({detail})", row.name))
        }
        _ => inert(row.name),
    };
    rows.iter().map(caption).collect()
}

/// Counts the students, those who need review, and separately the submissions with no owner.
pub fn headline(rows: &[Row], lang: Lang) -> String {
    let students = rows.iter().filter(|row| row.is_an_active_student()).count();
    let needing_review = || rows.iter().filter(|row| row.status == Status::Look);
    let unassigned = needing_review().filter(|row| row.student().is_none()).count();
    let headline = lang.student_counts(students, needing_review().count() - unassigned);
    if unassigned == 0 {
        headline
    } else {
        format!("{headline} {}", lang.unassigned_count(unassigned))
    }
}

/// The result of each program that counts for somebody, or has no owner yet.
fn counted_results<'a>(rows: &'a [Row]) -> impl Iterator<Item = &'a ProgramResult> {
    let rows =
        rows.iter().filter(|row| row.typed_owners.is_none() && row.status != Status::Dropped);
    rows.filter_map(|row| row.programs.counted?.judged())
}

/// Each mistake with how many students made it, the most common first.
pub fn count_mistakes(rows: &[Row], lang: Lang) -> Vec<(String, usize)> {
    let mut counts = BTreeMap::<String, usize>::new();
    for result in counted_results(rows) {
        for name in &result.mistakes {
            *counts.entry(name.say(lang).into()).or_default() += 1;
        }
        let has_failed = ![Verdict::Accepted, Verdict::CompileError].contains(&result.verdict);
        if has_failed && result.score.is_some() && result.mistakes.is_empty() {
            *counts.entry(lang.unnamed_mistake()).or_default() += 1;
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

/// Each of the three rules that some student's program breaks, with how many students those are.
pub fn count_broken_facts(rows: &[Row], lang: Lang) -> Vec<(String, usize)> {
    let count = |fact| counted_results(rows).filter(|it| it.broken_facts.contains(&fact)).count();
    let counts = Fact::ALL.map(|fact| (fact.say(lang), count(fact)));
    counts.into_iter().filter(|&(_, count)| count > 0).collect()
}

messages! {
    student_counts(students, reviews) { en: "Students: {students}. Need review: {reviews}.", ko: "학생 {students}명, 확인 필요 {reviews}명." }
    unassigned_count(count) { en: "Submissions with no owner: {count}.", ko: "주인을 모르는 제출물 {count}건." }
    broken_facts_heading() { en: "Rules that the programs break", ko: "틀린 프로그램이 지키지 못한 규칙" }
    unnamed_mistake() { en: "(other)", ko: "기타" }
    mistakes_heading() { en: "How many students made each mistake", ko: "실수별 인원" }
    review_heading() { en: "Needs review", ko: "확인이 필요한 학생" }
    changes_heading() { en: "What changed", ko: "달라진 점수와 상태" }
}
