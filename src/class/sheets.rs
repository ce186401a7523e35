//! `marks.csv`: a row for each student, which the teacher fills in and gives back.

use super::marks::Mark;
use super::tables::{self, as_text};
use crate::error::Result;
use crate::excerpt::clipped;
use crate::language::Lang;
use crate::problem::Problem;
use crate::show::quoting::inert;

pub use super::tables::write;

const COLUMNS: [&str; 10] = [
    "student",
    "id",
    "score",
    "verdict",
    "file",
    "note",
    "status",
    "winners_score",
    "override",
    "comment",
];
const CELL_CHARS: usize = 1000;

/// Empty for what is not known, never 0.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// Someone else's text, cut to size and made harmless.
pub fn shown_cell(text: &str) -> String {
    as_text(&inert(&clipped(text, CELL_CHARS)))
}

pub fn of_students(marks: &[Mark], problem: &Problem, lang: Lang) -> Result<Vec<u8>> {
    let subtasks = 0..problem.subtasks.len();
    let mut header = COLUMNS.map(String::from).to_vec();
    header.extend(subtasks.clone().map(|index| format!("subtask_{}", index + 1)));
    header.push("work".into());
    let mut rows = vec![header];
    for mark in marks {
        let score = mark.best.score();
        let mut row = vec![
            shown_cell(&mark.student.name),
            shown_cell(&cell(mark.student.id.as_ref())),
            cell(mark.score()),
            <&str>::from(mark.best.verdict()).into(),
            shown_cell(&mark.best.file),
            shown_cell(&mark.note(lang)),
            <&str>::from(mark.status).into(),
            cell(score.map(|score| score.winners)),
            cell(mark.decision.score),
            // Her own words come back whole.
            as_text(&mark.decision.comment),
        ];
        row.extend(subtasks.clone().map(|index| cell(score.map(|score| score.subtasks[index].0))));
        row.push(mark.graded.work.clone());
        rows.push(row);
    }
    tables::write(rows)
}
