//! What the terminal and the class's page both say of the marks as a whole.

use std::collections::{BTreeMap, HashMap};

use super::mark::Mark;
use crate::check::facts::Fact;
use crate::check::outcome::Verdict;
use crate::class::placement::Placement;
use crate::language::{Lang, Say, messages};
use crate::problem::points::Points;
use crate::quoting::inert;

/// What to call each row. Rows that share a name also get their id, or else their file.
pub fn captions(marks: &[Mark]) -> Vec<String> {
    let mut counts = HashMap::<&str, usize>::new();
    for mark in marks {
        *counts.entry(mark.name).or_default() += 1;
    }
    let caption = |mark: &Mark| match mark.id.unwrap_or(&mark.decision.about.file) {
        detail if counts[mark.name] > 1 && !detail.is_empty() => {
            inert(&format!("{} ({detail})", mark.name))
        }
        _ => inert(mark.name),
    };
    marks.iter().map(caption).collect()
}

/// The row of an entry is no student's.
pub fn count_students(marks: &[Mark]) -> usize {
    marks.iter().filter(|mark| mark.is_a_student()).count()
}

/// Each mistake with how many students made it in the program that counts, the commonest first.
pub fn count_mistakes(marks: &[Mark], lang: Lang) -> Vec<(String, usize)> {
    let mut counts = BTreeMap::<String, usize>::new();
    let rows = marks.iter().filter(|mark| !mark.is_handed_on());
    for judged in rows.filter_map(|mark| mark.programs.counted?.judged()) {
        let has_failed = ![Verdict::Accepted, Verdict::CompileError].contains(&judged.verdict);
        let is_unnamed = has_failed && judged.score.is_some() && judged.mistakes.is_empty();
        for name in
            judged.mistakes.iter().cloned().chain(is_unnamed.then(|| lang.unnamed_mistake()))
        {
            *counts.entry(name).or_default() += 1;
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

/// Each of the three facts that some student's program breaks, with how many students those are.
pub fn count_broken_facts(marks: &[Mark], lang: Lang) -> Vec<(String, usize)> {
    let rows = marks.iter().filter(|mark| !mark.is_handed_on());
    let results: Vec<_> = rows.filter_map(|mark| mark.programs.counted?.judged()).collect();
    let count = |fact| results.iter().filter(|result| result.broken_facts.contains(&fact)).count();
    let counts = Fact::ALL.map(|fact| (fact.say(lang), count(fact)));
    counts.into_iter().filter(|&(_, count)| count > 0).collect()
}

/// A line for each mark that differs from the one in the table of decisions.
pub fn changed_marks(marks: &[Mark], placement: &Placement, lang: Lang) -> Vec<String> {
    let shown =
        |score: Option<Points>| score.map_or_else(|| lang.no_mark(), |score| score.to_string());
    let mut lines = Vec::new();
    for (mark, caption) in marks.iter().zip(captions(marks)) {
        match placement.previous_scores.get(&mark.target) {
            Some(&before) if before != mark.score && !mark.is_handed_on() => {
                lines.push(format!("{caption}: {} → {}", shown(before), shown(mark.score)));
            }
            _ => {}
        }
    }
    lines
}

messages! {
    broken_facts_heading() { en: "What the wrong programs get wrong about the game", ko: "틀린 프로그램이 어기는 성질" }
    unnamed_mistake() { en: "(other)", ko: "기타" }
    no_mark() { en: "no mark", ko: "점수 없음" }
    mistakes_heading() { en: "How many students made each mistake", ko: "실수별 인원" }
    needs_a_look() { en: "Who needs a look", ko: "확인이 필요한 학생" }
    changes_heading() { en: "Marks that differ from those in your table", ko: "이전 marks.csv와 달라진 점수" }
}
