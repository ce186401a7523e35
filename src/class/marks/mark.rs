//! One row of the marks: a student, or an entry that has a row of its own.

use serde::Serialize;
use strum::IntoStaticStr;

use super::programs::Programs;
use crate::check::outcome::Verdict;
use crate::class::decision::Decision;
use crate::class::doubt::Doubt;
use crate::class::placement::matching::Target;
use crate::language::{Lang, Say, messages};
use crate::problem::points::Points;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Status {
    Sure,
    Look,
    Decided,
    Missing,
}

#[derive(Debug)]
pub struct Mark<'a> {
    pub target: Target,
    pub name: &'a str,
    pub id: Option<&'a str>,
    /// The entries whose programs count for the row.
    pub entries: Vec<usize>,
    pub programs: Programs<'a>,
    /// The row as it is written to `marks.csv`, with all that she typed in it.
    pub decision: Decision,
    pub status: Status,
    pub score: Option<Points>,
    pub doubts: Vec<Doubt>,
    /// Her comments for the student's page. One that was about other work is left out.
    pub comments: Vec<String>,
    /// For the row of an entry that has owners, their names. Its mark then stands in their rows.
    pub counts_for: Option<Vec<String>>,
    pub is_late: bool,
}

impl Mark<'_> {
    /// The score, if it may reach a gradebook.
    pub fn final_score(&self) -> Option<Points> {
        self.score.filter(|_| matches!(self.status, Status::Sure | Status::Decided))
    }

    pub fn is_a_student(&self) -> bool {
        matches!(self.target, Target::Student(_))
    }

    pub fn verdict(&self) -> Verdict {
        self.programs.counted.map_or(Verdict::NotRun, |counted| counted.verdict())
    }

    /// Whether the row shows no result of its own, since its owners' rows do or she has said that it is nobody's.
    pub fn is_handed_on(&self) -> bool {
        self.counts_for.is_some()
    }

    /// The note for the teacher says what is in doubt, and then what the program does.
    pub fn note(&self, lang: Lang) -> String {
        let mut sentences: Vec<String> = self.doubts.iter().map(|doubt| doubt.say(lang)).collect();
        match (&self.counts_for, self.programs.counted) {
            (Some(owners), _) if owners.is_empty() => sentences.push(lang.counts_for_nobody()),
            (Some(owners), _) => sentences.push(lang.counts_for(owners.join(" + "))),
            (None, Some(counted)) => {
                sentences.extend(counted.judged().map(|judged| judged.note.clone()))
            }
            (None, None) if self.status == Status::Look => {}
            (None, None) => sentences.push(lang.sent_nothing()),
        }
        if self.is_late {
            sentences.push(lang.handed_in_late());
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
        }
    }
}

messages! {
    counts_for(names) { en: "This work counts for {names}.", ko: "이 제출물은 {names} 학생의 것으로 반영됩니다." }
    counts_for_nobody() { en: "This work counts for nobody.", ko: "이 제출물은 누구의 것으로도 반영되지 않습니다." }
    sent_nothing() { en: "Nothing was handed in.", ko: "제출하지 않았습니다." }
    handed_in_late() { en: "It was handed in late.", ko: "늦게 제출했습니다." }
    status_sure() { en: "sure", ko: "확정" }
    status_look() { en: "needs a look", ko: "확인 필요" }
    status_decided() { en: "decided", ko: "직접 정함" }
    status_missing() { en: "missing", ko: "미제출" }
}
