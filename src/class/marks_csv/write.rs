//! Writes `marks.csv`.

use strum::VariantArray;

use super::columns::{Column, SUBTASK};
use super::record;
use crate::check::outcome::Verdict;
use crate::class::decision::Decision;
use crate::class::marks::mark::{Mark, Status};
use crate::class::table::cells::{as_text, cell, shown, write_csv};
use crate::error::Result;
use crate::language::Lang;
use crate::problem::Problem;
use crate::problem::points::Points;

/// The cell of `work` for a student who sent nothing. A blank would mean that the work is unknown.
pub const NO_WORK: &str = "w";

/// One row, apart from what its decision holds.
#[derive(Debug)]
pub struct Line<'a> {
    pub decision: &'a Decision,
    pub verdict: Verdict,
    pub note: String,
    pub status: Status,
    pub winners_score: Option<Points>,
    /// The points earned in each subtask, if the program has a score.
    pub subtasks: Vec<Points>,
}

impl<'a> Line<'a> {
    pub fn of(mark: &'a Mark, lang: Lang) -> Self {
        let score = mark
            .programs
            .counted
            .and_then(|counted| counted.score())
            .filter(|_| !mark.is_handed_on());
        Self {
            decision: &mark.decision,
            verdict: mark.verdict(),
            note: mark.note(lang),
            status: mark.status,
            winners_score: score.map(|score| score.winners),
            subtasks: score
                .iter()
                .flat_map(|score| &score.subtasks)
                .map(|(points, _)| *points)
                .collect(),
        }
    }

    /// A decision that fits no row is written too, so that the table loses nothing of hers.
    pub fn unusable(decision: &'a Decision, note: String) -> Self {
        Self {
            decision,
            verdict: Verdict::NotRun,
            note,
            status: Status::Look,
            winners_score: None,
            subtasks: Vec::new(),
        }
    }

    fn cell(&self, column: Column, subtasks: &[String]) -> String {
        let Decision { typed, about, basis, earlier, .. } = self.decision;
        match column {
            Column::Student => about.student.clone(),
            Column::Id => about.id.clone(),
            Column::Score => cell(about.score),
            Column::Verdict => <&str>::from(self.verdict).into(),
            Column::File => about.file.clone(),
            Column::Note => shown(&self.note),
            Column::Status => <&str>::from(self.status).into(),
            Column::WinnersScore => cell(self.winners_score),
            Column::Override => cell(typed.score),
            Column::Comment => typed.comment.clone(),
            Column::Work => match &basis.work {
                Some(work) if work.is_empty() => NO_WORK.into(),
                work => cell(work.as_ref().map(|work| work.join("/"))),
            },
            Column::Owner => typed.owner.clone(),
            Column::UseFile => typed.use_file.clone(),
            Column::Earlier => cell(*earlier),
            Column::Guess => about.guess.clone(),
            Column::Record => {
                let ours = GUARDED.iter().map(|&column| self.cell(column, subtasks));
                record::write(
                    self.decision,
                    &ours.chain(subtasks.iter().cloned()).collect::<Vec<_>>(),
                )
            }
        }
    }
}

/// Only we fill in these columns and those of the subtasks, so an edit to one of them is refused.
pub const GUARDED: [Column; 5] =
    [Column::Score, Column::Verdict, Column::Note, Column::Status, Column::WinnersScore];

pub fn table(lines: &[Line], problem: &Problem) -> Result<Vec<u8>> {
    let mut own_headings: Vec<&String> = Vec::new();
    for (heading, _) in lines.iter().flat_map(|line| &line.decision.typed.own_cells) {
        if !own_headings.contains(&heading) {
            own_headings.push(heading);
        }
    }
    let row = |cell_of: &dyn Fn(Column) -> String, subtasks: &[String], own: Vec<String>| {
        let mut cells = Vec::new();
        for &column in Column::VARIANTS {
            if column == Column::Work {
                cells.extend_from_slice(subtasks);
            }
            cells.push(cell_of(column));
        }
        cells.iter().chain(&own).map(|text| as_text(text)).collect()
    };
    let subtasks = || 0..problem.subtasks.len();
    let headings: Vec<String> =
        subtasks().map(|index| format!("{SUBTASK}_{}", index + 1)).collect();
    let mut rows = vec![row(
        &|column| column.heading().into(),
        &headings,
        own_headings.iter().copied().cloned().collect(),
    )];
    for line in lines {
        let points: Vec<String> = subtasks().map(|index| cell(line.subtasks.get(index))).collect();
        let own_cell = |heading: &&String| {
            let mut cells = line.decision.typed.own_cells.iter();
            cell(cells.find(|(own, _)| own == *heading).map(|(_, text)| text))
        };
        rows.push(row(
            &|column| line.cell(column, &points),
            &points,
            own_headings.iter().map(own_cell).collect(),
        ));
    }
    write_csv(rows)
}
