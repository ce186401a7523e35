//! A class's marks, as the page lists them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::class::decision::{Typed, read_score};
use crate::class::doubt::Doubt;
use crate::class::grading::Class;
use crate::class::marks::mark::{Mark, Status};
use crate::class::marks::summary::{captions, count_students};
use crate::class::placement::matching::Target;
use crate::class::table::cells::cell;
use crate::class::work::Role;
use crate::error::Result;
use crate::language::Say;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassShown {
    rows: Vec<RowShown>,
    /// How many students there are, and how many of them have a program that is yet to be run.
    students: usize,
    waiting: usize,
    /// Each student, in the form that `owner` takes.
    owners: Vec<String>,
    unusable: Vec<UnusableShown>,
    ignored: Vec<String>,
    upload_advice: Option<String>,
    /// Whether a program failed for a cause that may have passed.
    has_failures: bool,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RowShown {
    /// It names the row in the calls that follow. No decision is stored under it.
    key: String,
    name: String,
    caption: String,
    is_a_student: bool,
    is_waiting: bool,
    score: String,
    status: Status,
    status_in_words: String,
    note: String,
    /// The score that she can accept as it is.
    suggested: Option<String>,
    typed: Fields,
    /// Whether the row has work of its own, whose owner she may name.
    takes_an_owner: bool,
    /// The students whom her `owner` names, and those of our guess.
    named_owners: Vec<String>,
    guess: String,
    /// Each program that she may pick, with its path and what to call it.
    programs: Vec<(String, String)>,
}

/// What she has typed in a row.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fields {
    score: String,
    comment: String,
    owner: String,
    use_file: String,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum FieldName {
    Score,
    Comment,
    Owner,
    UseFile,
}

/// A decision that fits no row of the class as it is now.
#[derive(Debug, Serialize, Tsify)]
pub struct UnusableShown {
    student: String,
    typed: Fields,
    why: String,
}

impl Fields {
    fn of(typed: &Typed) -> Self {
        let Typed { score, comment, owner, use_file, .. } = typed.clone();
        Self { score: cell(score), comment, owner, use_file }
    }
}

impl FieldName {
    pub(super) fn set(self, typed: &mut Typed, text: &str) -> Result {
        match self {
            Self::Score => typed.score = read_score(text)?,
            Self::Comment => typed.comment = text.into(),
            Self::Owner => typed.owner = text.into(),
            Self::UseFile => typed.use_file = text.into(),
        }
        Ok(())
    }
}

pub fn key_of(target: Target, class: &Class) -> String {
    let owners = &class.submissions.owners;
    match target {
        Target::Entry(entry) => format!("entry {}", owners.entries[entry].shown),
        // Namesakes may have neither an id nor work, and only their place tells them apart.
        Target::Student(student) => {
            let caption = owners.caption(student);
            let earlier = owners.students[..student].iter().filter(|other| other.name == caption);
            format!("student {} {caption}", earlier.count())
        }
    }
}

impl ClassShown {
    pub(super) fn of(class: &Class) -> Self {
        let (marks, owners, lang) = (class.marks(), &class.submissions.owners, class.lang);
        let rows: Vec<RowShown> = marks
            .iter()
            .zip(captions(&marks))
            .map(|(mark, caption)| row(mark, caption, class))
            .collect();
        let unusable = class.placement.unusable.iter().map(|(decision, error)| UnusableShown {
            student: decision.about.student.clone(),
            typed: Fields::of(&decision.typed),
            why: error.say(lang).into(),
        });
        Self {
            students: count_students(&marks),
            waiting: rows.iter().filter(|row| row.is_waiting).count(),
            owners: (0..owners.students.len()).map(|student| owners.caption(student)).collect(),
            unusable: unusable.collect(),
            ignored: owners.ignored.clone(),
            upload_advice: class
                .roster
                .as_ref()
                .and_then(|roster| roster.upload_advice(&class.problem, lang)),
            has_failures: class.cache.has_passing_failures(),
            rows,
        }
    }
}

fn row(mark: &Mark, caption: String, class: &Class) -> RowShown {
    let (submissions, owners) = (&class.submissions, &class.submissions.owners);
    let (takes_an_owner, named_owners) = match mark.target {
        Target::Entry(entry) => {
            (true, class.placement.named_owners(entry).cloned().unwrap_or_default())
        }
        Target::Student(student) => {
            let own = &owners.sure_entries[student];
            (
                !own.is_empty()
                    && own.iter().all(|&entry| class.placement.on_entry(entry).is_none()),
                Vec::new(),
            )
        }
    };
    let mut programs = Vec::new();
    for id in mark.entries.iter().flat_map(|&entry| submissions.programs_of(entry)) {
        let (program, graded) =
            (submissions.program(id), mark.programs.all.iter().find(|graded| graded.id == id));
        if program.hash.is_ok() && (graded.is_some() || program.role == Role::Overlooked) {
            let score = graded
                .and_then(|graded| graded.score())
                .map(|score| format!(": {}", score.total()));
            programs
                .push((program.shown.clone(), mark.programs.short_name(program) + &cell(score)));
        }
    }
    let can_be_settled =
        mark.status == Status::Look && !mark.doubts.iter().any(Doubt::outlasts_her_score);
    let mut typed = Fields::of(&mark.decision.typed);
    if !typed.use_file.is_empty() {
        typed.use_file = cell(mark.programs.counted.map(|counted| &counted.program.shown));
    }
    RowShown {
        key: key_of(mark.target, class),
        name: mark.name.into(),
        caption,
        is_a_student: mark.is_a_student(),
        is_waiting: mark.programs.candidates().any(|graded| graded.result.is_none()),
        score: cell(mark.score),
        status: mark.status,
        status_in_words: mark.status.say(class.lang),
        note: mark.note(class.lang),
        suggested: mark.score.filter(|_| can_be_settled).map(|score| score.to_string()),
        typed,
        takes_an_owner,
        named_owners: named_owners.into_iter().map(|student| owners.caption(student)).collect(),
        guess: mark.decision.about.guess.clone(),
        programs,
    }
}
