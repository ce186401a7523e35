//! One row of the table: a student, or a submission that has a row of its own.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::{EnumString, IntoStaticStr};

use super::programs::Programs;
use crate::check::outcome::Verdict;
use crate::class::decision::Basis;
use crate::class::doubt::Doubt;
use crate::class::ids::{RowId, StudentId};
use crate::class::state::Submitted;
use crate::language::{Lang, Say, messages};
use crate::problem::points::Points;

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Status {
    Sure,
    /// The row needs review, and reaches no gradebook.
    Look,
    Decided,
    Missing,
    /// The student has left the roster.
    Dropped,
}

#[derive(Debug)]
pub struct Row<'a> {
    pub id: RowId,
    pub name: &'a str,
    /// The student's id in the roster or at the site.
    pub student_id: Option<&'a str>,
    /// The submissions whose programs count for the row.
    pub submissions: Vec<&'a Submitted>,
    pub programs: Programs<'a>,
    pub basis: Basis,
    pub typed: Typed,
    /// The teacher's score, if it no longer applies.
    pub earlier: Option<Points>,
    /// The suggested owners.
    pub guess: Vec<Named>,
    /// The owners that the teacher typed for a submission. Its score is then in their rows.
    pub typed_owners: Option<Vec<Named>>,
    pub status: Status,
    pub score: Option<Points>,
    pub doubts: Vec<Doubt>,
}

/// The teacher's decisions that apply to the row now.
#[derive(Debug, Default)]
pub struct Typed {
    pub score: Option<Points>,
    pub comment: String,
    /// The cells of the teacher's own columns, by heading.
    pub notes: BTreeMap<String, String>,
}

/// A student, with a caption that the column `owner` accepts.
#[derive(Clone, Debug)]
pub struct Named {
    pub student: StudentId,
    pub caption: String,
}

pub fn joined_captions(students: &[Named]) -> String {
    Vec::from_iter(students.iter().map(|named| &*named.caption)).join(" + ")
}

impl Row<'_> {
    /// The score, if it may reach a gradebook.
    pub fn final_score(&self) -> Option<Points> {
        self.score.filter(|_| matches!(self.status, Status::Sure | Status::Decided))
    }

    pub fn student(&self) -> Option<StudentId> {
        match self.id {
            RowId::Student(student) => Some(student),
            RowId::Submission(_) => None,
        }
    }

    pub fn is_an_active_student(&self) -> bool {
        self.student().is_some() && self.status != Status::Dropped
    }

    pub fn verdict(&self) -> Verdict {
        self.programs.counted.map_or(Verdict::NotRun, |counted| counted.verdict())
    }

    /// The path of the program that counts.
    pub fn file(&self) -> &str {
        self.programs.counted.map_or("", |counted| &counted.program.shown)
    }

    /// The note for the teacher says what is in doubt, and then what the program does.
    pub fn note(&self, lang: Lang) -> String {
        let mut sentences: Vec<String> = self.doubts.iter().map(|doubt| doubt.say(lang)).collect();
        match (&self.typed_owners, self.programs.counted) {
            _ if self.status == Status::Dropped => sentences = vec![lang.left_the_roster()],
            (Some(owners), _) if owners.is_empty() => sentences.push(lang.counts_for_nobody()),
            (Some(owners), _) => sentences.push(lang.counts_for(joined_captions(owners))),
            (None, Some(counted)) => {
                sentences.extend(counted.judged().map(|judged| judged.note.say(lang).to_owned()))
            }
            (None, None) if self.doubts.iter().any(Doubt::outlasts_a_score) => {}
            (None, None) => sentences.push(lang.submitted_nothing()),
        }
        if self.submissions.iter().any(|submission| submission.stored.entry.is_late) {
            sentences.push(lang.submitted_late());
        }
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(" ")
    }
}

impl Say for Status {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Sure => lang.status_sure(),
            Self::Look => lang.status_look(),
            Self::Decided => lang.status_decided(),
            Self::Missing => lang.status_missing(),
            Self::Dropped => lang.status_dropped(),
        }
    }
}

messages! {
    counts_for(names) { en: "This submission counts for {names}.", ko: "이 제출물은 {names} 학생의 것으로 반영됩니다." }
    counts_for_nobody() { en: "This submission counts for nobody.", ko: "이 제출물은 누구의 것으로도 반영되지 않습니다." }
    submitted_nothing() { en: "Nothing was submitted.", ko: "제출하지 않았습니다." }
    submitted_late() { en: "Submitted late.", ko: "늦게 제출했습니다." }
    left_the_roster() { en: "This student is no longer on the roster.", ko: "지금 명단에 없는 학생입니다." }
    status_sure() { en: "final", ko: "확정" }
    status_look() { en: "needs review", ko: "확인 필요" }
    status_decided() { en: "decided", ko: "직접 정함" }
    status_missing() { en: "missing", ko: "미제출" }
    status_dropped() { en: "dropped", ko: "명단에서 빠짐" }
}
