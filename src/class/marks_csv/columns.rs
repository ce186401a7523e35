//! The columns of `marks.csv`.

use strum::{IntoStaticStr, VariantArray};

use crate::class::edits::Field;

/// The columns come in this order. The subtasks and the teacher's own columns come before `work`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Column {
    Student,
    Id,
    Score,
    Verdict,
    File,
    Note,
    Status,
    Override,
    Comment,
    Owner,
    UseFile,
    Earlier,
    Guess,
    WinnersScore,
    Work,
    Record,
}

pub const SUBTASK: &str = "subtask";
/// The cell of `work` for a student who submitted nothing. A blank would mean that it is unknown.
pub const NO_WORK: &str = "w";

/// The columns that the teacher fills in.
pub const EDITABLE: [(Column, Field); 4] = [
    (Column::Override, Field::Score),
    (Column::Comment, Field::Comment),
    (Column::Owner, Field::Owner),
    (Column::UseFile, Field::UseFile),
];

impl Column {
    pub fn heading(self) -> &'static str {
        self.into()
    }
}

pub fn subtask_heading(number: usize) -> String {
    format!("{SUBTASK}_{number}")
}
