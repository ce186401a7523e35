//! A class, as the page shows it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::class::doubt::Doubt;
use crate::class::edits::Field;
use crate::class::grading::{Class, Round};
use crate::class::rows::RowBuilder;
use crate::class::rows::row::{Named, Row, Status, joined_captions};
use crate::class::rows::summary::{captions, headline};
use crate::class::state::{live_downloads, live_steps};
use crate::class::table::cells::cell;
use crate::class::work::Role;
use crate::language::{Lang, Say};
use crate::problem::pairs::ProblemKeys;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassShown {
    title: String,
    keys: ProblemKeys,
    /// The name of each download that has been added.
    downloads: Vec<String>,
    roster: Option<RosterShown>,
    rows: Vec<RowShown>,
    headline: String,
    /// Each student, in the form that `owner` accepts.
    students: Vec<String>,
    ignored: Vec<String>,
    upload_advice: Vec<String>,
    /// Whether any program is still to be run, or failed for a cause that may have passed.
    has_jobs: bool,
    can_undo: bool,
    has_unsaved_changes: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct RosterShown {
    name: String,
    columns: crate::class::roster::own::ChosenColumns,
    students: usize,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RowShown {
    /// It names the row in the calls that follow.
    key: String,
    name: String,
    caption: String,
    is_waiting: bool,
    score: String,
    status: Status,
    status_in_words: String,
    note: String,
    /// The score that the teacher can accept as it is.
    suggested: Option<String>,
    typed: Fields,
    /// There is none unless the teacher can assign the row's submission here.
    owner: Option<OwnerShown>,
    /// Each program that can be chosen, with its path and its label.
    programs: Vec<(String, String)>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OwnerShown {
    /// The student whose row it is, if it is a student's.
    from_names: Option<String>,
    /// The list is empty if the teacher chose nobody.
    typed: Option<Vec<String>>,
    guess: String,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fields {
    score: String,
    comment: String,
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

impl From<FieldName> for Field {
    fn from(name: FieldName) -> Self {
        match name {
            FieldName::Score => Self::Score,
            FieldName::Comment => Self::Comment,
            FieldName::Owner => Self::Owner,
            FieldName::UseFile => Self::UseFile,
        }
    }
}

impl ClassShown {
    pub(super) fn of(class: &Class) -> Self {
        let (builder, lang, steps) = (class.row_builder(), class.record.lang, &class.record.steps);
        let rows = builder.rows();
        let students =
            rows.iter().filter(|row| row.is_an_active_student()).filter_map(Row::student);
        let shown = |(row, caption)| RowShown::of(row, caption, &builder, lang);
        Self {
            title: class.state.problem.title(lang),
            keys: class.state.setting.keys.clone(),
            downloads: live_downloads(steps).map(|(_, download)| download.shown.clone()).collect(),
            roster: class.state.roster.as_ref().map(|enrolled| RosterShown {
                name: enrolled.setting.name.clone(),
                columns: enrolled.setting.columns.clone(),
                students: students.clone().count(),
            }),
            headline: headline(&rows, lang),
            students: students.map(|student| builder.named(student).caption).collect(),
            ignored: live_steps(steps).flat_map(|(_, step)| step.ignored.clone()).collect(),
            upload_advice: class.upload_advice(&rows, lang),
            has_jobs: !class.jobs(Round::First).is_empty(),
            can_undo: class.can_undo(),
            has_unsaved_changes: class.has_unsaved_changes(),
            rows: rows.iter().zip(captions(&rows)).map(shown).collect(),
        }
    }
}

impl RowShown {
    fn of(row: &Row, caption: String, builder: &RowBuilder, lang: Lang) -> Self {
        let can_be_settled =
            row.status == Status::Look && !row.doubts.iter().any(Doubt::outlasts_a_score);
        Self {
            key: serde_json::to_string(&row.id).expect("an id can be written as JSON"),
            name: row.name.into(),
            caption,
            is_waiting: row.programs.is_waiting(),
            score: cell(row.score),
            status: row.status,
            status_in_words: row.status.say(lang),
            note: row.note(lang),
            suggested: row.score.filter(|_| can_be_settled).map(|score| score.to_string()),
            typed: Fields {
                score: cell(row.typed.score),
                comment: row.typed.comment.clone(),
                use_file: if row.programs.is_chosen() { row.file().into() } else { String::new() },
            },
            owner: owner_of(row, builder),
            programs: programs_of(row),
        }
    }
}

/// A submission that the teacher has assigned has a row of its own, and is changed there.
fn owner_of(row: &Row, builder: &RowBuilder) -> Option<OwnerShown> {
    let has_assigned_work =
        row.submissions.iter().any(|it| builder.holdings.typed_owners(&it.stored.id).is_some());
    if row.submissions.is_empty() || (row.student().is_some() && has_assigned_work) {
        return None;
    }
    let captions = |owners: &Vec<Named>| owners.iter().map(|named| named.caption.clone()).collect();
    Some(OwnerShown {
        from_names: row.student().map(|student| builder.named(student).caption),
        typed: row.typed_owners.as_ref().map(captions),
        guess: joined_captions(&row.guess),
    })
}

fn programs_of(row: &Row) -> Vec<(String, String)> {
    let mut programs = Vec::new();
    for program in row.submissions.iter().flat_map(|submission| &submission.programs) {
        let graded = row.programs.all.iter().find(|graded| std::ptr::eq(graded.program, program));
        if program.runnable.is_ok() && (graded.is_some() || program.role == Role::Overlooked) {
            let score =
                graded.and_then(|graded| graded.score()).map(|it| format!(": {}", it.total()));
            programs.push((program.shown.clone(), row.programs.short_name(program) + &cell(score)));
        }
    }
    programs
}
