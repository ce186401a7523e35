//! Writes `marks.csv`, and records each row as it was written.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use strum::VariantArray;

use super::columns::{Column, NO_WORK, subtask_heading};
use super::key::Key;
use crate::class::decision::Automatic;
use crate::class::grading::Class;
use crate::class::ids::RowId;
use crate::class::record::{Record, Shown, WrittenRow};
use crate::class::rows::row::{Row, Status, joined_captions};
use crate::class::rows::summary::captions;
use crate::class::table::cells::{as_text, cell, shown, write_csv};
use crate::error::Result;
use crate::language::{Lang, Say, messages};
use crate::problem::points::Points;
use crate::quoting::inert;

impl Shown {
    pub fn cell(&self, column: Column) -> &str {
        self.cell_under(column.heading())
    }

    pub fn cell_under(&self, heading: &str) -> &str {
        self.cells.get(heading).map_or("", String::as_str)
    }
}

/// The index of the latest version of each row that is still in the table.
fn latest_rows(record: &Record) -> HashMap<&RowId, usize> {
    let mut latest: HashMap<_, _> = record.written_rows.iter().map(|it| &it.row).zip(0..).collect();
    latest.retain(|_, index| !record.written_rows[*index].shown.cells.is_empty());
    latest
}

impl Class {
    /// A line for each row whose score or status differs from the last table. A first table has none.
    pub fn changes_since_last_table(&self, lang: Lang) -> Vec<String> {
        let (mut latest, rows) = (latest_rows(&self.record), self.rows());
        if latest.is_empty() {
            return Vec::new();
        }
        let written = |index: usize| &self.record.written_rows[index].shown;
        let describe = |score: &str, status: Status| match score {
            "" => status.say(lang),
            score => format!("{score} ({})", status.say(lang)),
        };
        let describe_written = |shown: &Shown| {
            describe(
                shown.cell(Column::Score),
                shown.cell(Column::Status).parse().unwrap_or(Status::Sure),
            )
        };
        let mut lines = Vec::new();
        for (row, caption) in rows.iter().zip(captions(&rows)) {
            let now = describe(&cell(row.score), row.status);
            match latest.remove(&row.id).map(|index| describe_written(written(index))) {
                Some(before) if before == now => {}
                Some(before) => lines.push(format!("{caption}: {before} → {now}")),
                None => lines.push(format!("{caption}: {} → {now}", lang.no_row())),
            }
        }
        for gone in BTreeSet::from_iter(latest.into_values()).into_iter().map(written) {
            let name = inert(gone.cell(Column::Student));
            lines.push(format!("{name}: {} → {}", describe_written(gone), lang.no_row()));
        }
        lines
    }

    pub fn marks_csv(&mut self) -> Result<Vec<u8>> {
        let (rows, total) = (self.rows(), self.state.problem.points());
        let own_headings: BTreeSet<String> =
            rows.iter().flat_map(|row| row.typed.notes.keys()).cloned().collect();
        let shown = rows.iter().map(|row| (row.id.clone(), shown_of(row, total, self.record.lang)));
        let indices = record_rows(shown.collect(), &mut self.record);

        let mut headings = Vec::new();
        for &column in Column::VARIANTS {
            if column == Column::Work {
                headings.extend((1..=self.state.problem.subtasks.len()).map(subtask_heading));
                headings.extend(own_headings.iter().cloned());
            }
            headings.push(column.heading().to_owned());
        }
        let (written, tag) = (&self.record.written_rows, self.record.tag());
        let edition = written.last().map_or(0, |last| last.edition);
        let line = |index: usize| {
            let shown = &written[index].shown;
            let mut cells = Vec::from_iter(headings.iter().map(|it| as_text(shown.cell_under(it))));
            let key = Key::new(&tag, index, &written[index], edition);
            cells[headings.len() - 1] = format!("{key}/{}", shown.cell(Column::Record));
            cells
        };
        let header = headings.iter().map(|heading| as_text(heading)).collect();
        write_csv([header].into_iter().chain(indices.into_iter().map(line)))
    }
}

/// Adds a version of each row that has changed or gone, and returns the index of each present row.
fn record_rows(rows: Vec<(RowId, Shown)>, record: &mut Record) -> Vec<usize> {
    let edition = record.written_rows.last().map_or(0, |last| last.edition) + 1;
    let (mut latest, mut new, mut indices) = (latest_rows(record), Vec::new(), Vec::new());
    for (row, shown) in rows {
        // A row whose edit was applied gets a new key, so that the same text can be typed again.
        let is_reusable = |&index: &usize| {
            record.written_rows[index].shown == shown
                && record.written_rows[index].applied.is_empty()
        };
        match latest.remove(&row).filter(is_reusable) {
            Some(index) => indices.push(index),
            None => {
                indices.push(record.written_rows.len() + new.len());
                new.push(WrittenRow { row, edition, shown, applied: Vec::new() });
            }
        }
    }
    for index in BTreeSet::from_iter(latest.into_values()) {
        let WrittenRow { row, mut shown, .. } = record.written_rows[index].clone();
        shown.cells.clear();
        new.push(WrittenRow { row, edition, shown, applied: Vec::new() });
    }
    record.written_rows.extend(new);
    indices
}

pub fn shown_of(row: &Row, total: Points, lang: Lang) -> Shown {
    let score = row.programs.counted.and_then(|counted| counted.score());
    let score = score.filter(|_| row.typed_owners.is_none());
    let text_of = |column| match column {
        Column::Student => shown(row.name),
        Column::Id => shown(&cell(row.student_id)),
        Column::Score => cell(row.score),
        Column::Verdict => <&str>::from(row.verdict()).into(),
        Column::File => shown(row.file()),
        Column::Note => shown(&row.note(lang)),
        Column::Status => <&str>::from(row.status).into(),
        Column::Override => cell(row.typed.score),
        Column::Comment => row.typed.comment.clone(),
        Column::Owner => match row.typed_owners.as_deref() {
            Some([]) => "none".into(),
            owners => shown(&joined_captions(owners.unwrap_or_default())),
        },
        Column::UseFile => match row.programs.counted {
            Some(counted) if row.programs.is_chosen() => {
                shown(&row.programs.short_name(counted.program))
            }
            _ => String::new(),
        },
        Column::Earlier => cell(row.earlier),
        Column::Guess => shown(&joined_captions(&row.guess)),
        Column::WinnersScore => cell(score.map(|score| score.winners)),
        Column::Work if row.basis.work.is_empty() => NO_WORK.into(),
        Column::Work => row.basis.work.join("/"),
        Column::Record => words_for_import(row, total),
    };
    let mut cells: BTreeMap<String, String> = row.typed.notes.clone();
    cells.extend(Column::VARIANTS.iter().map(|&column| (column.heading().into(), text_of(column))));
    for (number, (points, _)) in (1..).zip(score.iter().flat_map(|score| &score.subtasks)) {
        cells.insert(subtask_heading(number), points.to_string());
    }
    cells.retain(|_, text| !text.is_empty());
    Shown {
        cells,
        basis: row.basis.clone(),
        total,
        submissions: row.submissions.iter().map(|it| it.stored.id.clone()).collect(),
        guess: row.guess.iter().map(|named| named.student).collect(),
    }
}

/// What `import.rs` needs to read the row without the class file.
fn words_for_import(row: &Row, total: Points) -> String {
    let mut words = format!("t{total}");
    if let Automatic::Score(score) = row.basis.automatic {
        words += &format!("/s{}", score.points);
    }
    let owners_by_name = row.programs.counted.map(|it| &it.submission.stored.evidence.sure);
    match row.student() {
        None => words + "/entry",
        Some(student) if owners_by_name.is_some_and(|owners| *owners != [student]) => {
            words + "/joint"
        }
        Some(_) => words,
    }
}

messages! {
    no_row() { en: "not listed", ko: "목록에 없음" }
}
