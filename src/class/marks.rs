//! From a student's programs and the teacher's decision to a score and a status.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::decisions::Decision;
use super::doubt::Doubt;
use super::judged::{Judged, Score};
use super::students::Student;
use crate::check::outcome::Verdict;
use crate::error::{ErrorKind, Result};
use crate::language::{Lang, Say, messages};
use crate::problem::points::Points;
use crate::source::dialect::Entry;

/// An entry with so many programs may be a section of the class, and not a student.
const MANY_PROGRAMS: usize = 3;
/// So many programs are named where their scores differ.
const SCORES_SHOWN: usize = 5;

#[derive(Clone, Copy, PartialEq, IntoStaticStr, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Status {
    Sure,
    Look,
    Decided,
    Missing,
}

/// All that grading has found of one student.
#[derive(Serialize, Deserialize)]
pub struct Graded {
    /// The fingerprint of their work.
    pub work: String,
    /// Never empty.
    pub rows: Vec<Row>,
}

#[derive(Serialize, Deserialize)]
pub struct Row {
    /// As the teacher would find it.
    pub file: String,
    pub entry: Entry,
    pub result: Result<Judged>,
}

pub struct Mark<'a> {
    pub student: &'a Student,
    pub graded: &'a Graded,
    /// Without its score, if it is about other work.
    pub decision: Decision,
    pub status: Status,
    /// The row of the program that counts.
    pub best: &'a Row,
    doubts: Vec<Doubt>,
}

impl Row {
    pub fn verdict(&self) -> Verdict {
        self.result.as_ref().map_or(Verdict::NotRun, |judged| judged.verdict)
    }

    pub fn score(&self) -> Option<&Score> {
        self.result.as_ref().ok()?.score.as_ref()
    }

    /// Whether it was not run, through no fault of its author's.
    pub fn is_our_error(&self) -> bool {
        self.result.as_ref().is_err_and(|error| error.kind != ErrorKind::Submission)
    }

    fn name(&self) -> String {
        self.file.rsplit(['/', std::path::MAIN_SEPARATOR]).next().unwrap_or_default().into()
    }
}

impl<'a> Mark<'a> {
    pub fn new(
        student: &'a Student,
        graded: &'a Graded,
        mut decision: Decision,
        full: Points,
        lang: Lang,
    ) -> Self {
        let best = best_of(&graded.rows);
        let mut doubts = student.doubts.clone();
        if !student.is_missing() {
            doubts.extend(doubts_about_programs(student, &graded.rows, best, full, lang));
        }
        let says_something = decision.score.is_some() || !decision.comment.is_empty();
        if says_something && decision.work.as_ref().is_some_and(|work| *work != graded.work) {
            doubts.push(Doubt::Changed(decision.score.take()));
        }
        let status = if decision.score.is_some() {
            Status::Decided
        } else if !doubts.is_empty() {
            Status::Look
        } else if student.is_missing() {
            Status::Missing
        } else {
            Status::Sure
        };
        Self { student, graded, decision, status, best, doubts }
    }

    pub fn score(&self) -> Option<Points> {
        self.decision.score.or(self.best.score().map(Score::total))
    }

    /// The score, if it may reach a gradebook.
    pub fn final_score(&self) -> Option<Points> {
        self.score().filter(|_| matches!(self.status, Status::Sure | Status::Decided))
    }

    /// The teacher's comment, unless it is about other work.
    pub fn comment_for_the_student(&self) -> &str {
        let is_stale = self.doubts.iter().any(|doubt| matches!(doubt, Doubt::Changed(_)));
        if is_stale { "" } else { &self.decision.comment }
    }

    /// For the teacher: what is in doubt, and then what the program does.
    pub fn note(&self, lang: Lang) -> String {
        let mut sentences: Vec<String> = self.doubts.iter().map(|doubt| doubt.say(lang)).collect();
        sentences.extend(self.best.result.iter().map(|judged| judged.note.clone()));
        if self.student.is_missing() {
            sentences.push(lang.sent_nothing());
        }
        if self.student.is_late {
            sentences.push(lang.handed_in_late());
        }
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(" ")
    }
}

/// Of equals, the first.
fn best_of(rows: &[Row]) -> &Row {
    let merit = |row: &&Row| {
        let judged = row.result.as_ref().ok();
        let score = row.score().map(|score| (score.total(), score.winners));
        (
            score,
            row.verdict() == Verdict::Accepted,
            row.entry == Entry::Yes,
            judged.map(|judged| (judged.doubts.is_empty(), judged.passed)),
        )
    };
    rows.iter().rev().max_by_key(merit).expect("a student has a row")
}

fn doubts_about_programs(
    student: &Student,
    rows: &[Row],
    best: &Row,
    full: Points,
    lang: Lang,
) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    let top = best.score().map(Score::total);
    for row in rows {
        let is_the_best = std::ptr::eq(row, best);
        match &row.result {
            Err(error) => {
                let file = if rows.len() == 1 { String::new() } else { row.name() };
                doubts.push(Doubt::NotRun { file, why: error.say(lang).into() });
            }
            Ok(judged) if is_the_best => doubts.extend(judged.doubts.iter().cloned()),
            Ok(Judged { score: None, .. })
                if row.entry == Entry::Yes && top.is_some_and(|top| top < full) =>
            {
                doubts.push(Doubt::AnotherGaveNoAnswer(row.name()));
            }
            Ok(_) => {}
        }
    }
    // A helper that only tries itself out may print an answer too.
    let programs = rows.iter().filter(|row| row.entry == Entry::Yes || std::ptr::eq(*row, best));
    let scores: Vec<_> = programs.filter_map(|row| Some((row, row.score()?))).collect();
    let is_like_the_best = |score: &Score| {
        best.score()
            .is_some_and(|best| (best.total(), best.winners) == (score.total(), score.winners))
    };
    if scores.iter().any(|(_, score)| !is_like_the_best(score)) {
        doubts.push(Doubt::ScoresDiffer(
            scores
                .iter()
                .take(SCORES_SHOWN)
                .map(|(row, score)| (row.name(), score.total()))
                .collect(),
        ));
    }
    if student.is_only_an_entry() && scores.len() >= MANY_PROGRAMS {
        doubts.push(Doubt::ManyPrograms(scores.len()));
    }
    doubts
}

/// Each mistake with how many students made it in their best program, the commonest first.
pub fn count_mistakes(marks: &[Mark], lang: Lang) -> Vec<(String, usize)> {
    let mut counts = BTreeMap::<String, usize>::new();
    for judged in marks.iter().filter_map(|mark| mark.best.result.as_ref().ok()) {
        let has_failed = ![Verdict::Accepted, Verdict::CompileError].contains(&judged.verdict);
        let unnamed = (has_failed && judged.score.is_some() && judged.mistakes.is_empty())
            .then(|| lang.unnamed_mistake());
        for name in judged.mistakes.iter().cloned().chain(unnamed) {
            *counts.entry(name).or_default() += 1;
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

messages! {
    sent_nothing() { en: "Nothing was handed in.", ko: "제출하지 않았습니다." }
    handed_in_late() { en: "It was handed in late.", ko: "늦게 제출했습니다." }
    unnamed_mistake() { en: "(other)", ko: "기타" }
    mistakes_heading() { en: "How many students made each mistake", ko: "실수별 인원" }
    needs_a_look() { en: "Who needs a look", ko: "확인이 필요한 학생" }
}
